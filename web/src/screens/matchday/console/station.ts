import { batch, effect, signal } from "@preact/signals";
import { setFullScreen } from "../../../broadcast/awake";
import { isPassing, Organising } from "../../../host/organising";
import { type Label, StoredEvents } from "../../../saved/events";
import { Shows } from "../../../saved/shows";
import { addressOf, type Params } from "../../../shell/address";
import { type Shell, useShell } from "../../../shell/shell";
import { Sound } from "../../../viewer/sound";
import { BrowserKeeper } from "../event/browser-keeper";
import { Session } from "../event/session";
import { HostKeeper } from "../hosted/host-keeper";
import { HostedContest } from "../hosted/hosted-contest";
import { Inbox } from "../intake/inbox";
import { Air, type Item, type OnAir } from "./air";
import { type Bookmark, readBookmark, type Scene, updateBookmark } from "./bookmark";
import { Director } from "./director";
import { HallLink } from "./hall-link";
import { LeagueShow } from "./league-show";

export const useStation = () => useShell().get(Station);

/** What the console runs: an event in this browser, a league on the host, or a tournament there, which is both. */
interface Opened {
  day?: Session;
  contest?: HostedContest;
}

/** This tab as the one console. It outlives the screen, so the show goes on while the organiser looks at another. */
class Station {
  /** The newest console tab takes over, so a forgotten or frozen one can never lock the organiser out. */
  readonly role = signal<"none" | "opening" | "console" | "replaced">("none");
  readonly openingEvent = signal(false);
  readonly air = new Air();
  readonly director: Director;
  readonly hall: HallLink;
  readonly league: LeagueShow;
  /** After a reload a mirrored screen goes straight back to the show. */
  readonly singleScreen = signal(this.air.mirrored.peek());

  constructor(private readonly shell: Shell) {
    this.hall = new HallLink(this.air, shell.get(Sound), {
      ended: (item) => this.finish(item),
      replaced: () => this.standDown(),
    });
    this.league = new LeagueShow(shell, this.air);
    this.director = new Director(shell.engine, this.air, this.league);
    effect(() => {
      const [contest, now] = [this.air.contest.value, this.air.playing.value];
      if (this.role.value !== "console") return;
      contest?.putOnAir(
        now?.match && { label: now.caption.label, record: now.match.record, cut: now.cut, clock: now.clock },
      );
    });
    effect(() => {
      if (this.role.value !== "console") return;
      const { session, contest, scene, speed, mirrored, paced } = this.air;
      const [event, show] = [session.value?.keeper.id, this.league.onAir.value?.id];
      updateBookmark({
        event,
        contest: contest.value?.code,
        address: contest.value?.address.value,
        show,
        scene: scene.value,
        speed: speed.value,
        mirrored: mirrored.value,
        paced: paced.value,
      });
    });
    // A browser does not freeze a hidden tab that holds a lock.
    void navigator.locks?.request(`botarena-console-${Math.random()}`, () => new Promise(() => {})).catch(() => {});
    addEventListener("beforeunload", (event) => {
      if (this.air.session.peek()?.keeper.unsaved.peek()) event.preventDefault();
    });
  }

  readonly attempt = (work: () => unknown) => this.shell.notices.attempt(work);

  async takeOver(): Promise<void> {
    this.role.value = "opening";
    this.hall.announce();
    await this.tryReopening(readBookmark());
    if (this.role.peek() !== "opening") return this.standDown();
    this.role.value = "console";
    this.hall.start();
  }

  openEvent(open: () => Promise<Session>): Promise<void> {
    return this.open(async () => ({ day: await open() }));
  }

  private async open(open: () => Promise<Opened>): Promise<void> {
    if (this.openingEvent.peek()) return;
    this.openingEvent.value = true;
    await this.attempt(async () => {
      if (this.air.fighting.peek())
        throw new Error("A fight is on. Let it end, or undo it, before you open another event.");
      if (this.air.session.peek()?.keeper.unsaved.peek())
        throw new Error("This event is not saved. Export it, and leave it by All events.");
      this.switchTo(await open());
      this.shell.address.navigate("#/matchday");
      // Asks the browser not to clear the event away when its disk runs low.
      void navigator.storage?.persist?.().catch(() => false);
    });
    this.openingEvent.value = false;
  }

  showAllEvents(): void {
    this.switchTo({});
    this.shell.address.navigate("#/matchday");
  }

  create(rehearsal: boolean): Promise<Session> {
    const keeper = new BrowserKeeper(this.shell, rehearsal);
    return Session.open(
      keeper,
      rehearsal ? keeper.call("event.rehearse", null) : keeper.call("event.resume", { lines: [] }),
    );
  }

  /** Does what a link asks, once: the address then forgets it, so that a reload makes no second event. */
  async follow({ new: fresh, open, show, contest, key, tab }: Params): Promise<void> {
    if (!fresh && !open && !show && !contest) return;
    if (key) this.shell.get(Organising).keep(key);
    const rest: Params = tab ? { tab } : {};
    this.shell.address.write(addressOf("/matchday", rest), "replace");
    this.shell.address.navigate(addressOf("/matchday", rest));
    if (show) await this.attempt(() => this.putOnShow(show));
    else if (contest) await this.openHosted(contest);
    else if (fresh) await this.openEvent(() => this.create(fresh === "rehearsal"));
    else if (open !== this.air.session.peek()?.keeper.id) await this.openEvent(() => this.stored(open));
  }

