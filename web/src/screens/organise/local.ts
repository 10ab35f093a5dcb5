import { signal } from "@preact/signals";
import { Cancelled, type Engine } from "../../engine/engine";
import type { ContestProgress, ContestView } from "../../engine/service.gen";
import { countdown, Pace } from "../../pool/pacing";
import { playersHere, withEngines } from "../../pool/pool";
import { isConflict, newId, StoredLeagues, whyUnsaved } from "../../saved/events";
import type { Params } from "../../shell/address";
import type { Shell } from "../../shell/shell";
import { messageOf } from "../../ui/errors";
import { countOf } from "../../ui/words";
import { OpenContest, type Opened, opened, type Steps } from "./contest";

/** Each piece of work ends in a stored step and a new table, so pieces are longer than a plain league's. */
const pieceMillis = 400;

/** A league that this browser keeps, and plays. */
export class LocalLeague extends OpenContest {
  readonly place: Params;
  /** Why the latest steps are in memory only, if they are. */
  readonly unsaved = signal<string>();
  readonly timeLeft = signal<string>();
  /** Why the waiting pairings are not being played, if they are not. */
  readonly halted = signal<string>();

  private readonly stored: StoredLeagues;
  private playing?: AbortController;

  private constructor(
    private readonly shell: Shell,
    private readonly id: string,
    contest: Opened,
    private saved: number,
  ) {
    super(contest);
    [this.place, this.stored] = [{ league: id }, shell.get(StoredLeagues)];
  }

  /** Starts keeping a league that this browser does not have yet. */
  static async adopt(shell: Shell, contest: Opened): Promise<LocalLeague> {
    const league = new LocalLeague(shell, newId(), contest, 0);
    await league.saveAgain();
    league.play();
    // Asks the browser not to clear the league away between lessons.
    void navigator.storage?.persist?.().catch(() => false);
    return league;
  }

  static async resume(shell: Shell, id: string): Promise<LocalLeague> {
    const lines = await shell.get(StoredLeagues).linesOf(id);
    if (lines.length === 0)
      throw new Error("That league is not saved in this browser. Open its exported file instead.");
    const league = new LocalLeague(shell, id, await opened(shell.newEngine(), lines), lines.length);
    league.play();
    return league;
  }

  async do<Name extends keyof Steps>(name: Name, details: Steps[Name]): Promise<void> {
    await this.inTurn(async () => {
      if (!(await this.accept(await this.call("contest.do", { do: name, with: details }))))
        throw new Error("Another tab changed the league first, so this step was not taken. This tab has caught up.");
    }).finally(() => this.play());
  }

  async discard(): Promise<void> {
    this.close();
    await this.stored.discard(this.id);
  }

  override close(): void {
    super.close();
    this.playing?.abort();
  }

  saveAgain(): Promise<unknown> {
    return this.inTurn(() => this.accept({ lines: [], view: this.latest }));
  }

  pause(): void {
    this.playing?.abort();
    this.playing = undefined;
    this.halted.value = "Paused.";
  }

  /** Plays whatever is waiting, unless that is under way. */
  play(): void {
    if (this.playing || this.closing.signal.aborted) return;
    this.halted.value = undefined;
    if (this.latest.waiting === 0) return;
    const run = new AbortController();
    this.playing = run;
    withEngines(this.shell, playersHere(), run.signal, async (first, others) => {
      while (this.latest.waiting > 0) await this.playWaiting([first, ...others], run.signal);
    })
      .catch((cause: unknown) => {
        if (!(cause instanceof Cancelled)) this.halted.value = messageOf(cause);
      })
      .finally(() => {
        if (this.playing !== run) return;
        this.playing = undefined;
        this.timeLeft.value = undefined;
      });
  }

  private async playWaiting(players: Engine[], stopped: AbortSignal): Promise<void> {
    const waiting = await this.ask("contest.waiting", null);
    const [count, timeLeft] = [{ played: 0, needed: waiting.length }, countdown()];
    const work = async (player: Engine) => {
      for (const pace = new Pace(pieceMillis); waiting.length > 0; ) {
        const pairings = waiting.splice(0, Math.min(pace.size, Math.ceil(waiting.length / players.length)));
        const job = await this.ask("contest.job", pairings);
        if (stopped.aborted) throw new Cancelled("Cancelled.");
        const played = await pace.time(player.call("contest.play", job));
        await this.inTurn(async () => this.accept(await this.call("contest.take", played), true));
        count.played += pairings.length;
        this.timeLeft.value = timeLeft(count);
      }
    };
    await Promise.all(players.map(work));
  }

  /** Stores new lines, then shows them. It is false if another tab's steps have taken their place. */
  private async accept({ lines, view }: ContestProgress, played = false): Promise<boolean> {
    for (const line of lines) this.lines.push(line);
    try {
      const label = {
        id: this.id,
        title: view.title,
        rehearsal: false,
        savedAt: Date.now(),
        progress: progressOf(view),
      };
      await this.stored.append(label, this.saved, this.lines.slice(this.saved));
      [this.saved, this.unsaved.value] = [this.lines.length, undefined];
    } catch (cause) {
      if (isConflict(cause)) return this.catchUp();
      this.unsaved.value = whyUnsaved(cause);
    }
    this.show(view, played);
    return true;
  }

  private async catchUp(): Promise<false> {
    const lines = await this.stored.linesOf(this.id);
    this.show(await this.call("contest.resume", { lines }));
    this.lines.length = 0;
    for (const line of lines) this.lines.push(line);
    [this.saved, this.unsaved.value] = [lines.length, undefined];
    return false;
  }
}

function progressOf({ entrants, standings }: ContestView): string {
  return [countOf(entrants.length, "entrant"), standings.label].filter(Boolean).join(", ");
}
