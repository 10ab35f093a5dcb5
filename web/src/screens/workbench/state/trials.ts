import { batch, computed, signal } from "@preact/signals";
import { Cancelled, type Engine } from "../../../engine/engine";
import type { Answer, Fault, Match, Matchup, Method, Pick, Question } from "../../../engine/types";
import { gameOf } from "../../../games/games";
import { pickOf } from "../../../library/format";
import type { Library } from "../../../library/library";
import type { Params } from "../../../shell/address";
import type { Shell } from "../../../shell/shell";
import { Playback } from "../../../viewer/playback";
import type { Summary } from "../methods";
import type { Bench } from "./bench";
import type { EditorControl } from "./editor";
import { matchOf, sideOf, spelledOut } from "./matchup";

export interface Trial {
  match: Match;
  summary: Summary;
  /** The user's bot as it was when it played, and its side. */
  bot: Pick;
  side: number;
  /** What plays it again. */
  matchup: Matchup;
}

/** Students' code runs here, so that it can be stopped and never holds up the checking. */
class Runner {
  private calls = 0;

  constructor(private readonly engine: Engine) {}

  call<M extends Method>(method: M, params: Question<M>): Promise<Answer<M>> {
    this.calls++;
    return this.engine.call(method, params).finally(() => this.calls--);
  }

  /** An idle worker is kept, as a new one is slow to start. */
  interrupt(): void {
    if (this.calls > 0) this.engine.stop();
  }

  close(): void {
    this.engine.stop();
  }
}

const isMine = (fault: Fault, side: number, { bot, side: mine }: Trial) =>
  side === mine && (fault.file === undefined || fault.file === bot.name);

/** The match beside the editor: how it is set up, and playing it again. */
export class Trials {
  readonly matchup = signal<Params>({});
  readonly trial = signal<Trial | undefined>(undefined);
  readonly running = signal(false);
  /** "match", or the id of the tool that stands in its place. */
  readonly view = signal("match");
  readonly playback = new Playback();
  /** The turn at which the user stopped the match, if they did. */
  readonly lookingAt = signal<number | undefined>(undefined);
  readonly runner: Runner;
  /** The faults of the user's bot in the match on screen. */
  readonly faults = computed(() => {
    const played = this.trial.value;
    return (played?.match.story.turns ?? []).flatMap((chapter, turn) =>
      chapter.lines.flatMap(({ fault, side }) =>
        fault && played && isMine(fault, side, played) ? { fault, turn } : [],
      ),
    );
  });

  private newest = 0;

  constructor(
    private readonly shell: Shell,
    private readonly library: Library,
    private readonly bench: Bench,
    private readonly editor: EditorControl,
  ) {
    this.runner = new Runner(shell.newEngine());
    this.playback.onMove = (turn) => {
      this.lookingAt.value = turn;
    };
  }

  /** The bot on the bench, as it is entered in a match. */
  entrant(): Pick {
    const label = this.bench.saved.peek()?.label;
    return { ...pickOf(this.bench.draft.peek()), ...(label && { label }) };
  }

  stop(): void {
    this.newest++;
    this.running.value = false;
    this.runner.interrupt();
  }

  close(): void {
    this.stop();
    this.runner.close();
    this.trial.value = undefined;
  }

  /** Runs students' code in place of any that is running. Gives nothing if it is stopped, or fails and says why. */
  async think<T>(work: (runner: Runner, isWanted: () => boolean) => Promise<T>): Promise<T | undefined> {
    this.stop();
    const request = this.newest;
    const isWanted = () => request === this.newest;
    this.running.value = true;
    try {
      const result = await work(this.runner, isWanted);
      return isWanted() ? result : undefined;
    } catch (cause) {
      if (isWanted() && !(cause instanceof Cancelled)) this.shell.notices.complain(cause);
      return undefined;
    } finally {
      if (isWanted()) this.running.value = false;
    }
  }

  /** Plays the bot as it now stands, unless it has errors, and reports whether it did. */
  async play(turn?: number): Promise<boolean> {
    const played = await this.think(async (runner, isWanted) => {
      if (!(await this.bench.isSound()) || !isWanted()) return false;
      const [bot, matchup] = [this.entrant(), spelledOut(this.library, this.matchup.peek())];
      const asked = matchOf(this.shell.catalog, gameOf(this.bench.game.peek()), bot, matchup);
      const match = await runner.call("match.play", asked);
      const summary = await runner.call("match.summary", { record: match.record });
      if (!isWanted()) return false;
      batch(() => {
        this.trial.value = { match, matchup: asked, summary, bot, side: sideOf(matchup) };
        // Nobody sees a match that is under a tool, so it waits at its start.
        const pausedAt = turn ?? (this.view.peek() === "match" ? undefined : 0);
        this.playback.load(match.story, pausedAt);
        this.lookingAt.value = pausedAt === undefined ? undefined : this.playback.turn.peek();
      });
      return true;
    });
    return played ?? false;
  }

  /** As `play`, for when the match on screen is no longer the one that is set up, and must go either way. */
  async playAfresh(turn?: number): Promise<boolean> {
    const playing = this.play(turn);
    const request = this.newest;
    const played = await playing;
    if (!played && request === this.newest) this.trial.value = undefined;
    return played;
  }

  /** What Run does: the same opponent and seed, back at the same turn. */
  async rerun(): Promise<void> {
    this.shell.notices.clearProblems();
    const { key } = this.bench.opened.peek();
    this.view.value = "match";
    if (await this.play(this.lookingAt.peek() || undefined)) {
      void this.bench.keepVersion();
      this.reveal();
    } else if (this.bench.opened.peek().key === key) await this.showFirstProblem();
  }

  /** On a narrow screen the match is below the editor. */
  reveal(): void {
    document.querySelector(".bench-arena")?.scrollIntoView({ block: "nearest" });
  }

  /** Reports whether anything keeps the bot from playing. */
  async showFirstProblem(): Promise<boolean> {
    const [problem] = (await this.bench.check()).problems;
    if (problem) this.editor.goTo(problem);
    return !(await this.bench.isSound());
  }

  /** Shows another match, playing or paused at a turn. */
  changeMatchup(next: Params, turn?: number): Promise<void> {
    this.view.value = "match";
    return this.setUp(next, turn);
  }

  /** As `changeMatchup`, but a tool in the match's place stays there. */
  async setUp(next: Params, turn?: number): Promise<void> {
    this.shell.notices.clearProblems();
    this.matchup.value = next;
    if (!(await this.playAfresh(turn))) await this.showFirstProblem();
  }

  /** Goes to a fault's line, or to where edits since the match have moved that line. */
  readonly showFault = (fault: Fault, _turn: number, side: number): void => {
    const played = this.trial.peek();
    const { line } = fault;
    if (!played || !line || !isMine(fault, side, played)) return;
    const text = played.bot.source?.split("\n")[line - 1];
    const lines = this.bench.draft.peek().source.split("\n");
    const alike = lines.flatMap((candidate, index) => (candidate === text ? index + 1 : []));
    this.editor.goTo({ line: alike.sort((a, b) => Math.abs(a - line) - Math.abs(b - line))[0] ?? line });
  };
}
