import { type Signal, signal } from "@preact/signals";
import { Cancelled } from "../engine/engine";
import { Library } from "../library/library";
import type { Progress, Watching } from "../pool/pool";
import { freshSeed } from "../roster/links";
import { addressOf, type Params } from "../shell/address";
import { type LinkForm, readLink } from "../shell/link";
import type { Shell } from "../shell/shell";
import { messageOf } from "../ui/errors";

export interface RunState<Setup, Report> extends Partial<Progress<Report>> {
  phase: "running" | "done" | "stopped" | "failed";
  setup?: Setup;
  problem?: string;
}

interface Attempt<Setup, Report> {
  params: Params;
  state: Signal<RunState<Setup, Report>>;
  controller: AbortController;
}

/** A screen's latest competition. It outlives the screen, so that Back from a match finds the table as it was. */
export abstract class Run<Setup, Report> {
  abstract readonly path: string;
  /** Its links' parameters, besides the seed. */
  protected abstract readonly link: LinkForm;
  protected abstract read(params: Params): Setup;
  protected abstract play(setup: Setup, watching: Watching<Report>): Promise<Report>;

  /** What the form holds. */
  readonly draft = signal<Params>({});
  /** Which of its links the screen was left by. */
  leftBy?: number;

  private readonly shown = signal<Attempt<Setup, Report> | undefined>(undefined);
  /** The latest that the engine accepted. It plays on until another is, so that a mistyped one loses nothing. */
  private accepted?: Attempt<Setup, Report>;
  private again = false;

  constructor(protected readonly shell: Shell) {}

  get state(): RunState<Setup, Report> {
    return this.shown.value?.state.value ?? { phase: "running" };
  }

  /** Plays what the form holds, even if that is what is shown. */
  submit(): void {
    this.again = true;
    this.shell.address.navigate(addressOf(this.path, this.draft.peek()));
  }

  stop(): void {
    this.shown.peek()?.controller.abort();
    this.accepted?.controller.abort();
  }

  /** Shows the competition of an address. One with no parameters, such as the header's, returns to the last. */
  async follow(given: Params): Promise<void> {
    const { address, notices } = this.shell;
    const [arrived, again] = [address.route.peek(), this.again];
    const usual = { ...this.link.usual, seed: freshSeed() };
    this.again = false;
    notices.clearProblems();
    this.draft.value = this.accepted?.params ?? usual;
    try {
      const link = readLink(Object.keys(given).length > 0 ? given : this.draft.peek(), { ...this.link, usual });
      this.draft.value = link.params;
      address.write(addressOf(this.path, link.params), "replace");
      // The address may name saved bots.
      await this.shell.get(Library).loaded;
      if (address.route.peek() !== arrived) return;
      const setup = this.read(link.params);
      const same = JSON.stringify(setup) === JSON.stringify(this.accepted?.state.peek().setup);
      if (same && !again) this.show(this.accepted);
      else this.start(link.params, setup, link.filledIn);
    } catch (cause) {
      this.refuse(cause);
    }
  }

  private show(attempt?: Attempt<Setup, Report>): void {
    if (this.shown.peek() !== this.accepted) this.shown.peek()?.controller.abort();
    this.shown.value = attempt;
  }

  private refuse(cause: unknown): void {
    const failed = { phase: "failed", problem: messageOf(cause) } as const;
    if (this.accepted) this.shell.notices.complain(cause);
    this.show(this.accepted ?? { params: {}, state: signal(failed), controller: new AbortController() });
  }

  private start(params: Params, setup: Setup, filledIn?: string): void {
    const state = signal<RunState<Setup, Report>>({ phase: "running", setup });
    const attempt = { params, state, controller: new AbortController() };
    const update = (change: Partial<RunState<Setup, Report>>) => {
      state.value = { ...state.peek(), ...change };
    };
    const onAccepted = () => {
      this.accepted?.controller.abort();
      this.accepted = attempt;
      if (filledIn) this.shell.notices.notify(filledIn);
    };
    this.show(attempt);
    this.play(setup, { signal: attempt.controller.signal, onAccepted, onProgress: update }).then(
      (report) => update({ phase: "done", report }),
      (cause: unknown) => {
        attempt.controller.abort();
        if (cause instanceof Cancelled) update({ phase: "stopped" });
        else if (this.accepted === attempt) update({ phase: "failed", problem: messageOf(cause) });
        else if (this.shown.peek() === attempt) this.refuse(cause);
      },
    );
  }
}
