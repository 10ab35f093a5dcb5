// Where a cut has got to after so many seconds. Which turns it shows, and how fast, is decided in internal/direct.

import { reelLength } from "../engine/service.gen";
import type { Shot, Story } from "../engine/types";

export type Cut = readonly Shot[];

/** In seconds, at normal speed. */
export const lengthOf = (cut: Cut) => cut.reduce((sum, shot) => sum + shot.seconds, 0);

/** The stage's moment after so many seconds, and the shot that it is in. Past the end there is no shot. */
export function frameAt(cut: Cut, seconds: number): { moment: number; shot?: Shot } {
  let left = Math.max(0, seconds);
  if (left < lengthOf(cut)) {
    for (const shot of cut) {
      if (left < shot.seconds) return { moment: shot.from + ((shot.to - shot.from) * left) / shot.seconds, shot };
      left -= shot.seconds;
    }
  }
  return { moment: cut.at(-1)?.to ?? 0 };
}

/** When a cut reaches a moment, or the next one that it shows. */
export function secondsAt(cut: Cut, moment: number): number {
  const share = ({ from, to }: Shot) => (moment >= to ? 1 : Math.max(0, (moment - from) / (to - from)));
  return cut.reduce((sum, shot) => sum + shot.seconds * share(shot), 0);
}

/** Where to pause: at the end of the turn in progress, so that the picture is not caught in mid-move. */
export function restingPoint(cut: Cut, seconds: number): number {
  const turn = Math.ceil(frameAt(cut, seconds).moment - 1e-9);
  return seconds > 0 && turn < (cut.at(-1)?.to ?? 0) ? secondsAt(cut, turn) : seconds;
}

/** The matches that make a contest's highlights: the most dramatic, with the best last. */
export const reelOf = <T extends { story: Story }>(matches: readonly T[]): T[] =>
  matches.toSorted((a, b) => a.story.drama - b.story.drama).slice(-reelLength);
