import { signal } from "@preact/signals";
import { Cancelled } from "../engine/engine";
import type { Count, Watching } from "../pool/pool";
import { messageOf } from "../ui/errors";

export interface RunState<Setup, Report> extends Count {
  phase: "running" | "done" | "stopped" | "failed";
  setup?: Setup;
  report?: Report;
  problem?: string;
}

/** A screen's latest competition. It outlives the screen, so that Back from a match finds the table as it was. */
export class Run<Setup, Report> {
  readonly state = signal<RunState<Setup, Report>>({ phase: "running", played: 0, needed: 0 });
  private controller?: AbortController;

  constructor(private readonly play: (setup: Setup, watching: Watching<Report>) => Promise<Report>) {}

  /** Plays what `read` gives, unless that is the one already shown. If `read` throws, that is the problem shown. */
  show(read: () => Setup): void {
    try {
      const setup = read();
      if (JSON.stringify(setup) !== JSON.stringify(this.state.peek().setup)) this.start(setup);
    } catch (cause) {
      this.replace({ phase: "failed", problem: messageOf(cause) });
    }
  }

  /** Makes the next `show` play again even if its setup is the same. */
  forget(): void {
    this.replace({ phase: "running" });
  }

  stop(): void {
    this.controller?.abort();
  }

  private replace(state: Omit<RunState<Setup, Report>, keyof Count>): AbortController {
    this.stop();
    this.state.value = { played: 0, needed: 0, ...state };
    this.controller = new AbortController();
    return this.controller;
  }

  private start(setup: Setup): void {
    const controller = this.replace({ phase: "running", setup });
    const update = (change: Partial<RunState<Setup, Report>>) => {
      if (this.controller === controller) this.state.value = { ...this.state.peek(), ...change };
    };
    this.play(setup, { signal: controller.signal, onProgress: update }).then(
      (report) => update({ phase: "done", report }),
      (cause: unknown) =>
        update(cause instanceof Cancelled ? { phase: "stopped" } : { phase: "failed", problem: messageOf(cause) }),
    );
  }
}
