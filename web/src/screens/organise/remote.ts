import { signal } from "@preact/signals";
import { Cancelled } from "../../engine/engine";
import type { ExportedContest } from "../../engine/service.gen";
import { Organising } from "../../host/organising";
import type { Params } from "../../shell/address";
import type { Shell } from "../../shell/shell";
import { messageOf } from "../../ui/errors";
import { OpenContest, type Opened, opened, type Steps } from "./contest";

/** A contest that a host keeps, and plays. A tournament's steps stay there, as they hold the schools' picks. */
export class RemoteContest extends OpenContest {
  readonly place: Params;
  /** Why the host will no longer tell of it, if so. */
  readonly lost = signal<string>();

  private constructor(
    private readonly host: Organising,
    readonly code: string,
    contest: Opened,
  ) {
    super(contest);
    this.place = { contest: code };
    host
      .follow(code, () => this.catchUp(true), this.closing.signal)
      .catch((cause: unknown) => {
        if (!(cause instanceof Cancelled)) this.lost.value = messageOf(cause);
      });
  }

  static async open(shell: Shell, code: string): Promise<RemoteContest> {
    const host = shell.get(Organising);
    if (!host.hasKey.peek())
      throw new Error("Open the organiser's link first. botarena host prints it when it starts.");
    const view = await host.client.call("GET /api/contests/{code}/view", { code });
    if (view.format === "tournament")
      return new RemoteContest(host, code, { engine: shell.newEngine(), lines: [], view });
    const { lines } = await host.client.call("GET /api/contests/{code}/steps", { code });
    return new RemoteContest(host, code, await opened(shell.newEngine(), lines));
  }

  async do<Name extends keyof Steps>(name: Name, details: Steps[Name]): Promise<void> {
    await this.host.client.call("POST /api/contests/{code}/steps", { code: this.code }, { do: name, with: details });
    await this.catchUp(false);
  }

  async discard(): Promise<void> {
    await this.host.client.call("DELETE /api/contests/{code}", { code: this.code });
    this.close();
  }

  /** A league's comes from the copy here, so that it can be saved when the host is gone. */
  override async exported(): Promise<ExportedContest> {
    if (this.view.peek().format === "league") return super.exported();
    const file = await this.host.client.download("GET /api/contests/{code}/export", { code: this.code });
    return { ending: ".event.json", text: await file.text() };
  }

  override source(id: string, number: number): Promise<File> {
    if (this.view.peek().format === "league") return super.source(id, number);
    return this.host.client.download("GET /api/contests/{code}/entrants/{id}/entry", { code: this.code, id, number });
  }

  private catchUp(played: boolean): Promise<void> {
    const [{ client }, { code }] = [this.host, this];
    return this.inTurn(async () => {
      if (this.latest.format === "tournament")
        return this.show(await client.call("GET /api/contests/{code}/view", { code }));
      const { lines } = await client.call("GET /api/contests/{code}/steps", { code, from: this.lines.length });
      const view = lines.length > 0 ? await this.call("contest.follow", { lines }) : this.latest;
      for (const line of lines) this.lines.push(line);
      this.show(view, played);
    });
  }
}
