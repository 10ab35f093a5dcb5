import type { Story } from "../../engine/types";

/**
 * Where a match has got to, as a function of the time of day. Every window works it out for itself,
 * so the projector plays on whatever becomes of the console.
 */
export interface Clock {
  /** Seconds into the match at normal speed. They are negative during the countdown. */
  seconds: number;
  /** When it stood there, or null while it is paused. */
  since: number | null;
  speed: number;
}

const endingSeconds = 2;

/** An organiser in a hurry gets no countdown. */
export const countdownAt = (speed: number) => (speed > 2 ? 0 : 3);

/** The countdown is in real seconds at any speed. */
export function secondsOf({ seconds, since, speed }: Clock): number {
  const passed = since === null ? 0 : Math.max(0, Date.now() - since) / 1000;
  const counted = Math.min(passed, Math.max(0, -seconds));
  return seconds + counted + (passed - counted) * speed;
}

/** Where to pause: at the end of the turn in progress, so that the picture is not caught in mid-move. */
export function restingPoint({ turns, turnSeconds }: Story, seconds: number): number {
  const turn = Math.ceil(seconds / turnSeconds - 1e-9);
  return seconds > 0 && turn < turns.length - 1 ? turn * turnSeconds : seconds;
}

export function lengthOf({ turns, turnSeconds }: Story): number {
  return (turns.length - 1) * turnSeconds + endingSeconds;
}

/** The stage's moment after so many seconds. */
export function momentOf({ turns, turnSeconds }: Story, seconds: number): number {
  const last = turns.length - 1;
  const intoLast = seconds - (last - 1) * turnSeconds;
  const moment = intoLast > 0 ? last - 1 + intoLast / (turnSeconds + endingSeconds) : seconds / turnSeconds;
  return Math.max(0, Math.min(moment, last));
}
