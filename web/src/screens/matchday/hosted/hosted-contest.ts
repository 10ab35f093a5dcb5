import { computed, type Signal, signal } from "@preact/signals";
import type { HostAiring, HostInvitation, HostState } from "../../../engine/service.gen";
import { isPassing, type Organising } from "../../../host/organising";
import { messageOf } from "../../../ui/errors";
import { Queue } from "../../../ui/waiting";
import { readBookmark } from "../console/bookmark";

type Airing = Omit<HostAiring, "now">;

/** A host that restarts forgets what is on the air, and a laptop's address can change. */
const remindMillis = 5000;
const nothing: Airing = { label: "", record: "", cut: "", clock: { seconds: 0, since: null, speed: 1 } };

/** A contest on the host, as the hall may see it. It keeps the phones told of what the projector shows. */
export class HostedContest {
  readonly state: Signal<HostState>;
  /** One for each of the host's networks. */
  readonly invitations = signal<HostInvitation[]>([]);
  readonly address = signal(readBookmark().address);
  readonly invitation = computed(() => {
    const all = this.invitations.value;
    return all.find(({ address }) => address === this.address.value) ?? all[0];
  });
  /** Why the host will have no more of it, as when it has been deleted. */
  readonly refused = signal<string>();
  /** Why the console is not in touch with it, if it is not. */
  readonly trouble = computed(() => {
    if (this.refused.value || this.organising.reachable.value) return this.refused.value;
    return "The host cannot be reached. Start it again, and the console carries on by itself.";
  });
  onChange?: () => void;

  private readonly following = new AbortController();
  private readonly timer = setInterval(() => this.remind(), remindMillis);
  private airing = nothing;
  private told = false;
  private readonly telling = new Queue();

  private constructor(
    readonly organising: Organising,
    readonly code: string,
    state: HostState,
  ) {
    this.state = signal(state);
    organising.follow(code, () => this.catchUp(), this.following.signal).catch((cause) => this.refuse(cause));
  }

  static async open(organising: Organising, code: string): Promise<HostedContest> {
    if (!organising.hasKey.peek())
      throw new Error("This is for the contest's organiser. First open the link that the host printed.");
    const [state, invitations] = await Promise.all([
      organising.client.call("GET /api/contests/{code}", { code }),
      organising.client.call("GET /api/contests/{code}/invitations", { code }),
    ]);
    const contest = new HostedContest(organising, state.code, state);
    contest.invitations.value = invitations;
    return contest;
  }

  putOnAir(airing = nothing): void {
    this.airing = airing;
    this.tell();
  }

  async unfreeze(): Promise<void> {
    const step = { do: "freeze", with: { frozen: false } };
    await this.organising.client.call("POST /api/contests/{code}/steps", { code: this.code }, step);
  }

  close(): void {
    this.following.abort();
    clearInterval(this.timer);
  }

  private async catchUp(): Promise<void> {
    this.state.value = await this.organising.client.call("GET /api/contests/{code}", { code: this.code });
    this.onChange?.();
    // The timer alone would do, but a browser slows it in a hidden tab.
    if (!this.told || (this.airing.record && !this.state.peek().air)) this.tell();
  }

  private remind(): void {
    if (!this.told || this.airing.record) this.tell();
    this.organising.client.call("GET /api/contests/{code}/invitations", { code: this.code }).then(
      (invitations) => {
        if (JSON.stringify(invitations) !== JSON.stringify(this.invitations.peek()))
          this.invitations.value = invitations;
      },
      (cause) => this.refuse(cause),
    );
  }

  /** One at a time, so that a pause cannot overtake the start before it. */
  private tell(): void {
    this.told = false;
    void this.telling.run(async () => {
      if (this.told) return;
      this.told = true;
      const airing = { ...this.airing, now: Date.now() };
      await this.organising.client.call("PUT /api/contests/{code}/air", { code: this.code }, airing).catch(() => {
        this.told = false;
      });
    });
  }

  private refuse(cause: unknown): void {
    if (isPassing(cause)) return;
    this.refused.value = messageOf(cause);
    this.close();
  }
}
