import { ArrowLeftRight, Heart, Scale, Settings2, Sparkles, Swords, Timer, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { DigimonPicker } from "../../roster/DigimonPicker";
import { settingsIn, usualSettings } from "../../roster/links";
import { Portrait } from "../../roster/Portrait";
import { pickFromText, pickToText } from "../../roster/picks";
import { digiwarRules, SettingsFields } from "../../roster/SettingsFields";
import type { Params } from "../../shell/address";
import { useShell } from "../../shell/shell";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { messageOf } from "../../ui/errors";
import { SelectField } from "../../ui/fields";
import { isolated, Name } from "../../ui/Name";
import { SideBadge } from "../../ui/SideBadge";
import { Refusal } from "../../ui/Warning";
import { Explainer, RulesAndSeed } from "../common";
import type { FormProps, Game } from "../game";
import { FightFields } from "./FightFields";
import { MovePlan } from "./MovePlan";

export const digiwar: Game = {
  id: "digiwar",
  title: "Digiwar",
  noun: "digimon",
  rules: digiwarRules,
  Portrait,
  places: [
    { a1: "Emberwick", a2: "Knucklebur" },
    { b1: "Mirrowl", b2: "Zipwing" },
  ],
  teamNames: ["teamA", "teamB"],
  Form,
  HowItWorks,
  sides: ["As team A", "As team B"],
  firstOpponent: "Knucklebur",
  firstPlan: {
    name: "Planmon",
    idea: "Share out its stats with sliders, and put its moves in order.",
    plan: { steps: "ATTACK,ATTACK,MATTACK", stats: "170,30,140,60,0,0,0" },
  },
  Steps: MovePlan,
  MoreSetup: FightFields,
};

function Form({ params, onChange }: FormProps) {
  const [adjusting, setAdjusting] = useState(false);
  return (
    <>
      <Team side={0} params={params} onChange={onChange} />
      <Team side={1} params={params} onChange={onChange} />
      <RulesAndSeed params={params} rules={digiwarRules} onChange={onChange}>
        <IconButton kind="plain" icon={Settings2} label="More settings" onClick={() => setAdjusting(true)} />
      </RulesAndSeed>
      {adjusting && <SettingsDialog params={params} onChange={onChange} onClose={() => setAdjusting(false)} />}
    </>
  );
}

function Team({ side, params, onChange }: FormProps & { side: number }) {
  const letter = side === 0 ? "A" : "B";
  const name = params[`team${letter}`] || `Team ${letter}`;
  const [active, partner] = [`${letter.toLowerCase()}1`, `${letter.toLowerCase()}2`];
  const picker = (place: string, role: string) => (
    <DigimonPicker
      label={`${isolated(name)}'s ${role}`}
      value={pickFromText(params[place] ?? "")}
      benched={place === partner}
      rules={params.rules ?? ""}
      onChange={(pick) => onChange({ ...params, [place]: pickToText(pick) })}
    />
  );
  return (
    <div class="team">
      <span class="team-role">
        <SideBadge side={side} />{" "}
        <strong>
          <Name>{name}</Name>
        </strong>{" "}
        active
      </span>
      <span class="team-role">on the bench</span>
      {picker(active, "active digimon")}
      <IconButton
        icon={ArrowLeftRight}
        label={`Swap ${isolated(name)}'s active digimon`}
        onClick={() => onChange({ ...params, [active]: params[partner] ?? "", [partner]: params[active] ?? "" })}
      />
      {picker(partner, "benched digimon")}
    </div>
  );
}

function SettingsDialog({ params, onChange, onClose }: FormProps & { onClose: () => void }) {
  const { engine, catalog } = useShell();
  const [draft, setDraft] = useState<Params>({ ...usualSettings(catalog, digiwar.id), ...params });
  const [problem, setProblem] = useState<string>();
  // The settings are checked first, so that a refusal leaves what was typed here.
  const apply = async () => {
    try {
      await engine.call("digiwar.settings", settingsIn(catalog, digiwar.id, draft));
      onClose();
      void onChange(draft);
    } catch (cause) {
      setProblem(messageOf(cause));
    }
  };
  const actions = (
    <Button kind="primary" onClick={apply}>
      Apply
    </Button>
  );
  return (
    <Dialog title="Fight settings" onClose={onClose} actions={actions}>
      <div class="stack">
        <SelectField
          label="Who starts"
          value={draft.first ?? ""}
          options={[
            ["toss", "The seed tosses for it"],
            ["a", params.teamA || "Team A"],
            ["b", params.teamB || "Team B"],
          ]}
          onChange={(first) => setDraft({ ...draft, first })}
        />
        <SettingsFields value={draft} onChange={setDraft} />
        {problem && <Refusal>{problem}</Refusal>}
      </div>
    </Dialog>
  );
}

function HowItWorks() {
  return (
    <Explainer
      points={[
        [
          Users,
          "Two against two.",
          "Each digimon is a program with 400 points shared among seven stats. Teams take turns, and the one in front picks a move. It gains 1 MP a turn; its partner on the bench gains 1 HP and 2 MP.",
        ],
        [
          Swords,
          "Attack.",
          "A blow, made stronger or weaker by a roll. The defender may try to block, and succeeds if its defence is greater than the damage.",
        ],
        [
          Sparkles,
          "Magic attack.",
          "A spell cannot be blocked, but costs as much MP as it hurts. Without the MP it fizzles.",
        ],
        [Heart, "Heal or tag.", "A heal turns all MP into HP. A tag swaps the partners."],
        [
          Timer,
          "Sixty seconds.",
          "Knock out both opponents, or have more HP when the clock runs out. A program that thinks too long forfeits its move, and one that never stops loses.",
        ],
        [
          Scale,
          "Two rule sets.",
          "Standard follows the contest's prose. Literal follows its printed formulas, where MP starts equal to HP and blocking works the other way round.",
        ],
      ]}
    />
  );
}
