import { signal } from "@preact/signals";
import { boutLabel } from "../../../broadcast/board";
import { type Engine, Refused } from "../../../engine/engine";
import type { EventBoard, Progress } from "../../../engine/service.gen";
import type { Answer, Question } from "../../../engine/types";
import { isConflict, type Label, newId, StoredEvents, whyUnsaved } from "../../../saved/events";
import type { Shell } from "../../../shell/shell";
import type { EventMethod, Keeper } from "./keeper";

const isProgress = (result: unknown): result is Progress => result instanceof Object && "lines" in result;

function progressOf(board: EventBoard): string {
  if (board.next) return boutLabel(board.next, board);
  return board.over ? "Finished" : "Not started";
}

/** An event in a worker of its own, with its steps in the browser's storage. */
export class BrowserKeeper implements Keeper {
  readonly unsaved = signal<string>();
  onChange?: () => void;

  private readonly engine: Engine;
  private readonly stored: StoredEvents;
  private lines: string[] = [];
  private saved = 0;

  constructor(
    shell: Shell,
    readonly rehearsal = false,
    readonly id = newId(),
  ) {
    this.engine = shell.newEngine();
    this.stored = shell.get(StoredEvents);
  }

  /** Opens the event as it is stored. */
  async resume(): Promise<Progress> {
    this.lines = await this.stored.linesOf(this.id);
    this.saved = this.lines.length;
    return this.call("event.resume", { lines: this.lines });
  }

  async call<M extends EventMethod>(method: M, params: Question<M>): Promise<Answer<M>> {
    const result = await this.engine.call(method, params).catch(async (cause: unknown) => {
      // The worker has been restarted.
      if (!(cause instanceof Refused && cause.code === "not-open")) throw cause;
      await this.engine.call("event.resume", { lines: this.lines });
      return this.engine.call(method, params);
    });
    if (isProgress(result)) await this.save(result);
    return result;
  }

  interrupt(): void {
    this.engine.stop();
  }

  close(): void {
    this.interrupt();
  }

  private async save({ lines, view: { setup, board } }: Progress): Promise<void> {
    for (const line of lines) this.lines.push(line);
    const { id, rehearsal } = this;
    const label: Label = { id, rehearsal, title: setup.title, savedAt: Date.now(), progress: progressOf(board) };
    try {
      await this.stored.append(label, this.saved, this.lines.slice(this.saved));
      this.saved = this.lines.length;
      this.unsaved.value = undefined;
    } catch (cause) {
      if (isConflict(cause)) return this.giveWay();
      this.unsaved.value = whyUnsaved(cause);
    }
  }

  /** What is stored stands, since the hall may have seen it. */
  private async giveWay(): Promise<never> {
    await this.resume();
    this.onChange?.();
    throw new Error("Another tab changed the event first, so this step was not taken. The console has caught up.");
  }
}
