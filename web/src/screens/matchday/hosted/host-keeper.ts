import { signal } from "@preact/signals";
import { Cancelled } from "../../../engine/engine";
import type { Answer, Question } from "../../../engine/types";
import type { EventMethod, Keeper } from "../event/keeper";
import type { HostedContest } from "./hosted-contest";

/** An event on the host, which takes no step that it cannot store. */
export class HostKeeper implements Keeper {
  readonly id: string;
  readonly rehearsal = false;
  readonly unsaved = signal<string>();
  onChange?: () => void;

  private calls = new AbortController();

  constructor(private readonly contest: HostedContest) {
    this.id = `hosted ${contest.code}`;
    contest.onChange = () => this.onChange?.();
  }

  async call<M extends EventMethod>(method: M, params: Question<M>): Promise<Answer<M>> {
    const { organising, code } = this.contest;
    return (await organising.client.call(
      "POST /api/contests/{code}/event/{method}",
      { code, method },
      params,
      this.calls.signal,
    )) as Answer<M>;
  }

  interrupt(): void {
    this.calls.abort(new Cancelled("Cancelled."));
    this.calls = new AbortController();
  }

  close(): void {
    this.contest.close();
  }
}
