import { signal } from "@preact/signals";
import type { Pick } from "../../../engine/types";
import { pickOf, type Version } from "../../../library/format";
import { type Gauntlet, type GauntletReport, type Loss, playGauntlet } from "../../../pool/gauntlet";
import { settingsIn } from "../../../roster/links";
import type { Params } from "../../../shell/address";
import type { Shell } from "../../../shell/shell";
import { keepWins } from "../bosses/wins";
import { playerToText } from "../state/matchup";
import { Workbench } from "../state/workbench";

interface Choices {
  /** The keys of the roster's choices. Without them, every built-in. */
  opponents?: string[];
  /** The number of the version to compare with. */
  version?: number;
  seeds: number;
}

export interface Measurement {
  source: string;
  matchup: Params;
  opponents: Pick[];
  old?: Version;
  state: "playing" | "done" | "cancelled";
  /** From 0 to 1. */
  progress: number;
  timeLeft?: string;
  report?: GauntletReport;
}

const usualChoices: Choices = { seeds: 50 };

/** What of a matchup a gauntlet goes by. It has its own opponents, and plays both sides. */
function termsOf({ vs, vs2, partner, myStats, side, ...terms }: Params): Params {
  return terms;
}

/** The gauntlet's run and its result, which outlast a look at one of its matches. */
export class Measuring {
  readonly choices = signal(usualChoices);
  readonly measurement = signal<Measurement | undefined>(undefined);
  private readonly workbench: Workbench;
  private running?: AbortController;
  /** The seed of the loss that is being watched, which is no change to the set-up. */
  private watchedSeed?: string;

  constructor(private readonly shell: Shell) {
    this.workbench = shell.get(Workbench);
    this.workbench.bench.onLeave(() => {
      this.cancel();
      this.running = undefined;
      this.measurement.value = undefined;
      this.choices.value = usualChoices;
    });
  }

  cancel(): void {
    this.running?.abort();
  }

  /** What is no longer as it was measured, if anything. */
  changedSince({ source, matchup }: Measurement): string | undefined {
    const { bench, trials } = this.workbench;
    if (source !== bench.draft.value.source) return "The bot";
    const [then, now] = [termsOf(matchup), termsOf(trials.matchup.value)];
    const differs = (name: string) => then[name] !== now[name] && !(name === "seed" && now.seed === this.watchedSeed);
    return Object.keys({ ...then, ...now }).some(differs) ? "The set-up" : undefined;
  }

  async measure(opponents: Pick[], old?: Version): Promise<void> {
    const { bench, trials } = this.workbench;
    this.shell.notices.clearProblems();
    if (await trials.showFirstProblem()) return;
    this.cancel();
    const run = new AbortController();
    this.running = run;
    const [game, { source }, matchup] = [bench.game.peek(), bench.draft.peek(), trials.matchup.peek()];
    let now: Measurement = { source, matchup, opponents, old, state: "playing", progress: 0 };
    const update = (changes: Partial<Measurement>) => {
      now = { ...now, ...changes };
      if (this.running === run) this.measurement.value = now;
    };
    update({});
    void bench.keepVersion();
    // The gauntlet keeps no faults, so without one recorded match a bot that only throws would just look weak.
    if (trials.trial.peek()?.bot.source !== source) void trials.play(trials.lookingAt.peek());
    try {
      const gauntlet: Gauntlet = {
        game,
        bot: trials.entrant(),
        old: old && pickOf(old),
        opponents,
        settings: settingsIn(this.shell.catalog, game, matchup),
        seed: matchup.seed ?? "",
        seeds: this.choices.peek().seeds,
      };
      const report = await playGauntlet(this.shell, gauntlet, {
        signal: run.signal,
        onProgress: ({ played, needed, ...rest }) => update({ progress: played / Math.max(1, needed), ...rest }),
      });
      await keepWins(this.workbench, gauntlet, report, run.signal);
      update({ state: "done", report });
    } catch (cause) {
      update({ state: "cancelled" });
      if (!run.signal.aborted) this.shell.notices.complain(cause);
    }
  }

  watchLoss({ matchup, opponents }: Measurement, { opponent, side, seed }: Loss): void {
    const { library, trials } = this.workbench;
    const vs = playerToText(library, opponents[opponent] as Pick);
    this.watchedSeed = String(seed);
    void trials.changeMatchup({ ...termsOf(matchup), vs, side: String(side), seed: this.watchedSeed });
  }
}
