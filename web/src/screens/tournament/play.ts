import type { Pair, Pick, Settings } from "../../engine/types";
import { type Count, Pace, Throttle, type Watching, withEngines } from "../../pool/pool";
import type { TournamentReport } from "./report";

declare module "../../engine/types" {
  interface Methods {
    "tournament.demoSchools": { params: null; result: School[] };
    "tournament.open": { params: Tournament; result: unknown };
    "tournament.play": { params: { fights: number }; result: Count & { added: Fought[] } };
    "tournament.report": { params: null; result: TournamentReport };
    "tournament.csv": { params: TournamentReport; result: { standings: string; games: string } };
  }
}

export interface School {
  name: string;
  digimons: Pick[];
}

export interface Tournament {
  schools: School[];
  settings: Settings;
  seed: string;
  legs: number;
}

/** One fight's seed and each school's pick, the active digimon first. */
export interface Fought {
  fight: { seed: number; picks: Pair<Pair<{ digimon: number; points: number[] }>> };
}

export interface Played {
  report: TournamentReport;
  results: Fought[];
}

/** Plays a tournament through with automatic picks, on a worker of its own. */
export function playTournament(tournament: Tournament, { signal, onProgress }: Watching<Played>): Promise<Played> {
  return withEngines(1, signal, async (engine) => {
    await engine.call("tournament.open", tournament);
    const [pace, reports] = [new Pace(150), new Throttle()];
    for (let results: Fought[] = []; ; ) {
      const fights = pace.size;
      const { added, ...count } = await pace.time(engine.call("tournament.play", { fights }));
      results = results.concat(added);
      if (added.length === fights && !reports.due) continue;
      const report = await reports.run(() => engine.call("tournament.report", null));
      onProgress?.({ ...count, report: { report, results } });
      if (!report.next) return { report, results };
    }
  });
}
