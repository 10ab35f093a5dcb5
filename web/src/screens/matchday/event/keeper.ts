import type { ReadonlySignal } from "@preact/signals";
import type { Answer, Method, Question } from "../../../engine/types";

export type EventMethod = Extract<Method, `event.${string}`>;

/** Where an event is kept: in this browser, or on a host. The console knows no more of it than this. */
export interface Keeper {
  readonly id: string;
  readonly rehearsal: boolean;
  /** Why the latest steps are in memory only, if they are. */
  readonly unsaved: ReadonlySignal<string | undefined>;
  /** A step is stored before it is answered. */
  call<M extends EventMethod>(method: M, params: Question<M>): Promise<Answer<M>>;
  /** Rejects the calls that are under way with Cancelled, so that the next need not wait for them. */
  interrupt(): void;
  /** Tells of steps that were taken elsewhere. */
  onChange?: () => void;
  close(): void;
}
