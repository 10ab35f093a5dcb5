// Words for what the hall may know of an event.
import type { EventBoard, EventLastFight, TournamentBout, TournamentStanding } from "../engine/service.gen";
import { isolated } from "../ui/Name";

export const teams = [0, 1] as const;
export type Team = (typeof teams)[number];

export function boutLabel(bout: TournamentBout, board: EventBoard): string {
  return bout.rematch ? `Rematch ${bout.game + 1}` : `Game ${bout.game + 1} of ${board.games} · Fight ${bout.number}`;
}

export function verdictOf({ winner, names, after, rematch }: EventLastFight): { fight: string; game?: string } {
  const fight = winner === null ? "A tie" : `${isolated(names[winner] ?? "")} wins`;
  if (!after.done || rematch) return { fight };
  const score = after.score.toSorted().toReversed().join("–");
  const game = after.winner === null ? "The game ends level at" : `${isolated(after.winner)} takes the game`;
  return { fight, game: `${game} ${score}` };
}

export function noteOn({ withdrawn, rematched }: TournamentStanding): string | undefined {
  if (withdrawn) return "withdrawn";
  return rematched ? "after a rematch" : undefined;
}
