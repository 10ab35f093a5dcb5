// Plays a league, a gauntlet or an experiment on several Web Workers. Each opens the same job; one deals out
// chunks and adds up the results, and the others play.
import { Cancelled, type Engine } from "../engine/engine";
import type { SeriesPart } from "../engine/service.gen";
import type { Shell } from "../shell/shell";
import { type Count, countdown, Pace, playerCount, Throttle } from "./pacing";

export interface Progress<Report> extends Count {
  report: Report;
  /** Such as "about 5 minutes left", once that can be told. */
  timeLeft?: string;
}

export interface Watching<Report> {
  /** Aborting ends the workers at once, and rejects with Cancelled. */
  signal?: AbortSignal;
  /** Called once the engine has accepted the entrants and settings. */
  onAccepted?: () => void;
  onProgress?: (progress: Progress<Report>) => void;
}

/** How many engines this device has room to play on at once. */
export function playersHere(): number {
  const { hardwareConcurrency, deviceMemory } = navigator as Navigator & { deviceMemory?: number };
  return playerCount(hardwareConcurrency, deviceMemory);
}

/** Lends out so many engines, and ends them when the work ends or is aborted. */
export async function withEngines<T>(
  shell: Shell,
  count: number,
  signal: AbortSignal | undefined,
  work: (first: Engine, others: Engine[]) => Promise<T>,
): Promise<T> {
  if (signal?.aborted) throw new Cancelled("Cancelled.");
  const first = shell.newEngine();
  const others = Array.from({ length: count - 1 }, () => shell.newEngine());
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

export function runSeries<Report>(
  shell: Shell,
  open: (engine: Engine) => Promise<unknown>,
  { signal, onAccepted, onProgress }: Watching<Report>,
): Promise<Report> {
  return withEngines(shell, 1 + playersHere(), signal, async (dealer, players) => {
    await open(dealer);
    onAccepted?.();
    await Promise.all(players.map(open));
    const timeLeft = countdown();
    let count: Count = { played: 0, needed: 1 };
    const reports = new Throttle();

    async function report(): Promise<Report> {
      const counted = count;
      const result = (await dealer.call("series.report", null)) as Report;
      onProgress?.({ ...counted, timeLeft: timeLeft(counted), report: result });
      return result;
    }

    const idle: (() => void)[] = [];
    async function play(player: Engine): Promise<void> {
      const pace = new Pace(150);
      for (let parts: SeriesPart[] = []; ; ) {
        const { chunk, round, ...counted } = await dealer.call("series.trade", { parts, size: pace.size });
        count = counted;
        if (parts.length > 0) for (const wake of idle.splice(0)) wake();
        if (count.played === count.needed) return;
        if (chunk.length > 0) {
          const reported = onProgress && reports.due && reports.run(report);
          [parts] = await Promise.all([pace.time(player.call("series.play", { chunk, round })), reported]);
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
