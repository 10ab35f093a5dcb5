import { signal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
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

export const soundOn = signal(false);

let audio: AudioContext | undefined;
let noise: AudioBuffer | undefined;
let lastCue = -1;

/** Call from a click or a key: browsers start sound only then. */
export function toggleSound(): void {
  soundOn.value = !soundOn.value;
  audio ??= new AudioContext();
  void (soundOn.value ? audio.resume() : audio.suspend());
}

function playNote(context: AudioContext, [wave, fromHz, toHz, seconds, volume, delay = 0]: Note): void {
  const start = context.currentTime + delay;
  const gain = new GainNode(context, { gain: 0 });
  gain.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
  const pitched = wave === "noise" ? new BiquadFilterNode(context) : new OscillatorNode(context, { type: wave });
  pitched.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, start + seconds);
  pitched.connect(gain).connect(context.destination);
  const source = pitched instanceof OscillatorNode ? pitched : noiseInto(context, pitched);
  source.start(start);
  source.stop(start + seconds);
}

function noiseInto(context: AudioContext, filter: AudioNode): AudioBufferSourceNode {
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noise.getChannelData(0).set(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise });
  source.connect(filter);
  return source;
}

/** Plays the cue of a turn of a story, if sound is on. */
export function playTurn(story: Story, turn: number): void {
  if (!audio || !soundOn.peek() || audio.currentTime - lastCue < shortestGapSeconds) return;
  const kinds = new Set(story.turns[turn]?.lines.map((line) => line.kind));
  if (turn === story.turns.length - 1) kinds.add("result");
  const notes = Object.entries(cues).find(([kind]) => kinds.has(kind))?.[1] ?? [];
  for (const note of notes) playNote(audio, note);
  if (notes.length > 0) lastCue = audio.currentTime;
}

/** Sounds each turn as it is played forward, and stays quiet on a seek. */
export function useSound(story: Story, playback: Playback): void {
  const latest = useRef({ story, seen: 0 });
  latest.current.story = story;
  useSignalEffect(() => {
    const seen = playback.seen.value;
    const moving = playback.playing.peek() || !Number.isInteger(playback.moment.peek());
    if (moving && seen > latest.current.seen) playTurn(latest.current.story, seen);
    latest.current.seen = seen;
  });
}
