import type { League, LeaguePairing, LeagueReport } from "../../engine/service.gen";
import type { Matchup } from "../../engine/types";

/** A pairing's first duel. */
export function duelOf({ bots, seed }: LeaguePairing, report: LeagueReport, league: League): Matchup {
  const side = (bot: number) => [{ name: "", ...league.entrants?.[bot], label: report.table[bot]?.name }];
  return { game: league.game, sides: [side(bots[0]), side(bots[1])], settings: league.settings, seed: String(seed) };
}

/** A duel of every pairing, from the top of the table down. */
export function topDuels(report: LeagueReport, league: League): Matchup[] {
  const places = ({ bots }: LeaguePairing) => bots.reduce((sum, bot) => sum + (report.table[bot]?.place ?? 0), 0);
  return report.pairings.toSorted((a, b) => places(a) - places(b)).map((pairing) => duelOf(pairing, report, league));
}
