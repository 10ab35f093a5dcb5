import type { League, LeagueReport, TrialFinding } from "../../engine/service.gen";
import { playLeague } from "../../pool/league";
import { type Watching, withEngines } from "../../pool/pool";
import { picksIn } from "../../results/Entrants";
import { Run } from "../../results/run";
import { settingsIn } from "../../roster/links";
import type { Params } from "../../shell/address";

const game = "rocket";

export interface Played {
  report: LeagueReport;
  faults: TrialFinding[];
}

export class LeagueRun extends Run<League, Played> {
  readonly path = "/league";
  protected readonly link = {
    title: "A league",
    usual: {
      bots: this.shell.catalog.builtIns[game]?.map(({ name }) => name).join() ?? "",
      rules: "standard",
      duels: "",
    },
    optional: ["everyDuel"],
  };

  protected read(params: Params): League {
    const { bots = "", seed = "", duels, everyDuel } = params;
    const [entrants, settings] = [picksIn(this.shell, game, bots), settingsIn(this.shell.catalog, game, params)];
    return { game, entrants, settings, seed, duels, everyDuel: everyDuel === "on" };
  }

  /** Plays the league, and beside it tries the Java entrants for faults. */
  protected async play(league: League, { onProgress, ...watching }: Watching<Played>): Promise<Played> {
    let faults: TrialFinding[] = [];
    const tryEntrants = async () => {
      if (!league.entrants?.some(({ source }) => source !== undefined)) return;
      await withEngines(this.shell, 1, watching.signal, async (engine) => {
        await engine.call("series.openLeague", league);
        faults = await engine.call("series.faults", null);
      });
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
