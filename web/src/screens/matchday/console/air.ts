import { batch, computed, signal } from "@preact/signals";
import { type Clock, secondsOf } from "../../../broadcast/clock";
import type { Caption, Cue, CutName, Table } from "../../../broadcast/link";
import type { Match } from "../../../engine/types";
import { restingPoint } from "../../../viewer/cut";
import { speeds } from "../../../viewer/playback";
import type { Session } from "../event/session";
import type { HostedContest } from "../hosted/hosted-contest";
import { readBookmark, type Scene } from "./bookmark";
import { frameOf, stillOf } from "./cues";

/** Something that takes time: a match, or a table in a league's show. */
export type Item = {
  /** Only a fight counts, and only if it is seen to its end. */
  kind: "fight" | "replay" | "show";
  /** The same after a reload or a rename, which is how a projector that played on is recognised. */
  id: string;
  title?: string;
  seconds: number;
} & ({ match: Match; cut: CutName; caption: Caption } | { match?: undefined; table: Table });

export type OnAir = Item & { clock: Clock };

/** What is on the air, and the cue that follows from it. */
export class Air {
  readonly session = signal<Session>();
  readonly contest = signal<HostedContest>();
  readonly scene = signal<Scene>("title");
  readonly speed = signal<number>(speeds.find((known) => known === readBookmark().speed) ?? 1);
  /** Whether the hall sees the console's own screen. */
  readonly mirrored = signal(readBookmark().mirrored === true);
  /** Whether a live fight hurries through its lulls, or keeps to the fight clock. */
  readonly paced = signal(readBookmark().paced === true);
  readonly playing = signal<OnAir>();
  /** The best matches so far, for a break. */
  readonly reel = signal<Match[]>([]);

  readonly fighting = computed(() => this.playing.value?.kind === "fight");

  readonly tape = computed(() => {
    const now = this.playing.value;
    return now?.match && { id: now.id, match: now.match };
  });

  readonly cue = computed((): Cue => {
    const [day, now, scene] = [this.session.value, this.playing.value, this.scene.value];
    const board = day?.view.value.board;
    const frame = frameOf(now?.title ?? board?.title, this.contest.value);
    if (now?.match)
      return { ...frame, scene: "match", caption: now.caption, tape: now.id, cut: now.cut, clock: now.clock };
    if (now) return { ...frame, scene: "table", table: now.table, clock: now.clock };
    if (scene === "break") return { ...frame, scene, reel: this.reel.value };
    return { ...frame, ...stillOf(scene, board, this.contest.value?.state.value) };
  });

  /** Ends whatever is playing. A fight that is cut off stays sealed, and can be started again. */
  cutTo(wanted: Scene): void {
    batch(() => {
      this.playing.value = undefined;
      this.scene.value = wanted;
    });
  }

  play(item: Item, from = 0): void {
    this.playing.value = { ...item, clock: { seconds: from, since: Date.now(), speed: this.speed.peek() } };
  }

  /** A match rests at the end of its turn. */
  pauseAt(seconds: number, item: Item | undefined = this.playing.peek()): void {
    if (!item) return;
    const resting = item.match ? restingPoint(item.match.story.cuts[item.cut], seconds) : seconds;
    this.playing.value = { ...item, clock: { seconds: resting, since: null, speed: this.speed.peek() } };
  }

  togglePause(): void {
    const now = this.playing.peek();
    if (now?.clock.since === null) this.play(now, now.clock.seconds);
    else if (now) this.pauseAt(secondsOf(now.clock));
  }

  setSpeed(wanted: number): void {
    this.speed.value = wanted;
    const now = this.playing.peek();
    if (now && now.clock.since !== null) this.play(now, secondsOf(now.clock));
  }
}
