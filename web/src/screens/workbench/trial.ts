// The match beside the editor: how it is set up, and playing it again.
import { batch, computed, signal } from "@preact/signals";
import type { Params } from "../../app/router";
import { Cancelled, Engine } from "../../engine/engine";
import type { Fault, Fight, Match, Pick } from "../../engine/types";
import { pickOf } from "../../library/format";
import { clearProblems, complain } from "../../ui/notices";
import { Playback } from "../../viewer/playback";
import { check, draft, game, keepThisVersion, opened } from "./bench";
import { games, sideOf } from "./games";
import type { Summary } from "./methods";

export interface Trial {
  match: Match;
  summary: Summary;
  /** The user's bot as it was when it played, and its side. */
  bot: Pick;
  side: number;
  fight?: Fight;
}

export const matchup = signal<Params>({});
export const trial = signal<Trial | undefined>(undefined);
export const running = signal(false);
export const view = signal<"match" | "gauntlet">("match");
export const playback = new Playback();
/** The turn at which the user stopped the match, if they did. */
export const lookingAt = signal<number | undefined>(undefined);
/** A place in the source for the editor to go to. */
export const goingTo = signal<{ line: number; column?: number } | undefined>(undefined);

playback.onMove = (turn) => {
  lookingAt.value = turn;
};

/** Students' code runs here, so that it can be stopped and never holds up the checking. */
export const runner = new Engine();
let newest = 0;
let calls = 0;

/** Counts the calls that are out, so that the runner is only restarted when it is at work. */
export function onRunner<T>(work: Promise<T>): Promise<T> {
  calls++;
  return work.finally(() => calls--);
}

export function stop(): void {
  newest++;
  running.value = false;
  if (calls > 0) runner.stop();
}

/** Plays the bot as it now stands, unless it does not compile, and reports whether it did. */
export async function play(turn?: number): Promise<boolean> {
  stop();
  const request = newest;
  running.value = true;
  try {
    if ((await check()).problems.length > 0 || request !== newest) return false;
    const [bot, side] = [pickOf(draft.peek()), sideOf(matchup.peek())];
    const played = await onRunner(games[game.peek()].play(runner, bot, matchup.peek()));
    const summary = await runner.call("match.summary", { record: played.match.record });
    if (request !== newest) return false;
    batch(() => {
      trial.value = { ...played, summary, bot, side };
      playback.load(played.match.story, turn);
      lookingAt.value = turn === undefined ? undefined : playback.turn.peek();
    });
    return true;
  } catch (cause) {
    if (request === newest && !(cause instanceof Cancelled)) complain(cause);
    return false;
  } finally {
    if (request === newest) running.value = false;
  }
}

/** What Run does: the same opponent and seed, back at the same turn. */
export async function rerun(): Promise<void> {
  clearProblems();
  const { key } = opened.peek();
  if (await play(lookingAt.peek() || undefined)) {
    view.value = "match";
    void keepThisVersion();
    document.querySelector(".bench-arena")?.scrollIntoView({ block: "nearest" });
  } else if (opened.peek().key === key) await showFirstProblem();
}

export async function showFirstProblem(): Promise<boolean> {
  const [problem] = (await check()).problems;
  if (problem) goingTo.value = { ...problem };
  return problem !== undefined;
}

export async function changeMatchup(next: Params): Promise<void> {
  clearProblems();
  batch(() => {
    matchup.value = next;
    view.value = "match";
  });
  if (!(await play())) await showFirstProblem();
}

const isMine = (fault: Fault, side: number, { bot, side: mine }: Trial) =>
  side === mine && (fault.file === undefined || fault.file === bot.name);

/** The faults of the user's bot in the match on screen. */
export const faults = computed(() => {
  const played = trial.value;
  return (played?.match.story.turns ?? []).flatMap((chapter, turn) =>
    chapter.lines.flatMap(({ fault, side }) => (fault && played && isMine(fault, side, played) ? { fault, turn } : [])),
  );
});

/** Goes to a fault's line, or to where edits since the match have moved that line. */
export function showFault(fault: Fault, _turn: number, side: number): void {
  const played = trial.peek();
  const { line } = fault;
  if (!played || !line || !isMine(fault, side, played)) return;
  const text = played.bot.source?.split("\n")[line - 1];
  const lines = draft.peek().source.split("\n");
  const alike = lines.flatMap((candidate, index) => (candidate === text ? index + 1 : []));
  goingTo.value = { line: alike.sort((a, b) => Math.abs(a - line) - Math.abs(b - line))[0] ?? line };
}
