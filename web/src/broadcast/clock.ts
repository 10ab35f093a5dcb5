/**
 * Where a scene has got to, as a function of the time of day. Every window works it out for itself,
 * so the projector plays on whatever becomes of the console.
 */
export interface Clock {
  /** Seconds into the scene at normal speed. They are negative during the countdown. */
  seconds: number;
  /** When it stood there, or null while it is paused. */
  since: number | null;
  speed: number;
}

/** An organiser in a hurry gets no countdown. */
export const countdownAt = (speed: number) => (speed > 2 ? 0 : 3);

/** The countdown is in real seconds at any speed. */
export function secondsOf({ seconds, since, speed }: Clock): number {
  const passed = since === null ? 0 : Math.max(0, Date.now() - since) / 1000;
  const counted = Math.min(passed, Math.max(0, -seconds));
  return seconds + counted + (passed - counted) * speed;
}

/** A window that is not heard from for so long has crashed, or its laptop has slept. */
export const silenceMillis = 6000;

/** How far a window has shown the scene that a clock times. */
export interface Sighting {
  clock: Clock;
  seconds: number;
  /** The clock ran on unseen, so the window has stopped following it. */
  lost: boolean;
}

export const isSameClock = (a: Clock, b: Clock) =>
  a.seconds === b.seconds && a.since === b.since && a.speed === b.speed;

/** Follows a clock for one window, which must look often. The time of day alone does not prove that anyone saw. */
export class Witness {
  private last?: Sighting & { at: number };

  look(clock: Clock, hidden = false): Sighting {
    const [at, last] = [Date.now(), this.last];
    const same = last && isSameClock(last.clock, clock) && clock.since !== null;
    this.last =
      same && (hidden || last.lost || Math.abs(at - last.at) > silenceMillis)
        ? { ...last, lost: true }
        : { at, clock, seconds: secondsOf(clock), lost: false };
    return this.last;
  }
}
