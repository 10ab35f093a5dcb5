// Where the console was. It holds nothing that decides a result, so losing it costs only a click or two.
import type { Clock } from "../../../broadcast/clock";
import { recallFields, remember } from "../../../ui/remembered";

export type Scene = "title" | "next" | "result" | "standings" | "break" | "join" | "predictors";

export interface Bookmark {
  event?: string;
  /** The code of a contest on the host, and which of its addresses the hall is given. */
  contest?: string;
  address?: string;
  show?: string;
  scene?: Scene;
  speed?: number;
  mirrored?: boolean;
  paced?: boolean;
  /** What is playing, and the second of it that the hall had reached. */
  playing?: { id: string; clock: Clock; reached: number };
}

const key = "botarena-matchday-1";

export const readBookmark = (): Bookmark => recallFields(key);

/** Storage that is full or blocked is reported by the event itself. */
export function updateBookmark(changes: Bookmark): void {
  remember(key, JSON.stringify({ ...readBookmark(), ...changes }));
}
