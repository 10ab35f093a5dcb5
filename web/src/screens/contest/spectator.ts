import { signal } from "@preact/signals";
import type { HostOwnPredictions } from "../../engine/service.gen";
import { HostClient } from "../../host/client";
import { freshKey, keepSeat, seatFor } from "../../host/passes";
import { Queue } from "../../ui/waiting";

/** This device's predictions. It takes a seat, and gets a name, when it makes its first. */
export class Spectator {
  readonly own = signal<HostOwnPredictions | undefined>(undefined);
  private key?: string;
  /** Requests go one at a time, so that the last tap is the one that counts. */
  private readonly queue = new Queue();

  constructor(private readonly code: string) {
    this.key = seatFor(code);
  }

  refresh(): Promise<void> {
    return this.inTurn(async ({ code, key }) =>
      key ? new HostClient(key).call("GET /api/contests/{code}/prediction", { code }) : undefined,
    );
  }

  predict(fight: string, side: number): Promise<void> {
    this.key ??= freshKey();
    keepSeat(this.code, this.key);
    return this.inTurn(async ({ code, key = "" }) => {
      const client = new HostClient(key);
      if (!this.own.peek()) await client.call("POST /api/contests/{code}/spectators", { code }, { key });
      return client.call("PUT /api/contests/{code}/prediction", { code }, { fight, side });
    });
  }

  private inTurn(
    ask: (seat: { code: string; key?: string }) => Promise<HostOwnPredictions | undefined>,
  ): Promise<void> {
    return this.queue.run(async () => {
      this.own.value = await ask({ code: this.code, key: this.key });
    });
  }
}
