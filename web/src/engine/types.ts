// The JSON that internal/service speaks.

import type { DirectShot, DirectStory, MatchChapter, MatchFault, MatchLine, Spending } from "./service.gen";

export type GameId = "rocket" | "digiwar";
export type Pair<T> = [T, T];

/** A built-in's name, a plan, or a file name with its Java source. */
export interface Pick {
  name: string;
  source?: string;
  /** A digimon's seven numbers with commas; without them it has its own. */
  stats?: string;
  /** What it is called everywhere, in place of its own name. */
  label?: string;
}

export type Fault = MatchFault;
export type Line = MatchLine;
export type Chapter = MatchChapter;
export type Story = DirectStory;
export type Shot = DirectShot;

export interface Match {
  game: GameId;
  /** The text of the file that saving it gives. */
  record: string;
  story: Story;
}

export interface Duel {
  bottom: Pick;
  top: Pick;
  rules: string;
  seed: string;
}

export interface Settings {
  rules: string;
  clockMillis: number;
  turnMillis: number;
  stepsPerSecond: number;
  liveStats: boolean;
  tieOnTime: boolean;
}

export interface Fight {
  teams: Pair<Pair<Pick>>;
  names?: Pair<string>;
  settings: Settings;
  seed: string;
  /** The team that starts; without it the seed tosses. */
  first?: number;
}

export interface Player {
  name: string;
  idea: string;
  points?: number[];
}

export interface Catalog {
  builtIns: Record<GameId, Player[]>;
  settings: Settings;
  budget: number;
  statNames: string[];
  maxRecordBytes: number;
}

export type { Spending };

/** The engine's methods. A screen adds its own with `declare module`. */
export interface Methods {
  catalog: { params: null; result: Catalog };
  "rocket.duel": { params: Duel; result: Match };
  "rocket.describe": { params: Pick; result: Player };
  "digiwar.fight": { params: Fight; result: Match };
  "digiwar.describe": { params: Pick; result: Player };
  "digiwar.budget": { params: { stats: string; rules: string }; result: Spending };
  "digiwar.portrait": { params: string; result: string };
  "record.open": { params: { file: string }; result: Match };
}
