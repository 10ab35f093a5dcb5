import { batch, computed, signal } from "@preact/signals";
import type { Story } from "../engine/types";

export const speeds = [0.25, 0.5, 1, 2, 4, 8, 16];

/** The last turn is this much longer than the others, for its ending to play out. */
const endingSeconds = 2;
/** A step shows its turn in motion, but for no longer than this. */
const longestStepSeconds = 0.4;
/** After a longer gap between frames the page was hidden, and the match carries on from where it was. */
const longestFrameSeconds = 1;

/** The clock of a match on screen. */
export class Playback {
  /** From 0 to `length`. Turn t plays over (t - 1, t]. */
  readonly moment = signal(0);
  /** The turn shown, or being moved to. */
  readonly turn = signal(0);
  readonly length = signal(0);
  readonly playing = signal(false);
  readonly speed = signal(1);
  /** The latest turn whose events have been seen, so that words never run ahead of the picture. */
  readonly seen = computed(() => Math.round(this.moment.value));
  readonly ended = computed(() => this.moment.value >= this.length.value);
  /** Called with the turn on a pause, step or seek, and with nothing on playing again. */
  onMove?: (turn?: number) => void;

  /** While held, the clock stands still even if playing: nobody should miss turns while the picture loads. */
  held = false;

  private turnSeconds = 1;
  private frame?: number;

  /** Starts a match playing, or paused at a turn. */
  load(story: Story, pausedAt?: number): void {
    batch(() => {
      this.turnSeconds = story.turnSeconds;
      this.length.value = story.turns.length - 1;
      this.jump(pausedAt ?? 0);
      this.playing.value = pausedAt === undefined && this.length.peek() > 0;
    });
    this.run();
  }

  play(): void {
    if (this.ended.peek()) this.jump(0);
    this.playing.value = this.length.peek() > 0;
    this.onMove?.();
    this.run();
  }

  /** Lets the turn in progress finish, so that a pause always shows a whole turn. */
  pause(): void {
    this.playing.value = false;
    this.onMove?.(this.turn.peek());
  }

  toggle(): void {
    if (this.playing.peek()) this.pause();
    else this.play();
  }

  replay(): void {
    this.jump(0);
    this.play();
  }

  seek(turn: number): void {
    this.jump(turn);
    this.pause();
  }

  stepBack(): void {
    this.seek(this.turn.peek() - 1);
  }

  stepForward(): void {
    batch(() => {
      this.jump(this.turn.peek());
      this.turn.value = Math.min(this.turn.peek() + 1, this.length.peek());
    });
    this.pause();
    this.run();
  }

  /** Moves along `speeds` by one, up or down. */
  changeSpeed(by: 1 | -1): void {
    this.speed.value = speeds[speeds.indexOf(this.speed.peek()) + by] ?? this.speed.peek();
  }

  /** Stops the clock, for when the viewer leaves the screen. */
  halt(): void {
    this.playing.value = false;
    this.jump(this.turn.peek());
  }

  private jump(turn: number): void {
    batch(() => {
      this.turn.value = Math.max(0, Math.min(turn, this.length.peek()));
      this.moment.value = this.turn.peek();
    });
  }

  private run(before = performance.now()): void {
    if (this.frame !== undefined || (!this.playing.peek() && this.moment.peek() >= this.turn.peek())) return;
    this.frame = requestAnimationFrame(() => {
      const now = performance.now();
      this.frame = undefined;
      batch(() => this.advance(Math.min((now - before) / 1000, longestFrameSeconds)));
      this.run(now);
    });
  }

  private advance(seconds: number): void {
    const [moment, length] = [this.moment.peek(), this.length.peek()];
    const ending = moment >= length - 1;
    const turnSeconds = (this.turnSeconds + (ending ? endingSeconds : 0)) / this.speed.peek();
    if (!this.playing.peek()) {
      this.moment.value = Math.min(moment + seconds / Math.min(turnSeconds, longestStepSeconds), this.turn.peek());
      return;
    }
    if (this.held) return;
    this.moment.value = Math.min(moment + seconds / turnSeconds, ending ? length : length - 1);
    this.turn.value = Math.ceil(this.moment.peek());
    this.playing.value = this.moment.peek() < length;
  }
}
