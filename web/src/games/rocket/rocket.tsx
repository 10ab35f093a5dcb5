import { Flame, History, Rocket, Target, Trophy } from "lucide-preact";
import { BotPicker } from "../../roster/BotPicker";
import { pickFromText, pickToText } from "../../roster/picks";
import { rocketRules } from "../../roster/SettingsFields";
import { SideBadge } from "../../ui/SideBadge";
import { Explainer, RulesAndSeed } from "../common";
import type { FormProps, Game } from "../game";
import { FlightPlan } from "./FlightPlan";

export const rocket: Game = {
  id: "rocket",
  title: "Rocket Bots",
  noun: "bot",
  rules: rocketRules,
  places: [{ bottom: "Defender" }, { top: "Zigzagoon" }],
  // Many bots leave nothing to chance, so a rematch also changes ends.
  rematch: ({ bottom = "", top = "" }) => ({ bottom: top, top: bottom }),
  Form,
  HowItWorks,
  sides: ["At the bottom", "At the top"],
  firstOpponent: "Simple",
  firstPlan: { name: "Sketch", idea: "Draw each rocket's path by clicking tiles.", plan: { steps: "0:0000000000" } },
  Steps: FlightPlan,
  boardType: "int[9][15]",
};

function Form({ params, onChange }: FormProps) {
  const picker = (end: "bottom" | "top", side: number, label: string) => (
    <BotPicker
      label={
        <>
          <SideBadge side={side} /> {label}
        </>
      }
      value={pickFromText(params[end] ?? "")}
      onChange={(pick) => onChange({ ...params, [end]: pickToText(pick) })}
    />
  );
  return (
    <>
      {picker("top", 1, "Top bot")}
      {picker("bottom", 0, "Bottom bot")}
      <RulesAndSeed params={params} rules={rocketRules} onChange={onChange} />
    </>
  );
}

function HowItWorks() {
  return (
    <Explainer
      points={[
        [
          Target,
          "Three slots each.",
          "Two programs face each other across a grid. A rocket that reaches a slot destroys it, even its owner's, and a wrecked slot cannot fire.",
        ],
        [
          Rocket,
          "Aim once, then hope.",
          "Every other turn each bot fires one rocket and gives it its whole path. Rockets move one tile a turn and cannot be steered afterwards.",
        ],
        [
          Flame,
          "Fire is the only defence.",
          "A rocket explodes at the end of its path or when it shares a tile with another. The tile burns for 5 turns and destroys whatever flies in. Rockets that swap tiles miss. The log names a tile by its column and row.",
        ],
        [
          Trophy,
          "Six points to share.",
          "A bot scores 1 for each slot it keeps and 1 for each it destroys. The duel ends after 200 turns, or when a bot has no slot left.",
        ],
        [
          History,
          "Two rule sets.",
          "Standard is the challenge as written. Classic is the program that judged it in 2015, quirks included: fires last longer, and a hit on the top row wrecks the mirrored slot.",
        ],
      ]}
    />
  );
}
