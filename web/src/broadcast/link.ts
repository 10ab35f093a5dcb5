// What passes between the console's window and the projector's.
import type { EventBoard, HostInvitation } from "../engine/service.gen";
import type { Match, Pair } from "../engine/types";
import type { Clock, Sighting } from "./clock";

/** The words around a match. */
export interface Caption {
  label: string;
  /** The game's score before this fight. */
  score?: Pair<number>;
}

export interface TableRow {
  id: number | string;
  place: number;
  name: string;
  note?: string;
  /** The first decides the order. */
  figures: (number | string)[];
}

export interface Table {
  heading: string;
  columns: string[];
  rows: TableRow[];
  /** How many rows are showing, from the last up, if it is being revealed. */
  revealed?: number;
}

export type CutName = keyof Match["story"]["cuts"];

/** How phones reach a contest on a host, and what they can do there. */
export interface Invitation extends HostInvitation {
  purpose: "join" | "predict" | "follow";
}

/** How long a page of a table or of the schedule stays up. */
export const pageSeconds = 6;
const rowsOnPage = 8;

export const pagesOf = ({ rows }: Table) => Math.ceil(rows.length / rowsOnPage);

export interface Frame {
  title: string;
  invitation?: Invitation;
}

export type Still =
  | {
      scene: "title" | "next" | "result" | "standings" | "podium";
      board: EventBoard;
      split?: Pair<number>;
      frozen?: boolean;
    }
  | { scene: "table" | "ladder"; table: Table; clock?: Clock }
  | { scene: "join"; present: string }
  | { scene: "idle" };

/** What is on screen. It holds nothing that the hall has not seen. */
export type Cue = Frame &
  (
    | Still
    | { scene: "match"; caption: Caption; tape: string; cut: CutName; clock: Clock }
    /** A break plays its reel before its exhibitions. */
    | { scene: "break"; reel: Match[] }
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
  | { type: "watching"; hasCue: boolean; hidden: boolean; tape?: string; seen?: Sighting }
  /** A projector is being closed or reloaded. */
  | { type: "gone" }
  /** A console has opened, and any other is to stand down. */
  | { type: "console" };

export const pulseMillis = 250;

export function openLink(receive: (message: Message) => void) {
  const channel = new BroadcastChannel("botarena-matchday-1");
  channel.onmessage = (event: MessageEvent<Message>) => receive(event.data);
  return { send: (message: Message) => channel.postMessage(message), close: () => channel.close() };
}
