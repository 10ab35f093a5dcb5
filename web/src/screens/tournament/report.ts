// A tournament as engine/tournament reports it.
import type { Pair } from "../../engine/types";

export interface Standing {
  school: string;
  place: number;
  gamePoints: number;
  fightPoints: number;
  /** The school's position in the list that the tournament was given. */
  index: number;
  played: number;
  drawn: number;
  lost: number;
  rematched: boolean;
  withdrawn: boolean;
}

export interface FightReport {
  winner: string | null;
  reason: "knockout" | "time" | "loop";
  turns: number;
  /** The team that started. */
  first: number;
  /** Indexes the tournament's results. */
  result: number;
}

export interface GameReport {
  schools: Pair<string>;
  winner: string | null;
  fights: FightReport[];
  /** 0 for a rematch. */
  leg: number;
  round: number;
  score: Pair<number>;
  absent: Pair<boolean>;
  done: boolean;
}

export interface Bout {
  /** Indexes the games, or the rematches. */
  game: number;
  rematch: boolean;
  number: number;
  schools: Pair<number>;
  names: Pair<string>;
  score: Pair<number>;
  starter: number | null;
}

export interface TournamentReport {
  /** Best first. */
  standings: Standing[];
  games: GameReport[];
  rematches: GameReport[];
  /** null once the tournament is over. */
  next: Bout | null;
}
