// What is on the air: the state of the show, and the cue that follows from it.
import { computed, signal } from "@preact/signals";
import type { Match } from "../../engine/types";
import type { Board } from "../projector/board";
import { type Clock, restingPoint, secondsOf } from "../projector/clock";
import type { Caption, Cue, Table, Tape } from "../projector/link";
import { readBookmark, type Scene } from "./bookmark";
import type { Session } from "./session";

export interface OnAir {
  /** Only a fight that plays to its end counts. */
  kind: "fight" | "replay" | "league";
  tape: Tape;
  caption: Caption;
  clock: Clock;
}

export const session = signal<Session>();
export const scene = signal<Scene>("title");
export const speed = signal(1);
/** Whether the hall sees the console's own screen. */
export const mirrored = signal(readBookmark().mirrored === true);
export const playing = signal<OnAir>();
/** The table of a Rocket Bots league, for as long as that is the show. */
export const leagueTable = signal<Table>();

const leagueTitle = "Rocket Bots league";

export const cue = computed((): Cue => {
  const board = session.value?.view.value.board;
  const table = leagueTable.value;
  const title = table ? leagueTitle : (board?.title ?? "Bot Arena");
  if (playing.value) {
    const { caption, tape, clock } = playing.value;
    return { scene: "match", title, caption, tape: tape.id, clock };
  }
  if (table) return { scene: "table", title, table };
  if (scene.value === "break") return { scene: "break", title };
  return board ? { scene: sceneFor(board, scene.value), title, board } : { scene: "idle", title };
});

function sceneFor(board: Board, wanted: Exclude<Scene, "break">) {
  if (!board.next && !board.over) return "title";
  if (wanted === "title" || wanted === "standings" || (wanted === "result" && board.last)) return wanted;
  return board.over ? "podium" : "next";
}

/** The same match has the same id after a reload, which is how a projector that played on is recognised. */
export function tapeOf(match: Match): Tape {
  const { checksum }: { checksum: string } = JSON.parse(match.record);
  return { id: checksum, match };
}

export function play(kind: OnAir["kind"], match: Match, caption: Caption, from = 0): void {
  const clock = { seconds: from, since: Date.now(), speed: speed.peek() };
  playing.value = { kind, tape: tapeOf(match), caption, clock };
}

function retime(running: boolean): void {
  const now = playing.peek();
  if (!now) return;
  const reached = secondsOf(now.clock);
  const seconds = running ? reached : restingPoint(now.tape.match.story, reached);
  const clock = { seconds, since: running ? Date.now() : null, speed: speed.peek() };
  playing.value = { ...now, clock };
}

export function togglePause(): void {
  retime(playing.peek()?.clock.since === null);
}

export function setSpeed(wanted: number): void {
  speed.value = wanted;
  retime(playing.peek()?.clock.since !== null);
}
