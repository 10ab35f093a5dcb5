// All that the hall may know of an event, as engine/event writes it.
import type { Pair } from "../../engine/types";
import type { Bout, GameReport, Standing } from "../tournament/report";

export interface Board {
  title: string;
  games: number;
  longestSeconds: number;
  fixtures: Fixture[];
  standings: Standing[];
  next: NextFight | null;
  last: LastFight | null;
  over: boolean;
}

/** A game, or with leg 0 a rematch. */
export interface Fixture extends GameReport {
  number: number;
  due: boolean;
}

export interface Picked {
  name: string;
  points: number[];
}

export interface NextFight extends Bout {
  locked: Pair<boolean>;
  picks: Pair<Pair<Picked>> | null;
}

export interface LastFight extends Bout {
  picks: Pair<Pair<Picked>>;
  winner: 0 | 1 | null;
  reason: string;
  after: GameReport;
}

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
