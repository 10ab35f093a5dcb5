import { type Signal, signal } from "@preact/signals";
import { Cancelled } from "../../../engine/engine";
import type { EventSetup, EventView, MatchdayStep, Progress } from "../../../engine/service.gen";
import type { Answer, Question } from "../../../engine/types";
import { isPassing } from "../../../host/organising";
import { messageOf } from "../../../ui/errors";
import { pause, Queue } from "../../../ui/waiting";
import type { EventMethod, Keeper } from "./keeper";

export type SetupChange = (setup: EventSetup) => Partial<EventSetup> | Promise<Partial<EventSetup>>;

type Stepping = "event.do" | "event.submit" | "event.draw" | "event.fight" | "event.view";

const retryMillis = 1000;

/** An open event. It asks its keeper one thing at a time, and has a view that follows the answers. */
export class Session {
  readonly view: Signal<EventView>;
  /** Why the drawn fight could not be worked out, if it could not. */
  readonly stuck = signal<string>();

  private readonly queue = new Queue();
  private closed = false;
  private behind = false;
  private workingOut = false;
  private undoing = false;

  private constructor(
    readonly keeper: Keeper,
    view: EventView,
  ) {
    this.view = signal(view);
    keeper.onChange = () => this.catchUp();
    this.advance();
  }

  static async open(keeper: Keeper, opening: Promise<Progress>): Promise<Session> {
    try {
      return new Session(keeper, (await opening).view);
    } catch (cause) {
      keeper.close();
      throw cause;
    }
  }

  do(step: MatchdayStep): Promise<unknown> {
    return this.take("event.do", step);
  }

  /** It does not wait for a fight that is being worked out, which can take minutes. */
  async undo(): Promise<void> {
    this.undoing = true;
    if (this.workingOut) this.keeper.interrupt();
    try {
      await this.do({ undo: true });
    } finally {
      this.undoing = false;
      this.advance();
    }
  }

  /** The change is made to the settings as they are when its turn comes, so that quick edits do not undo each other. */
  changeSetup(change: SetupChange): Promise<void> {
    return this.inTurn(async () => {
      const { setup } = this.view.peek();
      this.accept(await this.keeper.call("event.do", { setup: { ...setup, ...(await change(setup)) } }));
    });
  }

  /** Takes a step. It is stored before the view, and so the projector, moves on. */
  take<M extends Stepping>(method: M, params: Question<M>): Promise<Answer<M>> {
    return this.inTurn(async () => {
      const result = await this.keeper.call(method, params);
      this.accept(result);
      return result;
    });
  }

  ask<M extends EventMethod>(method: M, params: Question<M>): Promise<Answer<M>> {
    return this.inTurn(() => this.keeper.call(method, params));
  }

  /** Catches up with the keeper, which also has it try again to store what it has not. */
  refresh(): Promise<unknown> {
    return this.take("event.view", null);
  }

  /** Tells a fight from any other, by the view's count of those that have been called. */
  fightId(called: number): string {
    return `${this.keeper.id} fight ${called}`;
  }

  /** Counts a fight that the hall has seen, unless it is no longer the one that is on. It waits for a host that is away. */
  async count(id: string): Promise<void> {
    try {
      await this.refresh();
      const { board, called } = this.view.peek();
      if (board.next?.begun && this.fightId(called) === id) await this.do({ shown: true });
    } catch (cause) {
      if (!isPassing(cause)) throw cause;
      await pause(retryMillis);
      return this.count(id);
    }
  }

  /** Takes the steps that need nobody's word: the seed once both have picked for this fight alone, then the fight. */
  advance(): void {
    this.stuck.value = undefined;
    this.inTurn(async () => {
      const { stage } = this.view.peek();
      if (this.undoing || (stage !== "locked" && stage !== "drawn")) return;
      this.accept(await (stage === "locked" ? this.keeper.call("event.draw", null) : this.workOut()));
    }).catch((cause: unknown) => {
      if (!(cause instanceof Cancelled)) this.stuck.value = messageOf(cause);
    });
  }

  private workOut(): Promise<Progress> {
    this.workingOut = true;
    return this.keeper.call("event.fight", null).finally(() => {
      this.workingOut = false;
    });
  }

  /** Nothing that is still waiting its turn will run. */
  close(): void {
    this.closed = true;
    this.keeper.close();
  }

  /** However many changes come while it waits its turn, it asks once. */
  private catchUp(): void {
    if (this.behind) return;
    this.behind = true;
    this.inTurn(async () => {
      this.behind = false;
      this.accept(await this.keeper.call("event.view", null));
    }).catch(() => undefined);
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    return this.queue.run(() => (this.closed ? Promise.reject(new Error("The event was closed.")) : work()));
  }

  private accept({ view }: Progress): void {
    this.view.value = view;
    this.advance();
  }
}
