// All that the hall may know of an event, as engine/event writes it.
import type {
  EventBoard as Board,
  TournamentBout as Bout,
  EventLastFight as LastFight,
} from "../../engine/service.gen";

export type {
  DigiwarPicked as Picked,
  EventFixture as Fixture,
  EventNextFight as NextFight,
} from "../../engine/service.gen";
export type { Board, LastFight };

export const teams = [0, 1] as const;
export type Team = (typeof teams)[number];

export const countOf = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function boutLabel(bout: Bout, board: Board): string {
  return bout.rematch ? `Rematch ${bout.game + 1}` : `Game ${bout.game + 1} of ${board.games} · Fight ${bout.number}`;
}

export function verdictOf({ winner, names, after, rematch }: LastFight): { fight: string; game?: string } {
  const fight = winner === null ? "A tie" : `${names[winner]} wins`;
  if (!after.done || rematch) return { fight };
  const score = after.score.toSorted().toReversed().join("–");
  return {
    fight,
    game: after.winner === null ? `The game ends level at ${score}` : `${after.winner} takes the game ${score}`,
  };
}
