// Plays a league or a gauntlet on several Web Workers. Each opens the same job; one deals out
// chunks and adds up the results, and the others play.
import { Cancelled, Engine } from "../engine/engine";

declare module "../engine/types" {
  interface Methods {
    "series.trade": { params: { parts: unknown[]; size: number }; result: Count & { chunk: unknown[] } };
    "series.play": { params: { chunk: unknown[] }; result: unknown[] };
    "series.report": { params: null; result: unknown };
  }
}

/** `needed` can grow until the first match of every pairing has been played. */
export interface Count {
  played: number;
  needed: number;
}

export interface Progress<Report> extends Count {
  report: Report;
}

export interface Watching<Report> {
  /** Aborting ends the workers at once, and rejects with Cancelled. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress<Report>) => void;
}

export interface Estimate {
  mean: number;
  low: number;
  high: number;
}

/** Lends out so many engines, and ends them when the work ends or is aborted. */
export async function withEngines<T>(
  count: number,
  signal: AbortSignal | undefined,
  work: (first: Engine, others: Engine[]) => Promise<T>,
): Promise<T> {
  if (signal?.aborted) throw new Cancelled("Cancelled.");
  const first = new Engine();
  const others = Array.from({ length: count - 1 }, () => new Engine());
  const stop = () => {
    for (const engine of [first, ...others]) engine.stop();
  };
  signal?.addEventListener("abort", stop);
  try {
    return await work(first, others);
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
  }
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

/** A core is left for the page where there are some to spare. Each worker holds its own copy of the engine. */
function playerCount(): number {
  const cores = navigator.hardwareConcurrency || 2;
  return cores <= 4 ? cores : Math.min(cores - 1, 8);
}

export function runSeries<Report>(
  open: (engine: Engine) => Promise<unknown>,
  { signal, onProgress }: Watching<Report>,
): Promise<Report> {
  return withEngines(1 + playerCount(), signal, async (dealer, players) => {
    await Promise.all([dealer, ...players].map(open));
    let count: Count = { played: 0, needed: 1 };
    const reports = new Throttle();

    async function report(): Promise<Report> {
      const counted = count;
      const result = (await dealer.call("series.report", null)) as Report;
      onProgress?.({ ...counted, report: result });
      return result;
    }

    const idle: (() => void)[] = [];
    async function play(player: Engine): Promise<void> {
      const pace = new Pace(150);
      for (let parts: unknown[] = []; ; ) {
        const { chunk, ...counted } = await dealer.call("series.trade", { parts, size: pace.size });
        count = counted;
        if (parts.length > 0) for (const wake of idle.splice(0)) wake();
        if (count.played === count.needed) return;
        if (chunk.length > 0) {
          const reported = onProgress && reports.due && reports.run(report);
          [parts] = await Promise.all([pace.time(player.call("series.play", { chunk })), reported]);
        } else {
          // There may be more to play once the others' opening matches are in.
          parts = [];
          await new Promise<void>((wake) => idle.push(wake));
        }
      }
    }

    await Promise.all(players.map(play));
    return report();
  });
}
