import type { LeagueReport } from "../engine/service.gen";
import type { Question } from "../engine/types";
import type { Shell } from "../shell/shell";
import { runSeries, type Watching } from "./pool";

export type { LeagueReport, LeagueStanding } from "../engine/service.gen";

/** Plays a league on as many workers as the device can spare. */
export function playLeague(
  shell: Shell,
  league: Question<"series.openLeague">,
  watching: Watching<LeagueReport> = {},
): Promise<LeagueReport> {
  return runSeries(shell, (engine) => engine.call("series.openLeague", league), watching);
}
