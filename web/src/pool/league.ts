import type { Pair, Pick } from "../engine/types";
import type { Shell } from "../shell/shell";
import { runSeries, type Watching } from "./pool";

declare module "../engine/types" {
  interface Methods {
    "league.open": { params: League; result: unknown };
    "league.csv": { params: LeagueReport; result: { standings: string; pairings: string } };
  }
}

export interface League {
  entrants: Pick[];
  rules: string;
  seed: string;
  /** In each pairing, or "" to leave the number to the rules. */
  duels: string;
  /** Plays a pairing out even if it leaves nothing to chance. */
  everyDuel?: boolean;
}

export interface LeagueStanding {
  name: string;
  score: number;
  place: number;
  /** The score's 95% interval. */
  low: number;
  high: number;
  /** Its score in one duel. */
  mean: number;
}

export interface Pairing {
  /** The bottom and the top bot, by their index in the table. */
  bots: Pair<number>;
  score: Pair<number>;
  /** Plays the pairing's first duel again. */
  seed: number;
}

export interface LeagueReport {
  duels: number;
  duelsPlayed: number;
  /** In the order of the entrants. */
  table: LeagueStanding[];
  rules: string;
  seed: number;
  /** Those that have begun. */
  pairings: Pairing[];
}

/** Plays a league on as many workers as the device can spare. */
export function playLeague(shell: Shell, league: League, watching: Watching<LeagueReport> = {}): Promise<LeagueReport> {
  return runSeries(shell, (engine) => engine.call("league.open", league), watching);
}
