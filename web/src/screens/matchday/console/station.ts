import { batch, effect, signal } from "@preact/signals";
import { setFullScreen } from "../../../broadcast/awake";
import { type Label, StoredEvents } from "../../../saved/events";
import { addressOf, type Params } from "../../../shell/address";
import { type Shell, useShell } from "../../../shell/shell";
import { Sound } from "../../../viewer/sound";
import { BrowserKeeper } from "../event/browser-keeper";
import { Session } from "../event/session";
import { Inbox } from "../intake/inbox";
import { Air, type Item, type OnAir } from "./air";
import { type Bookmark, readBookmark, updateBookmark } from "./bookmark";
import { Director } from "./director";
import { HallLink } from "./hall-link";
import { LeagueShow } from "./league-show";

export const useStation = () => useShell().get(Station);

/** This tab as the one console. It outlives the screen, so the show goes on while the organiser looks at another. */
export class Station {
  /** The newest console tab takes over, so a forgotten or frozen one can never lock the organiser out. */
  readonly role = signal<"none" | "opening" | "console" | "replaced">("none");
  readonly openingEvent = signal(false);
  readonly air = new Air();
  readonly director = new Director(this.air);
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
    effect(() => {
      if (this.role.value !== "console") return;
      const { session, scene, speed, mirrored, paced } = this.air;
      const [event, show] = [session.value?.keeper.id, this.league.onAir.value?.id];
      updateBookmark({
        event,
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
    await this.attempt(() => this.reopen(readBookmark()));
    if (this.role.peek() !== "opening") return this.standDown();
    this.role.value = "console";
    this.hall.start();
  }

  async openEvent(open: () => Promise<Session>): Promise<void> {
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

  create(rehearsal: boolean): Promise<Session> {
    const keeper = new BrowserKeeper(this.shell, rehearsal);
    return Session.open(
      keeper,
      rehearsal ? keeper.call("event.rehearse", null) : keeper.call("event.resume", { lines: [] }),
    );
  }

  /** Does what a link asks, once: the address then forgets it, so that a reload makes no second event. */
  async follow({ new: fresh, open, show, tab }: Params): Promise<void> {
    if (!fresh && !open && !show) return;
    const rest: Params = tab ? { tab } : {};
    this.shell.address.write(addressOf("/matchday", rest), "replace");
    this.shell.address.navigate(addressOf("/matchday", rest));
    if (show) await this.attempt(() => this.putOnShow(show));
    else if (fresh) await this.openEvent(() => this.create(fresh === "rehearsal"));
    else if (open !== this.air.session.peek()?.keeper.id) await this.openEvent(() => this.stored(open));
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

  switchTo(day: Session | undefined): void {
    this.air.session.peek()?.close();
    batch(() => {
      this.air.session.value = day;
      this.air.cutTo("title");
      this.shell.get(Inbox).clear();
    });
  }

  /** The show waits for Play, so that there is time to open the projector. */
  async putOnShow(id: string, scene?: number): Promise<void> {
    if (this.air.fighting.peek()) throw new Error("A fight is on. The show is saved, and can go on after it.");
    const item = await this.league.open(id, scene);
    if (this.hall.projector.peek() === "on") this.air.play(item);
    else this.air.pauseAt(0, item);
  }

  showOnThisScreen(wanted: boolean): void {
    this.singleScreen.value = wanted;
    setFullScreen(wanted);
  }

  private async reopen(bookmark: Bookmark): Promise<void> {
    if (this.air.session.peek()) return;
    const day = await this.bookmarkedEvent(bookmark);
    this.air.session.value = day;
    this.air.scene.value = day ? (bookmark.scene ?? "next") : "title";
    if (day && bookmark.scene === "break") await this.director.takeBreak();
    if (bookmark.show) await this.carryOn(await this.league.open(bookmark.show), bookmark);
    else if (day?.view.peek().board.next?.begun) await this.carryOn(await this.director.sealedFight(day), bookmark);
  }

  private async bookmarkedEvent({ event }: Bookmark): Promise<Session | undefined> {
    // Where storage is blocked there is nothing to reopen, and a new event says so.
    const labels = await this.shell
      .get(StoredEvents)
      .all()
      .catch(() => []);
    const label = labels.find(({ id }) => id === event);
    return label && this.resume(label);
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
    else this.switchTo(undefined);
  }

  private finish({ kind }: OnAir): void {
    const [day, show, { complain }] = [this.air.session.peek(), this.league.onAir.peek(), this.shell.notices];
    if (kind === "fight" && day) this.director.finishFight(day).catch(complain);
    else if (show) this.league.skipTo(show.scene + 1).catch(complain);
    else this.air.playing.value = undefined;
  }
}
