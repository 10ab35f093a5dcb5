import type { GameSubject } from "../../../engine/service.gen";
import type { Trial } from "../state/trials";

/** The user's side of a match, as the engine needs it to play that again and look inside. */
export const subjectOf = ({ match, bot, side, fight }: Trial): GameSubject => ({
  record: match.record,
  side,
  team: fight?.teams[side] ?? [bot],
});
