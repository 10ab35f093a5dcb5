import { batch, computed, signal } from "@preact/signals";
import type { Shot, Story } from "../engine/types";
import { type Cut, frameAt, lengthOf, secondsAt } from "./cut";

export const speeds = [0.25, 0.5, 1, 2, 4, 8, 16];

/** A step shows its turn in motion, but for no longer than this. */
const longestStepSeconds = 0.4;
/** After a longer gap between frames the page was hidden, and the match carries on from where it was. */
const longestFrameSeconds = 1;
/** A result stands for this long before anything follows it. */
const restSeconds = 2;

/** The clock of a match on screen. It plays one of the story's cuts; stepping and seeking go by turns. */
export class Playback {
  readonly story = signal<Story | undefined>(undefined);
  /** From 0 to `length`. Turn t plays over (t - 1, t]. */
  readonly moment = signal(0);
  /** The turn shown, or being moved to. */
  readonly turn = signal(0);
  readonly length = computed(() => (this.story.value?.turns.length ?? 1) - 1);
  readonly playing = signal(false);
  readonly speed = signal(1);
  /** Whether lulls are fast-forwarded, and the deciding moment shown again. */
  readonly paced = signal(true);
  readonly spoilerFree = signal(false);
  readonly highlights = signal(false);
  /** The shot that is playing, if one is. */
  readonly shot = signal<Shot | undefined>(undefined);
  /** Whether there is anything to pause: the match, or the replay that follows it. */
  readonly rolling = computed(() => this.playing.value || this.shot.value !== undefined);
  /** The latest turn whose events have been seen, so that words never run ahead of the picture. */
  readonly seen = computed(() => Math.round(this.moment.value));
  readonly ended = computed(() => this.moment.value >= this.length.value);
  /** Whether what is still to come must be kept from the viewer. */
  readonly veiled = computed(() => this.spoilerFree.value && !this.ended.value);
  /** Goes up whenever something else is loaded. */
  readonly take = signal(0);
  /** How far into the deciding moment's replay it is, in seconds. The match itself stays at its end meanwhile. */
  private readonly encore = signal<number | undefined>(undefined);
  /** The moment for the stage. */
  readonly pictured = computed(() => {
    const seconds = this.encore.value ?? -1;
    return seconds < 0 ? this.moment.value : frameAt(this.story.value?.cuts.decider ?? [], seconds).moment;
  });
  /** Called with the turn on a pause, step or seek, and with nothing on playing again. */
  onMove?: (turn?: number) => void;
  /** Called when the user changes the pace or the spoilers. */
  onSwitch?: () => void;

  /** While held, the clock stands still even if playing: nobody should miss turns while the picture loads. */
  held = false;

  /** The matches that play one after another: a single one, unless they are a contest's highlights. */
  private reel: Story[] = [];
  /** How far into the cut it is. */
  private seconds = 0;
  private frame?: number;

  /** Starts a match playing, or paused at a turn. */
  load(story: Story, pausedAt?: number): void {
    this.start([story], false, pausedAt);
  }

  /** Plays the highlights of each match in turn. */
  loadReel(stories: Story[]): void {
    this.start(stories, true);
  }

  play(): void {
    batch(() => {
      if (this.ended.peek()) this.rewind();
      this.playing.value = this.length.peek() > 0;
      this.recut();
    });
    this.onMove?.();
    this.run();
  }

  /** Lets the turn in progress finish, so that a pause always shows a whole turn. */
  pause(): void {
    this.stop();
    this.onMove?.(this.turn.peek());
  }

  toggle(): void {
    if (this.rolling.peek()) this.pause();
    else this.play();
  }

  replay(): void {
    batch(() => {
      this.rewind();
      this.play();
    });
  }

  seek(turn: number): void {
    batch(() => {
      this.jump(turn);
      this.pause();
    });
  }

  stepBack(): void {
    this.seek(this.turn.peek() - 1);
  }

  stepForward(): void {
    batch(() => {
      this.jump(this.turn.peek());
      this.turn.value = Math.min(this.turn.peek() + 1, this.length.peek());
      this.pause();
    });
    this.run();
  }

  /** Moves along `speeds` by one, up or down. */
  changeSpeed(by: 1 | -1): void {
    this.speed.value = speeds[speeds.indexOf(this.speed.peek()) + by] ?? this.speed.peek();
  }

