import { type Signal, signal } from "@preact/signals";
import { Engine } from "../../engine/engine";
import type { Answer, Method, Question } from "../../engine/types";
import { messageOf } from "../../ui/errors";
import { type Board, boutLabel } from "../projector/board";
import type { Progress, Setup, Steps, View } from "./api";
import { append, isConflict, type Label, storedLines } from "./storage";

type Opening = "event.resume" | "event.import" | "event.rehearse";
type Stepping = "event.do" | "event.submit" | "event.draw" | "event.fight";

/** What a worker answers after it has been restarted. */
const workerForgot = "no event is open";

function progressOf(board: Board): string {
  if (board.next) return boutLabel(board.next, board);
  return board.over ? "Finished" : "Not started";
}

/** An open event: the engine's copy of it, the stored one, and a view that follows both. */
export class Session {
  readonly view: Signal<View>;
  /** Why the latest steps are in memory only, if they are. */
  readonly unsaved = signal<string>();
  /** Why the drawn fight could not be worked out, if it could not. */
  readonly stuck = signal<string>();

  private queue: Promise<unknown> = Promise.resolve();
  private saved: number;
  private closed = false;

  private constructor(
    readonly label: Pick<Label, "id" | "rehearsal">,
    private readonly engine: Engine,
    private lines: string[],
    view: View,
  ) {
    this.view = signal(view);
    this.saved = lines.length;
  }

  /** Starts an event that this browser does not have yet. */
  static create<M extends Opening>(method: M, params: Question<M>): Promise<Session> {
    const id = `${Date.now()}-${Math.random().toString(36).slice(2)}`;
    return Session.open({ id, rehearsal: method === "event.rehearse" }, [], method, params);
  }

  static async resume(label: Label): Promise<Session> {
    const lines = await storedLines(label.id);
    return Session.open(label, lines, "event.resume", { lines });
  }

  private static async open<M extends Opening>(
    label: Session["label"],
    lines: string[],
    method: M,
    params: Question<M>,
  ): Promise<Session> {
    const engine = new Engine();
    try {
      const progress: Progress = await engine.call(method, params);
      const session = new Session(label, engine, lines, progress.view);
      await session.accept(progress);
      return session;
    } catch (cause) {
      engine.stop();
      throw cause;
    }
  }

  do<Name extends keyof Steps>(name: Name, details: Steps[Name]): Promise<unknown> {
    return this.take("event.do", { [name]: Object.keys(details).length === 0 || details });
  }

  /** The change is made to the settings as they are when its turn comes, so that quick edits do not undo each other. */
  changeSetup(change: (setup: Setup) => Partial<Setup>): Promise<void> {
    return this.inTurn(async () => {
      const { setup } = this.view.peek();
      await this.accept(await this.call("event.do", { setup: { ...setup, ...change(setup) } }));
    });
  }

  /** Takes a step. It is stored before the view, and so the projector, moves on. */
  take<M extends Stepping>(method: M, params: Question<M>): Promise<Answer<M>> {
    return this.inTurn(async () => {
      const result = await this.call(method, params);
      await this.accept(result);
      return result;
    });
  }

  ask<M extends Method>(method: M, params: Question<M>): Promise<Answer<M>> {
    return this.inTurn(() => this.call(method, params));
  }

  saveAgain(): Promise<void> {
    return this.inTurn(() => this.save(this.view.peek()));
  }

  /** Takes the steps that need nobody's word: the seed once both picks are locked, then the fight. */
  advance(): void {
    this.stuck.value = undefined;
    this.inTurn(async () => {
      const { stage } = this.view.peek();
      if (stage !== "locked" && stage !== "drawn") return;
      await this.accept(await this.call(stage === "locked" ? "event.draw" : "event.fight", null));
    }).catch((cause: unknown) => {
      this.stuck.value = messageOf(cause);
    });
  }

  /** Nothing that is still waiting its turn will run. */
  close(): void {
    this.closed = true;
    this.engine.stop();
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(() => (this.closed ? Promise.reject(new Error("The event was closed.")) : work()));
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async call<M extends Method>(method: M, params: Question<M>): Promise<Answer<M>> {
    try {
      return await this.engine.call(method, params);
    } catch (cause) {
      if (!(cause instanceof Error) || cause.message !== workerForgot) throw cause;
      await this.engine.call("event.resume", { lines: this.lines });
      return this.engine.call(method, params);
    }
  }

  private async accept({ lines, view }: Progress): Promise<void> {
    for (const line of lines) this.lines.push(line);
    await this.save(view);
    this.view.value = view;
    this.advance();
  }

  private async save({ setup, board }: View): Promise<void> {
    try {
      await append(
        { ...this.label, title: setup.title, savedAt: Date.now(), progress: progressOf(board) },
        this.saved,
        this.lines.slice(this.saved),
      );
      this.saved = this.lines.length;
      this.unsaved.value = undefined;
    } catch (cause) {
      if (isConflict(cause)) return this.giveWay();
      const full = cause instanceof DOMException && cause.name === "QuotaExceededError";
      this.unsaved.value = full
        ? "The browser's storage is full."
        : "The browser is not letting this page store anything.";
    }
  }

  /** What is stored stands, since the hall may have seen it. */
  private async giveWay(): Promise<never> {
    this.lines = await storedLines(this.label.id);
    this.saved = this.lines.length;
    this.unsaved.value = undefined;
    this.view.value = (await this.engine.call("event.resume", { lines: this.lines })).view;
    this.advance();
    throw new Error("Another tab changed the event first, so this step was not taken. The console has caught up.");
  }
}
