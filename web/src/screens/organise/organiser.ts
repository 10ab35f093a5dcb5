import { signal } from "@preact/signals";
import { base64Of, Cancelled } from "../../engine/engine";
import type { ClassworkItem, LeagueForm } from "../../engine/service.gen";
import { HostClient } from "../../host/client";
import { isPassing, Organising } from "../../host/organising";
import { newId, StoredEvents } from "../../saved/events";
import { addressOf, type Params } from "../../shell/address";
import type { Shell } from "../../shell/shell";
import type { Chosen } from "../../ui/folders";
import { isolated } from "../../ui/Name";
import { OpenContest, opened } from "./contest";
import { itemsOf } from "./items";
import { LocalLeague } from "./local";
import { RemoteContest } from "./remote";
import { Review } from "./review";

const samePlace = (contest: OpenContest | undefined, params: Params) =>
  contest !== undefined && Object.entries(contest.place).every(([name, value]) => params[name] === value);

/** What the Organise screen has open. A league goes on playing while its organiser looks at another screen. */
export class Organiser {
  /** The one that the address names. */
  readonly contest = signal<OpenContest>();
  readonly review = signal<Review>();
  /** What is being waited for, in words. */
  readonly busy = signal<string>();

  /** Outlasts a visit to the list, so that one that could not be saved is not lost. */
  private latest?: OpenContest;
  private visits = 0;

  constructor(private readonly shell: Shell) {}

  /** Opens what an address names. */
  async follow(params: Params): Promise<void> {
    if (params.key) return this.admit(params);
    const visit = ++this.visits;
    if (!samePlace(this.contest.peek(), params)) {
      this.leave();
      if (this.contest.peek() || params.league || params.contest) this.endReview();
      this.contest.value = samePlace(this.latest, params) ? this.latest : undefined;
    }
    const { league = "", contest: code } = params;
    if (this.contest.peek() || !(league || code)) return;
    await this.working("Opening the contest", async () => {
      const contest = await (code ? RemoteContest.open(this.shell, code) : LocalLeague.resume(this.shell, league));
      if (visit === this.visits) this.hold(contest);
      else contest.close();
    });
  }

  /** Takes whatever was dropped or chosen: an exported contest, or a class's work. */
  async take(chosen: Chosen): Promise<void> {
    const [first] = chosen.files;
    if (this.busy.peek() || (!first && chosen.folders.length === 0)) return;
    if (first && chosen.files.length === 1 && /\.json$/i.test(first.name))
      return this.working("Opening the contest", () => this.import(first));
    const contest = this.contest.peek();
    await this.working("Finding and compiling each entry", async () => {
      if (contest?.view.peek().format === "tournament")
        throw new Error("A tournament takes the schools' archives in its console, under Submissions.");
      const items = await itemsOf(chosen, await this.shell.engine.call("contest.limits", null));
      const review = contest
        ? new Review(items, await contest.ask("contest.propose", { items }), contest)
        : await this.draft(items);
      this.endReview();
      this.review.value = review;
      if (contest !== this.contest.peek()) this.endReview();
    });
  }

  importToHost(file: File): Promise<void> {
    return this.working("Importing the contest", async () => {
      const { code } = await this.shell.get(Organising).client.call("POST /api/contests/import", {}, file);
      this.shell.address.navigate(addressOf("/organise", { contest: code, tab: "entries" }));
      this.shell.notices.notify("A contest's file holds no keys, so give each entrant a new link under Manage.");
    });
  }

  /** Reads a new league's download again, as one for another game. */
  changeGame({ items, form }: Review, game: string): Promise<void> {
    return this.working("Finding and compiling each entry", async () => {
      const review = await this.draft(items, { ...form.peek(), game, rules: "standard" });
      this.endReview();
      this.review.value = review;
    });
  }

  /** Reads a new league's download again, as the next one of a saved league. */
  addToSaved({ items }: Review, league: string): Promise<void> {
    return this.working("Finding and compiling each entry", async () => {
      const contest =
        samePlace(this.latest, { league }) && this.latest ? this.latest : await LocalLeague.resume(this.shell, league);
      const proposal = await contest.ask("contest.propose", { items }).catch((cause: unknown) => {
        if (contest !== this.latest) contest.close();
        throw cause;
      });
      this.endReview();
      this.hold(contest);
      this.review.value = new Review(items, proposal, contest);
      this.show({ tab: "entries" });
    });
  }

