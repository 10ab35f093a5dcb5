// Where the console was. It holds nothing that decides a result, so losing it costs only a click or two.
import type { Clock } from "../../../broadcast/clock";

export type Scene = "title" | "next" | "result" | "standings" | "break" | "join";

export interface Bookmark {
  event?: string;
  show?: string;
  scene?: Scene;
  speed?: number;
  mirrored?: boolean;
  paced?: boolean;
  /** What is playing, and the second of it that the hall had reached. */
  playing?: { id: string; clock: Clock; reached: number };
}

const key = "botarena-matchday-1";

export function readBookmark(): Bookmark {
  try {
    return { ...JSON.parse(localStorage.getItem(key) ?? "{}") };
  } catch {
    return {};
  }
}

export function updateBookmark(changes: Bookmark): void {
  try {
    localStorage.setItem(key, JSON.stringify({ ...readBookmark(), ...changes }));
  } catch {
    // Storage that is full or blocked is reported by the event itself.
  }
}
