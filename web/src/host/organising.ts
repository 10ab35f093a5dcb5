import { computed, signal } from "@preact/signals";
import { Refused } from "../engine/engine";
import { recall, remember } from "../ui/remembered";
import { pause } from "../ui/waiting";
import { HostClient } from "./client";

const storedAs = "botarena-organiser-1";
/** A ladder changes hundreds of times a second. */
const restMillis = 150;
const retryMillis = 1000;

/** Whether asking again later may work, as it does once a host has restarted. */
export const isPassing = (cause: unknown) =>
  cause instanceof Refused && ["unreachable", "unavailable", "busy"].includes(cause.code);

/** The organiser's line to the host that served this page. */
export class Organising {
  private readonly key = signal(recall(storedAs));
  /** Whether this browser has opened an organiser's link. */
  readonly hasKey = computed(() => this.key.value !== undefined);
  /** False while a contest that is being followed cannot be. */
  readonly reachable = signal(true);

  get client(): HostClient {
    return new HostClient(this.key.peek());
  }

  /** Remembers the key of an organiser's link, for every tab, or where that is refused for this one. */
  keep(key: string): void {
    this.key.value = key;
    remember(storedAs, key);
  }

  /**
   * Calls `onChange` at once and after any change, one call at a time, until the signal aborts. It outlasts a
   * dropped connection or a restart, and rejects if the host refuses, as it does once the contest is deleted.
   */
  async follow(code: string, onChange: () => unknown, signal: AbortSignal): Promise<void> {
    for (let after = 0; !signal.aborted; ) {
      try {
        const { revision } = await this.client.call(
          "GET /api/contests/{code}/changes",
          { code, after },
          undefined,
          signal,
        );
        if (revision !== after) await onChange();
        after = revision;
        this.reachable.value = true;
      } catch (cause) {
        if (signal.aborted) break;
        this.reachable.value = !isPassing(cause);
        if (!isPassing(cause)) throw cause;
        after = 0;
      }
      await pause(after === 0 ? retryMillis : restMillis);
    }
    this.reachable.value = true;
  }
}
