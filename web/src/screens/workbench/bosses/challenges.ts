import { signal } from "@preact/signals";
import type { Answer } from "../../../engine/types";
import { type Gauntlet, type GauntletReport, type Loss, playGauntlet } from "../../../pool/gauntlet";
import { freshSeed, usualSettings } from "../../../roster/links";
import type { Shell } from "../../../shell/shell";
import { Workbench } from "../state/workbench";
import { keepWins } from "./wins";

export const SEEDS = 100;

export interface Challenge {
  boss: string;
  /** The bot's code as it was played. */
  source: string;
  /** From 0 to 1. */
  progress: number;
  outcome?: { report: GauntletReport; result: Answer<"bosses.judge">[number] };
}

/** The latest gauntlet against a boss. It outlasts a look at one of its matches. */
export class Challenges {
  readonly latest = signal<Challenge | undefined>(undefined);
  private readonly workbench: Workbench;
  private running?: AbortController;

  constructor(private readonly shell: Shell) {
    this.workbench = shell.get(Workbench);
    this.workbench.bench.onLeave(() => this.cancel());
  }

  cancel(): void {
    this.running?.abort();
    this.latest.value = undefined;
  }

  /** It plays under the game's usual settings, whatever the set-up. */
  async challenge(boss: string): Promise<void> {
    const { bench, trials } = this.workbench;
    this.shell.notices.clearProblems();
    if (await trials.showFirstProblem()) return;
    this.cancel();
    this.running = new AbortController();
    const { signal } = this.running;
    const { source } = bench.draft.peek();
    const show = (rest: Omit<Challenge, "boss" | "source">) => {
      if (!signal.aborted) this.latest.value = { boss, source, ...rest };
    };
    show({ progress: 0 });
    void bench.keepVersion();
    // A gauntlet keeps no faults, so one recorded match shows them under the editor.
    void trials.setUp(this.matchupWith(boss));
    const [game, bot] = [bench.game.peek(), trials.entrant()];
    const gauntlet: Gauntlet = { game, bot, opponents: [{ name: boss }], seed: freshSeed(), seeds: SEEDS };
    try {
      const report = await playGauntlet(this.shell, gauntlet, {
        signal,
        onProgress: ({ played, needed }) => show({ progress: played / Math.max(1, needed) }),
      });
      const [result] = await keepWins(this.workbench, gauntlet, report, signal);
      if (result) show({ progress: 1, outcome: { report, result } });
    } catch (cause) {
      if (signal.aborted) return;
      this.cancel();
      this.shell.notices.complain(cause);
    }
  }

  /** Shows one of a challenge's matches, or else a new one. */
  watch(boss: string, played?: Loss): void {
    void this.workbench.trials.changeMatchup(this.matchupWith(boss, played));
  }

  private matchupWith(boss: string, played?: Loss) {
    const settings = usualSettings(this.shell.catalog, this.workbench.bench.game.peek());
    return { ...settings, vs: boss, side: String(played?.side ?? 0), seed: String(played?.seed ?? freshSeed()) };
  }
}