  togglePace(): void {
    this.paced.value = !this.paced.peek();
    this.recut();
    this.onSwitch?.();
  }

  toggleSpoilers(): void {
    this.spoilerFree.value = !this.spoilerFree.peek();
    this.onSwitch?.();
  }

  /** Starts the highlights, or carries on with the whole match from where they had got to. */
  toggleHighlights(): void {
    this.highlights.value = !this.highlights.peek();
    if (this.highlights.peek()) this.replay();
    else this.recut();
  }

  showHighlights(): void {
    this.highlights.value = true;
    this.replay();
  }

  showDecider(): void {
    this.seek(Infinity);
    this.encore.value = 0;
    this.run();
  }

  /** Stops the clock, for when the viewer leaves the screen. */
  halt(): void {
    batch(() => {
      this.stop();
      this.jump(this.turn.peek());
    });
  }

  private get cut(): Cut {
    return this.story.peek()?.cuts[this.highlights.peek() ? "highlights" : this.paced.peek() ? "paced" : "whole"] ?? [];
  }

  private start(reel: Story[], highlights: boolean, pausedAt?: number): void {
    batch(() => {
      this.take.value = this.take.peek() + 1;
      this.reel = reel;
      this.highlights.value = highlights;
      this.rewind();
      this.jump(pausedAt ?? 0);
      this.playing.value = pausedAt === undefined && this.length.peek() > 0;
      this.recut();
    });
    this.run();
  }

  private rewind(): void {
    this.story.value = this.reel[0];
    this.jump(0);
  }

  private stop(): void {
    batch(() => {
      this.playing.value = false;
      this.shot.value = this.encore.value = undefined;
    });
  }

  /** Finds the present moment in the cut that is now wanted. */
  private recut(): void {
    this.seconds = secondsAt(this.cut, this.moment.peek());
    if (this.playing.peek()) batch(() => this.showCut());
    else this.stop();
  }

  private jump(turn: number): void {
    batch(() => {
      this.turn.value = Math.max(0, Math.min(turn, this.length.peek()));
      this.moment.value = this.turn.peek();
    });
  }

  private run(before = performance.now()): void {
    const moving = this.playing.peek() || this.moment.peek() < this.turn.peek() || this.encore.peek() !== undefined;
    if (this.frame !== undefined || !moving) return;
    this.frame = requestAnimationFrame(() => {
      const now = performance.now();
      this.frame = undefined;
      batch(() => this.advance(Math.min((now - before) / 1000, longestFrameSeconds)));
      this.run(now);
    });
  }

  private advance(seconds: number): void {
    const encore = this.encore.peek();
    if (encore !== undefined) this.advanceEncore(encore + seconds);
    else if (!this.playing.peek()) this.advanceStep(seconds);
    else if (!this.held) this.advanceCut(seconds * this.speed.peek());
  }

  private advanceStep(seconds: number): void {
    const whole = this.story.peek()?.cuts.whole ?? [];
    const played = frameAt(whole, secondsAt(whole, this.moment.peek()) + seconds * this.speed.peek()).moment;
    this.moment.value = Math.min(Math.max(played, this.moment.peek() + seconds / longestStepSeconds), this.turn.peek());
  }

  private advanceCut(seconds: number): void {
    this.seconds += seconds;
    this.showCut();
    const overtime = this.seconds - lengthOf(this.cut);
    if (overtime < 0) return;
    const next = this.reel[this.reel.indexOf(this.story.peek() as Story) + 1];
    if (!next) {
      this.playing.value = false;
      if (this.paced.peek() && !this.highlights.peek()) this.encore.value = -restSeconds;
    } else if (overtime >= restSeconds * this.speed.peek()) {
      this.story.value = next;
      this.jump(0);
      this.recut();
    }
  }

  private showCut(): void {
    const { moment, shot } = frameAt(this.cut, this.seconds);
    this.encore.value = undefined;
    this.shot.value = shot;
    this.moment.value = moment;
    this.turn.value = Math.ceil(moment - 1e-9) || 0;
  }

  /** It is slow at any speed. */
  private advanceEncore(seconds: number): void {
    const { shot } = frameAt(this.story.peek()?.cuts.decider ?? [], seconds);
    this.encore.value = shot && seconds;
    this.shot.value = seconds < 0 ? undefined : shot;
  }
}
