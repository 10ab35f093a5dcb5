import type { GameSubject } from "../../../engine/service.gen";
import type { Trial } from "../state/trials";

/** The user's side of a match, as the engine needs it to play that again and look inside. */
export const subjectOf = ({ match, bot, side, matchup }: Trial): GameSubject => ({
  record: match.record,
  side,
  team: matchup.sides[side] ?? [bot],
});
