// The gauntlet's run and its result, which outlast a look at one of its matches.
import { signal } from "@preact/signals";
import type { Params } from "../../../app/router";
import type { Pick } from "../../../engine/types";
import { pickOf, type Version } from "../../../library/format";
import { type GauntletReport, type Loss, runGauntlet } from "../../../pool/gauntlet";
import { pickToText } from "../../../roster/picks";
import { clearProblems, complain } from "../../../ui/notices";
import { draft, game, keepThisVersion, opened } from "../bench";
import { games } from "../games";
import { changeMatchup, lookingAt, matchup, play, showFirstProblem, trial } from "../trial";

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
  report?: GauntletReport;
}

const usualChoices: Choices = { seeds: 50 };

export const choices = signal(usualChoices);
export const measurement = signal<Measurement | undefined>(undefined);

let running: AbortController | undefined;

export const cancel = () => running?.abort();

let openedKey = 0;
opened.subscribe(({ key }) => {
  if (key === openedKey) return;
  openedKey = key;
  cancel();
  running = undefined;
  measurement.value = undefined;
  choices.value = usualChoices;
});

export async function measure(opponents: Pick[], old?: Version): Promise<void> {
  clearProblems();
  if (await showFirstProblem()) return;
  cancel();
  const run = new AbortController();
  running = run;
  const [bot, params] = [draft.peek(), matchup.peek()];
  let now: Measurement = { source: bot.source, matchup: params, opponents, old, state: "playing", progress: 0 };
  const update = (changes: Partial<Measurement>) => {
    now = { ...now, ...changes };
    if (running === run) measurement.value = now;
  };
  update({});
  void keepThisVersion();
  // The gauntlet keeps no faults, so without one recorded match a bot that only throws would just look weak.
  if (trial.peek()?.bot.source !== bot.source) void play(lookingAt.peek() ?? 0);
  try {
    const { rules, seed = "" } = params;
    const settings = games[game.peek()].settings?.(params);
    const report = await runGauntlet(
      {
        game: game.peek(),
        bot: pickOf(bot),
        old: old && pickOf(old),
        opponents,
        rules,
        settings,
        seed,
        seeds: choices.peek().seeds,
      },
      {
        signal: run.signal,
        onProgress: ({ played, needed, report }) => update({ progress: played / Math.max(1, needed), report }),
      },
    );
    update({ state: "done", report });
  } catch (cause) {
    update({ state: "cancelled" });
    if (!run.signal.aborted) complain(cause);
  }
}

export function watchLoss({ matchup, opponents }: Measurement, { opponent, side, seed }: Loss): void {
  const { vs2: _, partner: __, ...rest } = matchup;
  void changeMatchup({ ...rest, vs: pickToText(opponents[opponent] as Pick), side: String(side), seed: String(seed) });
}
