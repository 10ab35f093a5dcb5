import { batch, signal } from "@preact/signals";
import type { HostState } from "../../engine/service.gen";
import { HostClient, HostRefused, pathOf } from "../../host/client";

/** A stream can die or be held up without a word, so the host is asked whenever it has been quiet for so long. */
const quietMillis = { streaming: 6000, polling: 2000 };
const patienceMillis = 8000;

/** A contest's public state, kept up to date by the live stream, or by asking where that does not get through. */
export class Feed {
  readonly state = signal<HostState | undefined>(undefined);
  /** "gone" is a contest that the host does not have. */
  readonly connection = signal<"good" | "lost" | "gone">("good");
  /** When the host last answered, with news or without. */
  readonly heard = signal(0);

  private stream?: EventSource;
  private mode: keyof typeof quietMillis = "polling";
  private timer?: ReturnType<typeof setTimeout>;
  /** The question that is under way. Anything newer makes its answer stale. */
  private asking?: AbortController;

  constructor(private readonly code: string) {}

  /** Follows until the signal aborts. A hidden tab gives its stream up, as a browser allows a host only six. */
  follow(signal: AbortSignal): void {
    const wake = () => {
      this.rest();
      if (!document.hidden) void this.ask();
    };
    document.addEventListener("visibilitychange", wake, { signal });
    for (const type of ["online", "offline"]) addEventListener(type, wake, { signal });
    signal.addEventListener("abort", () => this.rest());
    void this.ask();
  }

  private rest(): void {
    clearTimeout(this.timer);
    this.asking?.abort();
    this.hangUp();
  }

  private hangUp(): void {
    this.stream?.close();
    this.stream = undefined;
    this.mode = "polling";
  }

  private listen(): void {
    this.stream = new EventSource(pathOf("GET /api/contests/{code}/live", { code: this.code }));
    this.stream.onmessage = ({ data }) => {
      const state: HostState = JSON.parse(data);
      // Only news proves it: a proxy may let each message go as the next one comes.
      if (state.stamp !== this.state.peek()?.stamp) this.mode = "streaming";
      this.take(state);
    };
    this.stream.onerror = () => {
      this.hangUp();
      if (!this.asking) this.askLater();
    };
  }

  private askLater(): void {
    clearTimeout(this.timer);
    this.asking?.abort();
    this.asking = undefined;
    this.timer = setTimeout(() => this.ask(), quietMillis[this.mode]);
  }

  private async ask(): Promise<void> {
    const asking = new AbortController();
    this.asking = asking;
    this.timer = setTimeout(() => this.fail("lost"), patienceMillis);
    const place = { code: this.code, unless: this.state.peek()?.stamp ?? "" };
    try {
      const news: HostState | null = await new HostClient().call(
        "GET /api/contests/{code}",
        place,
        undefined,
        asking.signal,
      );
      // A stream that is behind must not bring its older states now.
      if (news) this.hangUp();
      if (!this.stream && !document.hidden) this.listen();
      this.take(news);
    } catch (cause) {
      if (!asking.signal.aborted)
        this.fail(cause instanceof HostRefused && cause.code === "not-found" ? "gone" : "lost");
    }
  }

  private take(news: HostState | null): void {
    this.askLater();
    batch(() => {
      if (news && news.stamp !== this.state.peek()?.stamp) this.state.value = news;
      this.connection.value = "good";
      this.heard.value = Date.now();
    });
  }

  private fail(how: "lost" | "gone"): void {
    this.hangUp();
    this.askLater();
    this.connection.value = how;
  }
}
