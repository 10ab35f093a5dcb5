import type { TournamentFightReport, TournamentGameReport } from "../../engine/service.gen";
import type { Matchup, Pair } from "../../engine/types";
import type { Order, Played } from "./play";

const both = <T, U>([a, b]: Pair<T>, change: (item: T, index: 0 | 1) => U): Pair<U> => [change(a, 0), change(b, 1)];

const standingOf = ({ report }: Played, name: string) => report.standings.find(({ school }) => school === name);

/** The set-up that plays one of a game's fights again. */
export function fightOf(
  game: TournamentGameReport,
  { result, first }: TournamentFightReport,
  played: Played,
  { settings }: Order,
): Matchup | undefined {
  const fought = played.results[result]?.fight;
  if (!fought) return undefined;
  const teams = both(fought.picks, (pick, side) => {
    const squad = played.schools[standingOf(played, game.schools[side])?.index ?? 0]?.digimons;
    return both(pick, ({ digimon }) => squad?.[digimon] ?? { name: "" });
  });
  const terms = {
    game: "digiwar",
    settings: { ...settings, first: first === 0 ? "a" : "b" },
    seed: String(fought.seed),
  };
  return { ...terms, sides: teams, names: game.schools };
}

/** Every fight, from the top of the table down. */
export function topFights(played: Played, order: Order): Matchup[] {
  const places = ({ schools }: TournamentGameReport) =>
    schools.reduce((sum, name) => sum + (standingOf(played, name)?.place ?? 0), 0);
  return [...played.report.games, ...played.report.rematches]
    .sort((a, b) => places(a) - places(b))
    .flatMap((game) => game.fights.flatMap((fight) => fightOf(game, fight, played, order) ?? []));
}
