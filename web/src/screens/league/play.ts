import type { Line } from "../../engine/types";
import { type League, type LeagueReport, runLeague } from "../../pool/league";
import { type Watching, withEngines } from "../../pool/pool";

declare module "../../engine/types" {
  interface Methods {
    "league.faults": { params: League; result: Finding[] };
  }
}

/** A Java entrant's first fault in a few recorded duels. */
export interface Finding extends Line {
  turn: number;
}

export interface Played {
  report: LeagueReport;
  faults: Finding[];
}

/** Plays the league, and beside it tries the Java entrants for faults. */
export async function playLeague(league: League, { signal, onProgress }: Watching<Played>): Promise<Played> {
  let faults: Finding[] = [];
  const tryEntrants = async () => {
    if (league.entrants.some(({ source }) => source !== undefined))
      faults = await withEngines(1, signal, (engine) => engine.call("league.faults", league));
  };
  const [report] = await Promise.all([
    runLeague(league, {
      signal,
      onProgress: ({ report, ...count }) => onProgress?.({ ...count, report: { report, faults } }),
    }),
    tryEntrants(),
  ]);
  return { report, faults };
}
