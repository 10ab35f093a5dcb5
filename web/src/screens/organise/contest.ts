import { type Signal, signal } from "@preact/signals";
import { bytesOf, Cancelled, type Engine, Refused } from "../../engine/engine";
import type { ContestDownload, ContestView, ExportedContest } from "../../engine/service.gen";
import type { Answer, Method, Question } from "../../engine/types";
import type { Params } from "../../shell/address";
import { Queue } from "../../ui/waiting";

/** The steps that an organiser may ask for. */
export interface Steps {
  retitle: { title: string };
  joining: { open: boolean };
  deadline: { at: string | null };
  freeze: { frozen: boolean };
  keep: { label: string };
  close: null;
  reopen: null;
  add: { name: string };
  rename: { entrant: string; name: string };
  remove: { entrant: string };
  merge: { from: string; into: string };
  split: { entrant: string; handIns: number[]; name: string };
  download: ContestDownload;
}

/** A contest's steps so far, and an engine that has taken them. */
export interface Opened {
  engine: Engine;
  lines: string[];
  view: ContestView;
}

/** Drawing a moving table more often than this takes a weak computer longer than playing it. */
const redrawMillis = 1000;

/** A contest on the organiser's screen. Wherever its steps are kept, an engine here has a copy that answers questions. */
export abstract class OpenContest {
  readonly view: Signal<ContestView>;
  readonly lines: string[];
  /** The parameters of its address. */
  abstract readonly place: Params;

  protected readonly closing = new AbortController();
  /** The view is up to a second behind this while pairings are being played. */
  protected latest: ContestView;
  private redraw?: ReturnType<typeof setTimeout>;
  private readonly engine: Engine;
  private readonly queue = new Queue();

  constructor({ engine, lines, view }: Opened) {
    [this.engine, this.lines, this.latest, this.view] = [engine, lines, view, signal(view)];
  }

  /** Settles once the step is kept, and in the view. */
  abstract do<Name extends keyof Steps>(name: Name, details: Steps[Name]): Promise<void>;

  /** Deletes it for good. */
  abstract discard(): Promise<void>;

  ask<M extends Method>(method: M, params: Question<M>): Promise<Answer<M>> {
    return this.inTurn(() => this.call(method, params));
  }

  /** A hand-in, as one file. */
  async source(entrant: string, handIn: number): Promise<File> {
    const { name, data } = await this.ask("contest.source", { entrant, handIn });
    return new File([bytesOf(data)], name);
  }

  exported(): Promise<ExportedContest> {
    return this.ask("contest.export", null);
  }

  close(): void {
    this.closing.abort();
    this.engine.stop();
  }

  /** `played` is for a view that has only moved on by itself. */
  protected show(view: ContestView, played = false): void {
    this.latest = view;
    if (played && view.waiting > 0) this.redraw ??= setTimeout(() => this.show(this.latest), redrawMillis);
    else {
      clearTimeout(this.redraw);
      [this.redraw, this.view.value] = [undefined, view];
    }
  }

  protected inTurn<T>(work: () => Promise<T>): Promise<T> {
    return this.queue.run(() => (this.closing.signal.aborted ? Promise.reject(new Cancelled("Cancelled.")) : work()));
  }

  /** An engine that has been restarted is given the steps again. */
  protected async call<M extends Method>(method: M, params: Question<M>): Promise<Answer<M>> {
    try {
      return await this.engine.call(method, params);
    } catch (cause) {
      if (!(cause instanceof Refused && cause.code === "no-contest")) throw cause;
      await this.engine.call("contest.resume", { lines: this.lines });
      return this.engine.call(method, params);
    }
  }
}

/** Opens a contest on an engine of its own, which is stopped if that fails. */
export async function opened(engine: Engine, lines: string[]): Promise<Opened> {
  try {
    return { engine, lines, view: await engine.call("contest.resume", { lines }) };
  } catch (cause) {
    engine.stop();
    throw cause;
  }
}
