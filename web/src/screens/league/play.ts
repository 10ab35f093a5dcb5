import type { Line } from "../../engine/types";
import { type League, type LeagueReport, playLeague } from "../../pool/league";
import { type Watching, withEngines } from "../../pool/pool";
import { picksIn } from "../../results/Entrants";
import { Run } from "../../results/run";
import type { Params } from "../../shell/address";

declare module "../../engine/types" {
  interface Methods {
    "league.faults": { params: League; result: Finding[] };
  }
}

/** A Java entrant's first fault in a few recorded duels. */
export interface Finding extends Line {
  turn: number;
}

export interface Played {
  report: LeagueReport;
  faults: Finding[];
}

export class LeagueRun extends Run<League, Played> {
  readonly path = "/league";
  protected readonly link = {
    title: "A league",
    usual: { bots: this.shell.catalog.builtIns.rocket.map(({ name }) => name).join(), rules: "standard", duels: "" },
    optional: ["everyDuel"],
  };

  protected read({ bots = "", rules = "", seed = "", duels = "", everyDuel }: Params): League {
    return { entrants: picksIn(this.shell, "rocket", bots), rules, seed, duels, everyDuel: everyDuel === "on" };
  }

  /** Plays the league, and beside it tries the Java entrants for faults. */
  protected async play(league: League, { onProgress, ...watching }: Watching<Played>): Promise<Played> {
    let faults: Finding[] = [];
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
