import { signal } from "@preact/signals";
import type {
  TournamentOrder as Order,
  RosterSchoolPicks,
  TournamentReport,
  TournamentResult,
} from "../../engine/service.gen";
import type { Pair } from "../../engine/types";
import { countdown, Pace, Throttle } from "../../pool/pacing";
import { type Watching, withEngines } from "../../pool/pool";
import { picksIn } from "../../results/Entrants";
import { Run } from "../../results/run";
import { settingsIn, usualSettings } from "../../roster/links";
import type { Params } from "../../shell/address";

export type { Order };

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
    // The schedule says who starts.
    optional: Object.keys(usualSettings(this.shell.catalog, "digiwar")).filter((name) => name !== "first"),
  };
  /** The two schools whose fights are listed. */
  readonly chosen = signal<Pair<string> | undefined>(undefined);

  protected read(params: Params): Order {
    const { schools: size = "", legs = "", mine = "", seed = "" } = params;
    const schools = mine ? [{ name: "My school", digimons: picksIn(this.shell, "digiwar", mine) }] : [];
    return { schools, size, legs, seed, settings: settingsIn(this.shell.catalog, "digiwar", params) };
  }

  /** Plays it through with automatic picks, on a worker of its own. */
  protected play(order: Order, { signal, onAccepted, onProgress }: Watching<Played>): Promise<Played> {
    return withEngines(this.shell, 1, signal, async (engine) => {
      const schools = await engine.call("tournament.start", order);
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
