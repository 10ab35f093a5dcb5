// What passes between the console's window and the projector's.
import type { Match, Pair } from "../../engine/types";
import type { Board } from "./board";
import type { Clock } from "./clock";

/** The words around a match. */
export interface Caption {
  label: string;
  names: Pair<string>;
  /** The game's score before this fight. */
  score?: Pair<number>;
}

export interface TableRow {
  id: number;
  place: number;
  name: string;
  note?: string;
  /** The first decides the order. */
  figures: number[];
}

export interface Table {
  heading: string;
  columns: string[];
  rows: TableRow[];
}

/** How long a page of a table or of the schedule stays up. */
export const pageSeconds = 6;
const rowsOnPage = 8;

export const pagesOf = ({ rows }: Table) => Math.ceil(rows.length / rowsOnPage);

/** What is on screen. It holds nothing that the hall has not seen. */
export type Cue = { title: string } & (
  | { scene: "title" | "next" | "result" | "standings" | "podium"; board: Board }
  | { scene: "match"; caption: Caption; tape: string; clock: Clock }
  | { scene: "table"; table: Table }
  | { scene: "break" | "idle" }
);

/** A match to draw. It is sent as the match starts and not before, and is shown only up to the clock. */
export interface Tape {
  id: string;
  match: Match;
}

export type Message =
  | { type: "cue"; cue: Cue }
  | { type: "tape"; tape: Tape }
  /** A projector's pulse. It also wakes a hidden console, whose own timers the browser slows. */
  | { type: "watching"; hasCue: boolean; tape?: string; lock?: string }
  /** A projector is being closed or reloaded. */
  | { type: "gone" }
  /** A console has opened, and any other is to stand down. */
  | { type: "console" };

export const pulseMillis = 250;

/** Holds a lock for as long as this window lives, and tells its name once it has it. Returns a way to let go. */
export function holdLock(held: (name: string) => void): () => void {
  const name = `botarena-window-${Math.random()}`;
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const hold = () => {
    held(name);
    return released;
  };
  void navigator.locks?.request(name, hold).catch(() => {});
  return release;
}

/** The browser frees a window's lock even when the window crashes, and so cannot say that it is gone. */
export function whenFreed(name: string, freed: () => void): void {
  void navigator.locks?.request(name, freed).catch(() => {});
}

export function openLink(receive: (message: Message) => void) {
  const channel = new BroadcastChannel("botarena-matchday-1");
  channel.onmessage = (event: MessageEvent<Message>) => receive(event.data);
  return { send: (message: Message) => channel.postMessage(message), close: () => channel.close() };
}
