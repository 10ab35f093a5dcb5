import { batch, signal } from "@preact/signals";
import type { HostMe } from "../../engine/service.gen";
import { HostClient, HostRefused } from "../../host/client";
import { handIn, type Verdict } from "../../host/handing-in";
import { forgetPass, freshKey, keepPass, type Pass, passFor } from "../../host/passes";
import { addressOf } from "../../shell/address";
import { isolated } from "../../ui/Name";
import type { Notices } from "../../ui/notices";
import type { Feed } from "./feed";

/** Whoever this device acts for in a contest, if anyone. */
export class Entrant {
  /** The key to try, until the host refuses it. */
  readonly pass = signal<Pass | undefined>(undefined);
  readonly me = signal<HostMe | undefined>(undefined);
  /** The host no longer knows the key that this device had. */
  readonly revoked = signal(false);
  /** Whether the browser has the key, so that the address need not. */
  readonly kept = signal(true);
  readonly justJoined = signal(false);
  readonly handingIn = signal(false);
  readonly verdict = signal<Verdict | undefined>(undefined);

  private joiningKey?: string;
  private asked = 0;

  constructor(
    private readonly code: string,
    private readonly feed: Feed,
    private readonly notices: Notices,
  ) {
    this.pass.value = passFor(code);
  }

  get client(): HostClient {
    return new HostClient(this.pass.peek()?.key);
  }

  get link(): string {
    return new URL(addressOf("/contest", { code: this.code, key: this.pass.value?.key ?? "" }), location.href).href;
  }

  /** Takes up a link's key. What the browser has stays until the host accepts it. */
  use(key: string): void {
    if (key !== this.pass.peek()?.key) this.become({ code: this.code, key });
  }

  /** The key is kept before it is sent, so that a lost answer loses nobody their name. */
  async join(name: string): Promise<void> {
    this.joiningKey ??= freshKey();
    const pass = { code: this.code, key: this.joiningKey };
    keepPass(pass);
    await new HostClient()
      .call("POST /api/contests/{code}/entrants", { code: this.code }, { name, key: pass.key })
      .catch((cause: unknown) => {
        if (!(cause instanceof HostRefused && cause.code === "key-taken")) throw cause;
      });
    this.joiningKey = undefined;
    this.become(pass);
    this.justJoined.value = true;
  }

  leave(): void {
    forgetPass(this.code);
    this.become(undefined);
  }

  async handIn(file: File): Promise<void> {
    const pass = this.pass.peek();
    if (!pass || this.handingIn.peek()) return;
    this.verdict.value = undefined;
    this.handingIn.value = true;
    try {
      const verdict = await handIn(pass, file);
      await this.refresh();
      this.verdict.value = verdict;
    } finally {
      this.handingIn.value = false;
    }
  }

  /** Never rejects: the feed says when the host is out of reach. */
  async refresh(): Promise<void> {
    const [pass, asked] = [this.pass.peek(), ++this.asked];
    if (!pass) return;
    try {
      const me = await this.client.call(
        "GET /api/contests/{code}/me",
        { code: this.code },
        undefined,
        AbortSignal.timeout(10_000),
      );
      if (asked === this.asked) this.accept(pass, me);
    } catch (cause) {
      if (asked === this.asked && cause instanceof HostRefused && ["unknown-key", "forbidden"].includes(cause.code))
        this.refuse(pass);
    }
  }

  private become(pass?: Pass): void {
    batch(() => {
      this.pass.value = pass;
      this.me.value = this.verdict.value = undefined;
      this.revoked.value = this.justJoined.value = false;
    });
    void this.refresh();
  }

  private accept(pass: Pass, me: HostMe): void {
    const [state, before, first] = [this.feed.state.peek(), passFor(this.code), !this.me.peek()];
    if (!state) return;
    const joined = { name: me.entrant.name, title: state.title, game: state.game, format: state.format };
    // After the first time, another tab may have put someone else's key there, or none.
    if (first || (before?.key === pass.key && JSON.stringify(before.joined) !== JSON.stringify(joined)))
      this.kept.value = keepPass({ ...pass, joined });
    if (first && before?.joined && before.joined.name !== joined.name && before.key !== pass.key)
      this.notices.notify(
        `This device now acts for ${isolated(joined.name)}, in place of ${isolated(before.joined.name)}.`,
        {
          label: "Undo",
          run: () => this.use(before.key),
        },
      );
    this.me.value = me;
  }

  private refuse({ key }: Pass): void {
    const stored = passFor(this.code);
    if (stored?.joined && stored.key !== key) {
      this.notices.complain(`That link no longer works. This device acts for ${isolated(stored.joined.name)}.`);
      this.become(stored);
      return;
    }
    // A joining that never arrived left a key that the host has not seen.
    const neverJoined = stored?.key === key && !stored.joined;
    this.leave();
    this.revoked.value = !neverJoined;
  }
}
