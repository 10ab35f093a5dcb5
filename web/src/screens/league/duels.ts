import type { LeaguePairing, LeagueParams, LeagueReport } from "../../engine/service.gen";
import type { Duel } from "../../engine/types";

/** A pairing's first duel. */
export function duelOf({ bots, seed }: LeaguePairing, report: LeagueReport, league: LeagueParams): Duel {
  const [bottom = { name: "" }, top = { name: "" }] = bots.map((bot) => ({
    name: "",
    ...league.entrants[bot],
    label: report.table[bot]?.name,
  }));
  return { bottom, top, rules: report.rules, seed: String(seed) };
}

/** A duel of every pairing, from the top of the table down. */
export function topDuels(report: LeagueReport, league: LeagueParams): Duel[] {
  const places = ({ bots }: LeaguePairing) => bots.reduce((sum, bot) => sum + (report.table[bot]?.place ?? 0), 0);
  return report.pairings.toSorted((a, b) => places(a) - places(b)).map((pairing) => duelOf(pairing, report, league));
}
