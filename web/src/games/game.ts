import type { ComponentType } from "preact";
import type { GameId, Pair, Pick } from "../engine/types";
import type { Plan } from "../library/format";
import type { Params } from "../shell/address";
import type { StepsProps } from "./steps";

/** A game's forms and panels. Its rules, players and settings are the service's to tell. */
export interface Game {
  id: GameId;
  title: string;
  noun: string;
  rules: readonly (readonly [id: string, label: string])[];
  Portrait?: ComponentType<{ name: string }>;

  /** What a match's link calls each side's players, and who they are where nothing has been chosen. */
  places: Pair<Params>;
  /** What it calls the sides' names, in a game of teams. */
  teamNames?: Pair<string>;
  /** What a rematch changes besides the seed. */
  rematch?(params: Params): Params;
  Form: ComponentType<FormProps>;
  HowItWorks: ComponentType;

  /** At the workbench: the two answers to "I play". */
  sides: Pair<string>;
  firstOpponent: string;
  firstPlan: { name: string; idea: string; plan: Plan };
  /** The editor of a plan. */
  Steps: ComponentType<StepsProps>;
  /** The type of a Java field that covers its board, if it has one. */
  boardType?: string;
  /** What Set up has beyond a side, a seed and rules. */
  MoreSetup?: ComponentType<SetupProps>;
}

export interface FormProps {
  params: Params;
  /** Settles once the change has been taken or refused. */
  onChange: (params: Params) => Promise<void>;
}

export interface SetupProps {
  params: Params;
  onChange: (params: Params) => void;
  /** Between a player and its parameter, which may name one of the user's bots. */
  pickIn: (text: string) => Pick;
  textOf: (pick: Pick) => string;
}
