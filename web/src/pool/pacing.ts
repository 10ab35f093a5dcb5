// How long work is fitted to the device, and how long it has still to go.

/** `needed` can grow until the first match of every pairing has been played. */
export interface Count {
  played: number;
  needed: number;
}

/** What an engine can grow to while it plays the hungriest bots. */
const engineMegabytes = 170;

/**
 * How many engines play at once. A core is left for the page where there are some to spare, and with the dealer and
 * the page's own they stay within a quarter of the memory. A browser that does not tell its gigabytes is taken to have 4.
 */
export function playerCount(cores: number, gigabytes = 4): number {
  const room = Math.floor((gigabytes * 1024) / 4 / engineMegabytes) - 2;
  return Math.max(1, Math.min(cores <= 4 ? cores : cores - 1, room, 8));
}

/** Sizes pieces of work so that each takes about so long, whatever the bots and the machine. */
export class Pace {
  size = 1;

  constructor(private readonly millis: number) {}

  async time<T>(work: Promise<T>): Promise<T> {
    const start = performance.now();
    const result = await work;
    const growth = Math.min(4, this.millis / (performance.now() - start));
    this.size = Math.min(100_000, Math.ceil(this.size * growth));
    return result;
  }
}

/** Spaces reports out. A large table takes a while to add up, so it is asked for less often. */
export class Throttle {
  private next = 0;

  get due(): boolean {
    return performance.now() >= this.next;
  }

  async run<T>(work: () => Promise<T>): Promise<T> {
    const start = performance.now();
    this.next = Number.POSITIVE_INFINITY;
    const result = await work();
    this.next = performance.now() + Math.max(250, 10 * (performance.now() - start));
    return result;
  }
}

/** The first seconds say too little about the pace. */
const settlingMillis = 3000;

/** Starts a clock, and gives a function that tells the time left at the pace so far. */
export function countdown(now = () => performance.now()): (count: Count) => string | undefined {
  const start = now();
  return ({ played, needed }) => {
    const millis = now() - start;
    if (millis < settlingMillis || played === 0 || played >= needed) return undefined;
    return `about ${roughly((millis / 1000) * (needed / played - 1))} left`;
  };
}

function roughly(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds / 5) * 5} seconds`;
  if (seconds < 90 * 60) return `${Math.round(seconds / 60)} minutes`;
  return seconds < 48 * 3600 ? `${Math.round(seconds / 3600)} hours` : `${Math.round(seconds / 86400)} days`;
}