  private async openHosted(code: string): Promise<void> {
    const now = this.air.contest.peek();
    if (now?.code !== code.toUpperCase() || now.refused.peek()) await this.open(() => this.hosted(code));
  }

  private async hosted(code: string): Promise<Opened> {
    const contest = await HostedContest.open(this.shell.get(Organising), code);
    if (!contest.state.peek().board) return { contest };
    const keeper = new HostKeeper(contest);
    return { contest, day: await Session.open(keeper, keeper.call("event.view", null)) };
  }

  private async stored(wanted?: string): Promise<Session> {
    const label = (await this.shell.get(StoredEvents).all()).find(({ id }) => id === wanted);
    if (!label) throw new Error("That event is not saved in this browser.");
    return this.resume(label);
  }

  resume({ id, rehearsal }: Label): Promise<Session> {
    const keeper = new BrowserKeeper(this.shell, rehearsal, id);
    return Session.open(keeper, keeper.resume());
  }

  switchTo({ day, contest }: Opened): void {
    // First, so that the phones of the contest that is being left hear that nothing is on.
    this.air.cutTo("title");
    this.air.session.peek()?.close();
    this.air.contest.peek()?.close();
    batch(() => {
      this.air.session.value = day;
      this.air.contest.value = contest;
      this.air.cutTo(firstScene({ day, contest }));
      this.shell.get(Inbox).clear();
    });
  }

  /** The show waits for Play, so that there is time to open the projector. */
  async putOnShow(id: string, scene?: number): Promise<void> {
    if (this.air.fighting.peek()) throw new Error("A fight is on. The show is saved, and can go on after it.");
    const { contest } = await this.shell.get(Shows).withId(id);
    // Without its host the show still plays, with no phones following.
    if (contest) await this.openHosted(contest);
    const item = await this.league.open(id, scene);
    if (this.hall.projector.peek() === "on") this.air.play(item);
    else this.air.pauseAt(0, item);
  }

  showOnThisScreen(wanted: boolean): void {
    this.singleScreen.value = wanted;
    setFullScreen(wanted);
  }

  private async tryReopening(bookmark: Bookmark): Promise<void> {
    const { complain, clearProblems } = this.shell.notices;
    clearProblems();
    await this.reopen(bookmark).catch((cause) =>
      complain(cause, { label: "Try again", run: () => this.tryReopening(bookmark) }),
    );
  }

  private async reopen(bookmark: Bookmark): Promise<void> {
    if (this.air.session.peek() || this.air.contest.peek()) return;
    const { day, contest } = await this.bookmarked(bookmark);
    batch(() => {
      this.air.session.value = day;
      this.air.contest.value = contest;
      this.air.scene.value = day || contest ? (bookmark.scene ?? "next") : "title";
    });
    if (this.air.scene.peek() === "break") await this.director.takeBreak();
    if (bookmark.show) await this.carryOn(await this.league.open(bookmark.show), bookmark);
    else if (day?.view.peek().board.next?.begun) await this.carryOn(await this.director.sealedFight(day), bookmark);
  }

  private async bookmarked({ event, contest }: Bookmark): Promise<Opened> {
    if (contest) return this.hosted(contest).catch((cause) => (isPassing(cause) ? Promise.reject(cause) : {}));
    // Where storage is blocked there is nothing to reopen, and a new event says so.
    const labels = await this.shell
      .get(StoredEvents)
      .all()
      .catch(() => []);
    const label = labels.find(({ id }) => id === event);
    return { day: label && (await this.resume(label)) };
  }

  /** Unless a projector has played on, it waits where the hall left it. */
  private async carryOn(item: Item, { playing }: Bookmark): Promise<void> {
    if (playing?.id !== item.id) this.air.pauseAt(0, item);
    else if (await this.hall.playedOn(playing)) this.air.playing.value = { ...item, clock: playing.clock };
    else this.air.pauseAt(playing.reached, item);
  }

  /** An event with steps that are stored nowhere else is kept, for when this tab takes over again. */
  private standDown(): void {
    this.role.value = "replaced";
    this.hall.stop();
    if (this.air.session.peek()?.keeper.unsaved.peek()) this.air.cutTo("next");
    else this.switchTo({});
  }

  private finish({ kind, id }: OnAir): void {
    const [day, show, { complain }] = [this.air.session.peek(), this.league.onAir.peek(), this.shell.notices];
    if (kind === "fight" && day) this.director.finishFight(day, id).catch(complain);
    else if (show) this.league.skipTo(show.scene + 1).catch(complain);
    else this.air.playing.value = undefined;
  }
}

function firstScene({ day, contest }: Opened): Scene {
  if (!contest) return "title";
  if (!day) return "standings";
  return day.view.peek().stage === "setup" ? "join" : "next";
}
