import type { LeagueParams, LeagueReport, TrialFinding } from "../../engine/service.gen";
import { playLeague } from "../../pool/league";
import { type Watching, withEngines } from "../../pool/pool";
import { picksIn } from "../../results/Entrants";
import { Run } from "../../results/run";
import type { Params } from "../../shell/address";

export interface Played {
  report: LeagueReport;
  faults: TrialFinding[];
}

export class LeagueRun extends Run<LeagueParams, Played> {
  readonly path = "/league";
  protected readonly link = {
    title: "A league",
    usual: { bots: this.shell.catalog.builtIns.rocket.map(({ name }) => name).join(), rules: "standard", duels: "" },
    optional: ["everyDuel"],
  };

  protected read({ bots = "", rules = "", seed = "", duels = "", everyDuel }: Params): LeagueParams {
    return {
      entrants: picksIn(this.shell, "rocket", bots),
      rules: rules as LeagueParams["rules"],
      seed,
      duels,
      everyDuel: everyDuel === "on",
    };
  }

  /** Plays the league, and beside it tries the Java entrants for faults. */
  protected async play(league: LeagueParams, { onProgress, ...watching }: Watching<Played>): Promise<Played> {
    let faults: TrialFinding[] = [];
    const tryEntrants = async () => {
      if (league.entrants.some(({ source }) => source !== undefined))
        faults = await withEngines(this.shell, 1, watching.signal, (engine) => engine.call("league.faults", league));
    };
    const [report] = await Promise.all([
      playLeague(this.shell, league, {
        ...watching,
        onProgress: (progress) => onProgress?.({ ...progress, report: { report: progress.report, faults } }),
      }),
      tryEntrants(),
    ]);
    return { report, faults };
  }
}
