import { effect, signal } from "@preact/signals";
import { isSameClock, type Sighting, secondsOf, silenceMillis, Witness } from "../../../broadcast/clock";
import { type Message, openLink, pulseMillis } from "../../../broadcast/link";
import { pause } from "../../../ui/waiting";
import { frameAt } from "../../../viewer/cut";
import type { Sound } from "../../../viewer/sound";
import type { Air, OnAir } from "./air";
import { type Bookmark, updateBookmark } from "./bookmark";

type Pulse = Extract<Message, { type: "watching" }> & { at: number };

interface Listener {
  /** The hall has seen something to its end. */
  ended(item: OnAir): void;
  /** Another console has opened. */
  replaced(): void;
}

/** How long a console that has been reloaded in mid-match listens for a projector that played on. */
const listenMillis = 1500;

/** Sends the projector its cues, and follows what the hall has really seen: on the projector, or else on this screen. */
export class HallLink {
  readonly projector = signal<"none" | "hidden" | "on">("none");
  /** The turn that the hall has reached in whatever is playing. */
  readonly turn = signal(0);
  readonly witness = new Witness();
  /** Whether the console is this tab's screen. */
  onScreen = false;

  private readonly link = openLink((message) => this.receive(message));
  private pulse?: Pulse;
  private reached = 0;
  private ended?: string;
  private stops: (() => void)[] = [];

  constructor(
    private readonly air: Air,
    private readonly sound: Sound,
    private readonly listener: Listener,
  ) {}

  /** Has any other console stand down. */
  announce(): void {
    this.link.send({ type: "console" });
  }

  start(): void {
    const timer = setInterval(() => this.tick(), pulseMillis / 2);
    this.stops = [
      () => clearInterval(timer),
      effect(() => this.sendTape()),
      effect(() => this.link.send({ type: "cue", cue: this.air.cue.value })),
      effect(() => {
        const now = this.air.playing.value;
        if (now) this.reach(now, secondsOf(now.clock), true);
        else updateBookmark({ playing: undefined });
        if (now?.id !== this.ended) this.ended = undefined;
      }),
    ];
  }

  stop(): void {
    for (const stop of this.stops.splice(0)) stop();
  }

  /** Whether a projector has gone on showing what a reloaded console was playing. */
  async playedOn({ clock }: NonNullable<Bookmark["playing"]>): Promise<boolean> {
    if (!this.pulse) await pause(listenMillis);
    const seen = this.pulse?.seen;
    return seen !== undefined && !seen.lost && isSameClock(seen.clock, clock);
  }

  private receive(message: Message): void {
    if (message.type === "console") this.listener.replaced();
    if (message.type === "gone") this.pulse = undefined;
    if (message.type === "watching") this.pulse = { ...message, at: Date.now() };
    if (this.stops.length === 0) return;
    if (message.type === "watching") this.sendTape();
    if (message.type === "watching" && !message.hasCue) this.link.send({ type: "cue", cue: this.air.cue.peek() });
    this.tick();
  }

  private sendTape(): void {
    const tape = this.air.tape.value;
    if (tape && tape.id !== this.pulse?.tape) this.link.send({ type: "tape", tape });
  }

  private tick(): void {
    const pulse = this.pulse && Math.abs(Date.now() - this.pulse.at) < silenceMillis ? this.pulse : undefined;
    const wasOn = this.projector.peek() === "on";
    this.projector.value = !pulse ? "none" : pulse.hidden ? "hidden" : "on";
    const now = this.air.playing.peek();
    if (!now || now.clock.since === null || this.ended === now.id) return;
    const isOn = this.projector.peek() === "on";
    const own = this.witness.look(now.clock, !isOn && (document.hidden || !this.onScreen));
    const seen: Sighting | undefined = isOn ? pulse?.seen : own;
    if (!seen || !isSameClock(seen.clock, now.clock)) return;
    if (seen.lost || (wasOn && !isOn)) this.air.pauseAt(this.reached);
    else this.reach(now, seen.seconds);
  }

  private reach(now: OnAir, seconds: number, retimed = false): void {
    const frame = now.match && frameAt(now.match.story.cuts[now.cut], seconds);
    const [turn, hurried] = [Math.round(frame?.moment ?? 0), (frame?.shot?.speed ?? 1) > 1];
    if (now.match && !retimed && !hurried && turn > this.turn.peek()) this.sound.playTurn(now.match.story, turn);
    if (retimed || turn !== this.turn.peek())
      updateBookmark({ playing: { id: now.id, clock: now.clock, reached: seconds } });
    this.turn.value = turn;
    this.reached = seconds;
    if (retimed || seconds < now.seconds) return;
    this.ended = now.id;
    this.listener.ended(now);
  }
}
