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

export const countdownSeconds = 3;
const endingSeconds = 2;

export function secondsOf({ seconds, since, speed }: Clock): number {
  return since === null ? seconds : seconds + (Math.max(0, Date.now() - since) / 1000) * speed;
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
