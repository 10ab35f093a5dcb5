import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { Cancelled, type Engine } from "../../../engine/engine";
import type { DebugAction, DebugProgress, DebugRequest, DebugVariable, DebugView } from "../../../engine/service.gen";
import type { Shell } from "../../../shell/shell";
import { messageOf } from "../../../ui/errors";
import type { Trial } from "../state/trials";
import { Workbench } from "../state/workbench";
import { subjectOf } from "../understand/subject";

/** Written when its turn comes, as it starts from wherever the one before has led. */
type Wish = (from?: DebugView) => DebugRequest;

/** The debugger of the match beside the editor. The engine keeps no place: each request says where it starts. */
export class DebugSession {
  readonly view = signal<DebugView | undefined>(undefined);
  readonly progress = signal<DebugProgress | undefined>(undefined);
  readonly busy = signal(false);
  readonly problem = signal<string | undefined>(undefined);
  readonly breakpoints = signal<readonly number[]>([]);
  /** The paths of the variables that are open, and of the board that lies over the field. */
  readonly open = signal<readonly string[]>([]);
  readonly laid = signal<string | undefined>(undefined);
  /** Whether the code has been edited since the match, so that its lines are no longer the debugger's. */
  readonly outdated = computed(() => {
    const { bench, trials } = this.workbench;
    return trials.trial.value?.bot.source !== bench.draft.value.source;
  });

  private readonly workbench: Workbench;
  private readonly engine: Engine;
  private opened?: { trial: Trial; lines: number[] };
  private wishes: Wish[] = [];
  private dropped = false;
  /** The turn that the timeline was last known to show. */
  private turn?: number;

  constructor(shell: Shell) {
    this.workbench = shell.get(Workbench);
    this.engine = shell.newEngine();
    this.workbench.bench.onLeave(() => {
      this.breakpoints.value = this.open.value = [];
      this.workbench.panel.value = undefined;
    });
  }

  /** Follows the match and its timeline, until the function that it returns is called. */
  start(): () => void {
    const { trials, faultToDebug } = this.workbench;
    if (trials.trial.peek()) trials.playback.seek(trials.playback.turn.peek());
    if (this.outdated.peek() && !trials.running.peek()) void trials.rerun();
    let followed: Trial | undefined;
    const stop = effect(() => {
      const [trial, turn, fault] = [trials.trial.value, trials.lookingAt.value, faultToDebug.value];
      if (!trial || this.outdated.value) return;
      untracked(() => {
        const another = trial !== followed;
        followed = trial;
        if (another) this.view.value = undefined;
        if (fault !== undefined) this.goToTurn("fault", fault);
        else if (another || (turn !== undefined && turn !== this.turn)) this.goToTurn("move", turn ?? 0);
        faultToDebug.value = undefined;
      });
    });
    return () => {
      stop();
      this.cancel();
      this.engine.stop();
      this.opened = this.view.value = this.problem.value = this.laid.value = faultToDebug.value = undefined;
    };
  }

  goToTurn(action: "move" | "fault", turn: number): void {
    this.turn = turn;
    this.workbench.trials.playback.seek(turn);
    this.askInstead(() => ({ action, turn }));
  }

  /** With a path, it follows that variable back. */
  move(action: DebugAction, path?: string): void {
    if (!this.view.peek() || this.outdated.peek()) return;
    this.ask((from) => ({ action, path, at: from?.at, frame: from?.frame, breakpoints: [...this.breakpoints.peek()] }));
  }

  scrub(stop: number): void {
    this.askInstead((from) => ({ action: "stay", at: from && { ...from.at, stop } }));
  }

  showFrame(frame: number): void {
    this.ask((from) => ({ ...stayAt(from), frame }));
  }

  setOpen(path: string, open: boolean): void {
    this.open.value = this.open
      .peek()
      .filter((other) => other !== path)
      .concat(open ? path : []);
    this.ask(stayAt);
  }

  /** A line on which no statement starts stands for the next on which one does. */
  toggleBreakpoint(clicked: number): void {
    const now = this.breakpoints.peek();
    const lines = this.outdated.peek() ? undefined : this.opened?.lines;
    const line = now.includes(clicked) || !lines ? clicked : lines.find((line) => line >= clicked);
    if (line) this.breakpoints.value = now.includes(line) ? now.filter((other) => other !== line) : [...now, line];
  }

  /** What an expression such as `grid[y][x]` holds in a frame, and what each array on the way to it does. */
  async valuesOf(point: string, frame: number): Promise<DebugVariable[]> {
    if (this.busy.peek()) return [];
    const asked = this.engine.call("debug.do", { ...stayAt(this.view.peek()), frame, point });
    return (await asked.catch(() => undefined))?.view?.pointed ?? [];
  }

  cancel(): void {
    this.wishes = [];
    this.dropped = true;
  }

  private askInstead(wish: Wish): void {
    // Quick work is let finish, so that scrubbing shows the moments that it passes.
    this.dropped ||= this.progress.peek() !== undefined;
    this.wishes = [];
    this.ask(wish);
  }

  private ask(wish: Wish): void {
    this.wishes.push(wish);
    if (!this.busy.peek()) void this.work();
  }

  private async work(): Promise<void> {
    this.busy.value = true;
    for (let wish = this.wishes.shift(); wish; wish = this.wishes.shift()) {
      this.dropped = false;
      await this.fulfil(wish).catch((cause: unknown) => {
        this.opened = undefined;
        if (!(cause instanceof Cancelled)) this.problem.value = messageOf(cause);
      });
      this.progress.value = undefined;
    }
    this.busy.value = false;
  }

  private async fulfil(wish: Wish): Promise<void> {
    const { trial: played, playback } = this.workbench.trials;
    const trial = played.peek();
    if (!trial) return;
    if (this.opened?.trial !== trial)
      this.opened = { trial, lines: await this.engine.call("debug.open", subjectOf(trial)) };
    const from = this.view.peek();
    const request = { ...wish(from), open: [...this.open.peek()] };
    if (!request.at && request.turn === undefined) return;
    let answer = await this.engine.call("debug.do", request);
    while (!answer.view && !this.dropped && played.peek() === trial) {
      this.progress.value = answer.progress;
      answer = await this.engine.call("debug.wait", null);
    }
    const { view } = answer;
    if (!view || this.dropped || played.peek() !== trial) return;
    batch(() => {
      this.problem.value = undefined;
      this.view.value = request.since === undefined ? view : { ...view, note: from?.note };
      if (request.turn !== undefined || view.turn === from?.turn) return;
      this.turn = view.turn;
      playback.seek(view.turn);
    });
  }
}

const stayAt: Wish = (from) => ({ action: "stay", at: from?.at, since: from?.since, frame: from?.frame });
