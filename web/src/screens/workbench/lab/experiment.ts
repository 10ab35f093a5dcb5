import { signal } from "@preact/signals";
import type { Engine } from "../../../engine/engine";
import type { TrialFinding } from "../../../engine/service.gen";
import type { Answer, Pick, Question } from "../../../engine/types";
import { runSeries, withEngines } from "../../../pool/pool";
import { freshSeed, settingsIn } from "../../../roster/links";
import type { Shell } from "../../../shell/shell";
import { messageOf } from "../../../ui/errors";
import { Workbench } from "../state/workbench";

export type Opener = "series.openTune" | "series.openCounter" | "series.openTeams";

interface Run<M extends Opener> {
  asked: Question<M>;
  state: "playing" | "done" | "cancelled" | "refused";
  /** From 0 to 1. */
  progress: number;
  timeLeft?: string;
  problem?: string;
  report?: Answer<M>;
  /** From a few recorded matches. Without them, a bot that only throws would just look weak. */
  faults?: TrialFinding[];
}

const triesJava = ({ bot, target = [], squad = [] }: { bot?: Pick; target?: Pick[]; squad?: Pick[] }) =>
  [bot, ...target, ...squad].some((pick) => pick?.source !== undefined);

/** One of the lab's runs and its result, which outlast its dialog and are dropped with the bot on the bench. */
export class Experiment<M extends Opener, Choices> {
  readonly run = signal<Run<M> | undefined>(undefined);
  /** What the user has changed in its form. */
  readonly choices = signal<Partial<Choices>>({});
  private running?: AbortController;

  constructor(
    private readonly shell: Shell,
    private readonly opener: M,
  ) {
    shell.get(Workbench).bench.onLeave(() => {
      this.cancel();
      this.running = this.run.value = undefined;
      this.choices.value = {};
    });
  }

  choose(changes: Partial<Choices>): void {
    this.choices.value = { ...this.choices.peek(), ...changes };
  }

  cancel(): void {
    this.running?.abort();
  }

  /** The game and settings of the workbench's Set up. */
  terms() {
    const { bench, trials } = this.shell.get(Workbench);
    const game = bench.game.value;
    const { first: _, ...settings } = settingsIn(this.shell.catalog, game, trials.matchup.value);
    return { game, settings };
  }

  /** Whether the result is still that of a question. */
  answers(question: Question<M>): boolean {
    const asked = this.run.value?.asked;
    return JSON.stringify({ ...asked, seed: "" }) === JSON.stringify({ ...question, ...this.terms(), seed: "" });
  }

  /** Each start has a seed of its own, so that a second one is a second opinion. */
  async start(question: Question<M>): Promise<void> {
    this.cancel();
    const running = new AbortController();
    this.running = running;
    const asked = { ...question, ...this.terms(), seed: freshSeed() };
    let now: Run<M> = { asked, state: "playing", progress: 0 };
    const update = (changes: Partial<Run<M>>) => {
      now = { ...now, ...changes };
      if (this.running === running) this.run.value = now;
    };
    update({});
    const open = (engine: Engine) => engine.call(this.opener, asked);
    const findFaults = async (engine: Engine) => {
      await open(engine);
      update({ faults: await engine.call("series.faults", null) });
    };
    try {
      await Promise.all([
        runSeries<Answer<M>>(this.shell, open, {
          signal: running.signal,
          onProgress: ({ played, needed, ...rest }) => update({ progress: played / needed, ...rest }),
        }),
        triesJava(question as Question<Opener>) && withEngines(this.shell, 1, running.signal, findFaults),
      ]);
      update({ state: "done" });
    } catch (cause) {
      update(running.signal.aborted ? { state: "cancelled" } : { state: "refused", problem: messageOf(cause) });
      running.abort();
    }
  }
}
