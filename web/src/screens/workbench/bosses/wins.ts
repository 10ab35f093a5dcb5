import type { Gauntlet, GauntletReport } from "../../../pool/gauntlet";
import type { Workbench } from "../state/workbench";

/** Judges a finished gauntlet against any bosses in it, and keeps each win with the bot on the bench. */
export async function keepWins(workbench: Workbench, gauntlet: Gauntlet, report: GauntletReport, signal: AbortSignal) {
  const { bench, library, shell } = workbench;
  const results = await shell.engine.call("bosses.judge", { ...gauntlet, report });
  // By now another bot may be on the bench.
  signal.throwIfAborted();
  for (const { verdict, ...win } of results) if (verdict === "beaten") library.recordWin(bench.adopt(), win);
  return results;
}
