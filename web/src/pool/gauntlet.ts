import type { GauntletReport } from "../engine/service.gen";
import type { Question } from "../engine/types";
import type { Shell } from "../shell/shell";
import { runSeries, type Watching } from "./pool";

export type {
  GauntletLine,
  GauntletLoss as Loss,
  GauntletReport,
} from "../engine/service.gen";

export type Gauntlet = Question<"series.openGauntlet">;

/** Plays a gauntlet on as many workers as the device can spare. */
export function playGauntlet(
  shell: Shell,
  gauntlet: Gauntlet,
  watching: Watching<GauntletReport> = {},
): Promise<GauntletReport> {
  return runSeries(shell, (engine) => engine.call("series.openGauntlet", gauntlet), watching);
}
