import type { GameId, Pair, Pick, Settings } from "../engine/types";
import type { Shell } from "../shell/shell";
import { type Estimate, runSeries, type Watching } from "./pool";

declare module "../engine/types" {
  interface Methods {
    "gauntlet.open": { params: Gauntlet; result: unknown };
    "gauntlet.csv": { params: GauntletReport; result: string };
  }
}

export interface Gauntlet {
  game: GameId;
  bot: Pick;
  /** An older version, to play the same seeds. */
  old?: Pick;
  /** Without them, every built-in. */
  opponents?: Pick[];
  rules?: string;
  /** Digiwar's, in place of `rules`. */
  settings?: Settings;
  seed: string;
  /** Matches on each side against each opponent; 100 without it. */
  seeds?: number;
}

export type Verdict = "better" | "worse" | "too close";

/** A lost match. In Digiwar each team is two of one digimon, and the seed tosses for the start. */
export interface Loss {
  /** Indexes the opponents. */
  opponent: number;
  /** The bot's own: 0 is the bottom, or team A. */
  side: number;
  seed: number;
  /** The bot's first. */
  score: Pair<number>;
  turns: number;
}

export interface GauntletLine extends Estimate {
  name: string;
  played: number;
  old?: Estimate;
  change?: Estimate;
  verdict?: Verdict;
  worst: Loss | null;
}

export interface GauntletReport {
  opponents: GauntletLine[];
  overall: GauntletLine;
  /** Among itself and its opponents. */
  rank: number;
  /** A score runs from 0 to 6, and a win rate from 0 to 1. */
  measure: "score" | "win rate";
  verdict?: Verdict;
  seed: number;
  seeds: number;
}

/** Plays a gauntlet on as many workers as the device can spare. */
export function playGauntlet(
  shell: Shell,
  gauntlet: Gauntlet,
  watching: Watching<GauntletReport> = {},
): Promise<GauntletReport> {
  return runSeries(shell, (engine) => engine.call("gauntlet.open", gauntlet), watching);
}
