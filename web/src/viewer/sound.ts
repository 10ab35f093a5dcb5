import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Story } from "../engine/types";
import type { Playback } from "./playback";

/** One synthesised note that glides between two pitches. Noise is filtered at those pitches. */
type Note = [
  wave: OscillatorType | "noise",
  fromHz: number,
  toHz: number,
  seconds: number,
  volume: number,
  delay?: number,
];

const boom: Note[] = [
  ["noise", 1800, 60, 0.9, 0.6],
  ["sine", 130, 30, 0.7, 0.6],
];

/** By the kind of a story's line, the most important first: a turn plays only one. */
const cues: Record<string, Note[]> = {
  result: [523, 659, 784, 1047].map((hz, index): Note => ["triangle", hz, hz, 0.35, 0.2, index * 0.12]),
  destroy: boom,
  knockout: [...boom, ["sawtooth", 400, 60, 0.6, 0.12]],
  collide: [["noise", 2400, 200, 0.25, 0.25]],
  block: [["square", 1250, 1100, 0.1, 0.08]],
  attack: [["noise", 1400, 150, 0.14, 0.4]],
  magic: [["sawtooth", 300, 1400, 0.22, 0.08]],
  heal: [660, 880].map((hz, index): Note => ["sine", hz, hz * 1.1, 0.2, 0.15, index * 0.09]),
  tag: [["triangle", 330, 700, 0.15, 0.15]],
  fizzle: [["sawtooth", 500, 90, 0.25, 0.06]],
  forfeit: [["square", 140, 120, 0.25, 0.08]],
  burn: [["noise", 900, 200, 0.15, 0.1]],
  fire: [["noise", 500, 2200, 0.12, 0.06]],
};

const shortestGapSeconds = 0.08;

/** The visit's sound, which starts off. Reach it with `shell.get(Sound)`. */
export class Sound {
  readonly on = signal(false);
  private audio?: { context: AudioContext; noise: AudioBuffer };
  private lastCue = -1;

  /** Call from a click or a key: browsers start sound only then. */
  toggle(): void {
    this.on.value = !this.on.peek();
    this.audio ??= openAudio();
    void (this.on.peek() ? this.audio.context.resume() : this.audio.context.suspend());
  }

  /** Plays the cue of a turn of a story, if sound is on. */
  playTurn(story: Story, turn: number): void {
    if (!this.audio || !this.on.peek()) return;
    const { context, noise } = this.audio;
    if (context.currentTime - this.lastCue < shortestGapSeconds) return;
    const kinds = new Set(story.turns[turn]?.lines.map((line) => line.kind));
    if (turn === story.turns.length - 1) kinds.add("result");
    const notes = Object.entries(cues).find(([kind]) => kinds.has(kind))?.[1] ?? [];
    for (const note of notes) playNote(context, noise, note);
    if (notes.length > 0) this.lastCue = context.currentTime;
  }
}

function openAudio() {
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.getChannelData(0).set(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
  return { context, noise };
}

function playNote(context: AudioContext, noise: AudioBuffer, note: Note): void {
  const [wave, fromHz, toHz, seconds, volume, delay = 0] = note;
  const start = context.currentTime + delay;
  const gain = new GainNode(context, { gain: 0 });
  gain.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
  const pitched = wave === "noise" ? new BiquadFilterNode(context) : new OscillatorNode(context, { type: wave });
  pitched.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, start + seconds);
  pitched.connect(gain).connect(context.destination);
  const source = pitched instanceof OscillatorNode ? pitched : new AudioBufferSourceNode(context, { buffer: noise });
  if (source !== pitched) source.connect(pitched);
  source.start(start);
  source.stop(start + seconds);
}

/** Sounds each turn as it is played forward, and stays quiet on a seek and through a lull. */
export function useSound(sound: Sound, playback: Playback): void {
  useEffect(() => {
    let before = playback.seen.peek();
    return playback.seen.subscribe((seen) => {
      const story = playback.story.peek();
      const moving = playback.playing.peek() || !Number.isInteger(playback.moment.peek());
      const hurried = (playback.shot.peek()?.speed ?? 1) > 1;
      if (story && moving && !hurried && seen > before) sound.playTurn(story, seen);
      before = seen;
    });
  }, [sound, playback]);
}
