import { signal } from "@preact/signals";
import type { RosterSchoolPicks, TournamentParams, TournamentReport, TournamentResult } from "../../engine/service.gen";
import type { Pair } from "../../engine/types";
import { countdown, Pace, Throttle } from "../../pool/pacing";
import { type Watching, withEngines } from "../../pool/pool";
import { picksIn } from "../../results/Entrants";
import { Run } from "../../results/run";
import { settingsFromParams, settingsToParams } from "../../roster/links";
import type { Params } from "../../shell/address";

/** A tournament as the form asks for it: demo schools make up the number. */
export interface Order extends Omit<TournamentParams, "legs"> {
  size: string;
  legs: string;
}

export interface Played {
  report: TournamentReport;
  schools: RosterSchoolPicks[];
  results: TournamentResult[];
}

export class TournamentRun extends Run<Order, Played> {
  readonly path = "/tournament";
  protected readonly link = {
    title: "A tournament",
    usual: { schools: "4", legs: "2", rules: "standard", mine: "" },
    optional: Object.keys(settingsToParams(this.shell.catalog.settings)),
  };
  /** The two schools whose fights are listed. */
  readonly chosen = signal<Pair<string> | undefined>(undefined);

  protected read(params: Params): Order {
    const { schools: size = "", legs = "", mine = "", seed = "" } = params;
    const schools = mine ? [{ name: "My school", digimons: picksIn(this.shell, "digiwar", mine) }] : [];
    return { schools, size, legs, seed, settings: settingsFromParams(this.shell.catalog, params) };
  }

  /** Plays it through with automatic picks, on a worker of its own. */
  protected play(order: Order, { signal, onAccepted, onProgress }: Watching<Played>): Promise<Played> {
    return withEngines(this.shell, 1, signal, async (engine) => {
      const demoSchools = await engine.call("tournament.demoSchools", null);
      const { size, legs } = order;
      const count = /^\s*\d+\s*$/.test(size) ? Number(size) : 0;
      if (count < 2 || count > demoSchools.length)
        throw new Error(`A tournament needs 2 to ${demoSchools.length} schools, not “${size.slice(0, 20)}”.`);
      if (!/^\d$/.test(legs)) throw new Error(`A tournament has 1 or 2 legs, not “${legs.slice(0, 20)}”.`);
      const schools = [...order.schools, ...demoSchools].slice(0, count);
      await engine.call("tournament.open", { schools, settings: order.settings, seed: order.seed, legs: Number(legs) });
      onAccepted?.();
      const [pace, reports, timeLeft] = [new Pace(150), new Throttle(), countdown()];
      for (let results: TournamentResult[] = []; ; ) {
        const fights = pace.size;
        const { added, ...count } = await pace.time(engine.call("tournament.play", { fights }));
        results = results.concat(added);
        if (added.length === fights && !reports.due) continue;
        const played = { report: await reports.run(() => engine.call("tournament.report", null)), schools, results };
        onProgress?.({ ...count, timeLeft: timeLeft(count), report: played });
        if (!played.report.next) return played;
      }
    });
  }
}