  /** Brings in the download that has been reviewed, and goes to the table. */
  accept(review: Review): Promise<void> {
    const { into } = review;
    return this.working("Bringing the entries in", async () => {
      if (into instanceof OpenContest) await into.do("download", review.download());
      else {
        const created = await into.engine.call("contest.create", review.form.peek() ?? into.form);
        const { lines, view } = await into.engine.call("contest.do", { do: "download", with: review.download() });
        this.hold(
          await LocalLeague.adopt(this.shell, { engine: into.engine, lines: [...created.lines, ...lines], view }),
        );
      }
      this.review.value = undefined;
      this.show({ tab: "table" });
    });
  }

  endReview(): void {
    const into = this.review.peek()?.into;
    if (into && !(into instanceof OpenContest)) into.engine.stop();
    this.review.value = undefined;
  }

  /** Goes to a part of the open contest. */
  show(params: Params = {}): void {
    this.shell.address.navigate(addressOf("/organise", { ...this.contest.peek()?.place, ...params }));
  }

  /** A host needs no page to go on, and a browser has only six connections to it. */
  leave(): void {
    if (!(this.latest instanceof RemoteContest)) return;
    if (this.contest.peek() === this.latest) this.endReview();
    this.forget(this.latest.place);
  }

  /** Lets go of a contest that is about to be deleted. */
  forget(place: Params): void {
    if (!samePlace(this.latest, place)) return;
    this.latest?.close();
    this.latest = this.contest.value = undefined;
  }

  /** Takes the key out of the address bar, which a projector may be showing, and keeps it if the host knows it. */
  private async admit({ key = "", ...rest }: Params): Promise<void> {
    const { address } = this.shell;
    address.write(addressOf("/organise", rest), "replace");
    await this.working("Asking the host", async () => {
      await new HostClient(key).call("GET /api/network", {}).catch((cause: unknown) => {
        if (isPassing(cause)) throw cause;
        throw new Error("That is not this host's organiser's link. Use the one that botarena host printed.");
      });
      this.shell.get(Organising).keep(key);
      await this.follow(rest);
    });
  }

  private hold(contest: OpenContest): void {
    if (contest !== this.latest) this.latest?.close();
    this.latest = this.contest.value = contest;
  }

  private async working(on: string, work: () => Promise<void>): Promise<void> {
    this.shell.notices.clearProblems();
    this.busy.value = on;
    try {
      await work();
    } catch (cause) {
      if (!(cause instanceof Cancelled)) this.shell.notices.complain(cause);
    }
    this.busy.value = undefined;
  }

  private async draft(items: ClassworkItem[], given?: Partial<LeagueForm>): Promise<Review> {
    const engine = this.shell.newEngine();
    try {
      const game = given?.game ?? (await engine.call("contest.gameOf", { items }));
      const form = { title: "Class league", rules: "standard", duels: "10", ...given, game };
      await engine.call("contest.create", { ...form, title: "Draft", duels: "1" });
      return new Review(items, await engine.call("contest.propose", { items }), { engine, form });
    } catch (cause) {
      engine.stop();
      throw cause;
    }
  }

  private async import(file: File): Promise<void> {
    const { engine } = this.shell;
    const { fileBytes } = await engine.call("contest.limits", null);
    if (file.size > fileBytes)
      throw new Error(`${isolated(file.name)} is over ${fileBytes / 2 ** 20} MB, the limit for a contest.`);
    const { lines, view } = await engine.call("contest.import", { file: await base64Of(file) });
    if (view.format === "tournament") return this.importEvent(file, view.title);
    this.endReview();
    this.hold(await LocalLeague.adopt(this.shell, await opened(this.shell.newEngine(), lines)));
    this.show();
  }

  private async importEvent(file: File, title: string): Promise<void> {
    const { lines } = await this.shell.engine.call("event.import", { file: await base64Of(file) });
    const id = newId();
    await this.shell.get(StoredEvents).append({ id, title, rehearsal: false, savedAt: Date.now() }, 0, lines);
    this.shell.address.navigate(addressOf("/matchday", { open: id }));
  }
}
