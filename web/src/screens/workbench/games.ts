import type { ComponentType } from "preact";
import { catalog } from "../../engine/catalog";
import type { Engine } from "../../engine/engine";
import type { Fight, GameId, Match, Pair, Pick, Settings } from "../../engine/types";
import type { Plan } from "../../library/format";
import { settingsFromParams } from "../../roster/links";
import { Portrait } from "../../roster/Portrait";
import { pickFromText } from "../../roster/picks";
import { digiwarRules, rocketRules } from "../../roster/SettingsFields";
import type { Params } from "../../shell/address";
import { FightFields, type SetupProps } from "./arena/FightFields";
import { FlightPlan } from "./plan/FlightPlan";
import { MovePlan } from "./plan/MovePlan";
import type { StepsProps } from "./plan/steps";
import { sideOf } from "./state/matchup";

/** A game as the workbench sees it. */
export interface Game {
  title: string;
  noun: string;
  sides: Pair<string>;
  rules: readonly (readonly [string, string])[];
  firstOpponent: string;
  firstPlan: { name: string; idea: string; plan: Plan };
  /** The editor of a plan. */
  Steps: ComponentType<StepsProps>;
  /** What a matchup may have beyond an opponent, a side, a seed and rules, and the form for that. */
  parameters: string[];
  MoreSetup?: ComponentType<SetupProps>;
  Portrait?: ComponentType<{ name: string }>;
  settings?(matchup: Params): Settings;
  play(engine: { call: Engine["call"] }, bot: Pick, matchup: Params): Promise<{ match: Match; fight?: Fight }>;
}

const seated = <T>(matchup: Params, mine: T, theirs: T): Pair<T> => (sideOf(matchup) ? [theirs, mine] : [mine, theirs]);

export const games: Record<GameId, Game> = {
  rocket: {
    title: "Rocket Bots",
    noun: "bot",
    sides: ["At the bottom", "At the top"],
    rules: rocketRules,
    firstOpponent: "Simple",
    firstPlan: { name: "Sketch", idea: "Draw each rocket's path by clicking tiles.", plan: { steps: "0:0000000000" } },
    Steps: FlightPlan,
    parameters: [],
    async play(engine, bot, matchup) {
      const { vs = "", rules = "", seed = "" } = matchup;
      const [bottom, top] = seated(matchup, bot, pickFromText(vs));
      return { match: await engine.call("rocket.duel", { bottom, top, rules, seed }) };
    },
  },
  digiwar: {
    title: "Digiwar",
    noun: "digimon",
    sides: ["As team A", "As team B"],
    rules: digiwarRules,
    firstOpponent: "Knucklebur",
    firstPlan: {
      name: "Planmon",
      idea: "Share out its stats with sliders, and put its moves in order.",
      plan: { steps: "ATTACK,ATTACK,MATTACK", stats: "170,30,140,60,0,0,0" },
    },
    Steps: MovePlan,
    parameters: ["vs2", "partner", "clock", "turnTime", "stepsPerSecond", "liveStats", "onTime"],
    MoreSetup: FightFields,
    Portrait,
    settings: (matchup) => settingsFromParams(catalog, matchup),
    async play(engine, bot, matchup) {
      const { vs = "", vs2 = vs, partner, seed = "" } = matchup;
      const mine: Pair<Pick> = [bot, partner ? pickFromText(partner) : bot];
      const teams = seated<Pair<Pick>>(matchup, mine, [pickFromText(vs), pickFromText(vs2)]);
      const names = seated(matchup, "My team", "Rival team");
      const fight: Fight = { teams, names, settings: settingsFromParams(catalog, matchup), seed, first: null };
      return { match: await engine.call("digiwar.fight", fight), fight };
    },
  },
};

export const gameOptions = Object.entries(games).map(([id, game]) => [id as GameId, game.title] as const);

export const isGame = (id?: string): id is GameId => id !== undefined && Object.hasOwn(games, id);
