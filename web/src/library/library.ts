// The user's own bots: in memory at once, and in IndexedDB as soon as it answers.

import { batch, computed, signal } from "@preact/signals";
import { del, get, update, values } from "idb-keyval";
import type { GameId } from "../engine/types";
import type { Shell } from "../shell/shell";
import {
  type Draft,
  draftOf,
  FORMAT,
  isReadable,
  isSameDraft,
  type Progress,
  pickOf,
  type SavedBot,
  type Win,
} from "./format";
import { isLabelFor, Labels } from "./labels";
import { Storage } from "./storage";
import { Versions } from "./versions";

export const DAYS_IN_BIN = 30;

/** What one tab tells the others: the id of a bot that it has saved, or of one whose versions it has. */
type News = string | { versionsOf: string };

/** Ids sort in the order in which they were made. */
const idAt = (time: number) =>
  [time, ...crypto.getRandomValues(new Uint32Array(1))].map((n) => n.toString(36)).join("-");

/** Every tab gives an attempt at one mission the same id. */
const attemptId = (mission: string) => `mission:${mission}`;

/** A tab that was opened before there were labels may still be saving bots without one. */
const withLabel = (bot: SavedBot): SavedBot => ({ ...bot, label: bot.label ?? bot.name });

export class Library {
  private readonly all = signal<ReadonlyMap<string, SavedBot>>(new Map());
  private readonly byLatestEdit = computed(() => [...this.all.value.values()].sort((a, b) => b.edited - a.edited));
  private readonly otherTabs = new BroadcastChannel("botarena-bots");
  private readonly writing = new Set<string>();
  private lastMade = 0;

  readonly storage = new Storage();
  readonly versions = new Versions(this.storage, (id) => this.tell({ versionsOf: id }));
  /** The bots and the attempts at missions, most recently edited first. */
  readonly work = computed(() => this.byLatestEdit.value.filter((bot) => !bot.deleted));
  readonly bots = computed(() => this.work.value.filter((bot) => !bot.mission));
  readonly attempts = computed(() => this.work.value.filter((bot) => bot.mission));
  readonly deleted = computed(() => this.byLatestEdit.value.filter((bot) => bot.deleted));
  /** The bots as a picker needs them. */
  readonly own = computed(() =>
    this.bots.value.map((bot) => ({
      id: bot.id,
      game: bot.game,
      name: bot.label,
      pick: { ...pickOf(bot), label: bot.label },
    })),
  );
  /** The bots with changes that storage does not hold yet. */
  readonly unsaved = signal<ReadonlySet<string>>(new Set());
  /** The latest time that two tabs changed one bot at once, and this tab's work became a copy. */
  readonly lastSplit = signal<{ original: string; copy: string } | null>(null);
  /** Settles once the stored bots are here, or storage has refused. */
  readonly loaded: Promise<unknown>;

  constructor(private readonly shell: Shell) {
    this.loaded = this.storage.attempt(() => this.load());
    this.otherTabs.onmessage = ({ data }: MessageEvent<News>) =>
      this.storage.attempt(() =>
        typeof data === "string" ? this.refresh(data) : this.versions.refresh(data.versionsOf),
      );
    addEventListener("beforeunload", (event) => {
      if (this.storage.trouble.peek() && this.unsaved.peek().size > 0) event.preventDefault();
    });
  }

  withId(id = ""): SavedBot | undefined {
    return this.all.value.get(id);
  }

  /** The bot that is this draft already, if there is one. */
  holding(game: GameId, draft: Draft, among = this.bots.peek()): SavedBot | undefined {
    return among.find((bot) => bot.game === game && isSameDraft(bot, draft));
  }

  /** The class name, or failing that the first of Name2, Name3 and so on that nobody in the game has. */
  freeName(game: GameId, name: string): string {
    const labels = this.labelsBeside(game);
    let free = name;
    for (let n = 2; !labels.take(free); n++) free = `${name}${n}`;
    return free;
  }

  /** The name that a draft's code plays under. Only one that may override `name()` is worth compiling to see. */
  async playsAs(game: GameId, { name, source }: Draft): Promise<string> {
    if (!/\bname\s*\(/.test(source)) return name;
    const checked = await this.shell.engine.call("source.check", { game, source }).catch(() => undefined);
    return checked?.playsAs ?? name;
  }

  /** It gets the label that is wanted if that is free, and otherwise a numbered one. */
  add(game: GameId, draft: Draft, wanted = draft.name): SavedBot {
    this.lastMade = Math.max(Date.now(), this.lastMade + 1);
    const label = this.labelsBeside(game).give(wanted);
    const id = idAt(this.lastMade);
    const bot: SavedBot = { format: FORMAT, id, game, label, revision: 0, edited: Date.now(), ...draftOf(draft) };
    this.keep(bot);
    this.storage.persist();
    return bot;
  }

  attemptAt(mission: string): SavedBot | undefined {
    return this.withId(attemptId(mission));
  }

  /** The attempt at a mission, begun from a draft if need be. Stars do not outlast a change to the mission's file. */
  attempt(game: GameId, draft: Draft, { id: named, text }: Pick<Progress, "id" | "text">): SavedBot {
    const [id, known] = [attemptId(named), this.attemptAt(named)];
    const fresh = { format: FORMAT, id, game, label: draft.name, revision: 0, edited: 0, ...draftOf(draft) } as const;
    const mission = { id: named, stars: 0, hints: 0, text };
    if (!known) this.keep({ ...fresh, mission });
    else if (known.mission?.text !== text) this.change(id, { ...(known.edited ? {} : draftOf(draft)), mission });
    this.restore(id);
    return this.all.peek().get(id) as SavedBot;
  }

  /** Stars and hints only ever go up. */
  record(id: string, { stars = 0, hints = 0 }: Partial<Progress>): void {
    const had = this.all.peek().get(id)?.mission;
    if (had && (stars > had.stars || hints > had.hints))
      this.change(id, { mission: { ...had, stars: Math.max(had.stars, stars), hints: Math.max(had.hints, hints) } });
  }

  /** The wins of a game's bots, the best first. */
  beaten(game: GameId): (Win & { bot: SavedBot })[] {
    return this.bots.value
      .flatMap((bot) => (bot.game === game && bot.beaten?.map((win) => ({ ...win, bot }))) || [])
      .sort((a, b) => b.mean - a.mean);
  }

  /** Keeps it unless the bot has done as well against that boss before. */
  recordWin(id: string, win: Win): void {
    const had = this.all.peek().get(id)?.beaten ?? [];
    if (!had.some(({ boss, mean }) => boss === win.boss && mean >= win.mean))
      this.change(id, { beaten: [...had.filter(({ boss }) => boss !== win.boss), win] });
  }

  /** Takes in an attempt from another browser. The code that was edited later stays, and the other becomes a version. */
  async merge(game: GameId, draft: Draft, progress: Progress, edited: number): Promise<void> {
    const known = this.attemptAt(progress.id);
    const isLater = edited > (known?.edited ?? 0);
    const { id, mission } = this.attempt(game, draft, (!isLater && known?.mission) || progress);
    if (mission?.text === progress.text) this.record(id, progress);
    if (isLater) this.change(id, { ...draftOf(draft), edited });
    if (known?.edited && edited && !isSameDraft(known, draft)) await this.versions.keep(id, isLater ? known : draft);
  }

  /** Work on a bot that another tab has deleted takes it out of the bin. */
  edit(id: string, changes: Partial<Draft>): void {
    this.restore(id);
    this.change(id, { ...changes, edited: Date.now() });
    this.storage.persist();
  }

  /** Follows a change of its class's name, or of the name that its code plays under. */
  rename(id: string, name: string, playsAs: string): void {
    const bot = this.all.peek().get(id);
    if (!bot) return;
    const label = isLabelFor(playsAs, bot.label) ? bot.label : this.labelFor(bot, playsAs);
    if (name !== bot.name || label !== bot.label) this.change(id, { name, label });
  }

  delete(id: string): void {
    this.change(id, { deleted: Date.now() });
  }

  restore(id: string): void {
    const bot = this.all.peek().get(id);
    if (bot?.deleted) this.change(id, { deleted: undefined, label: this.labelFor(bot, bot.label) });
  }

  saveAgain(): Promise<unknown> {
    return Promise.all([...this.unsaved.peek()].map((id) => this.save(id)));
  }

  private builtIns(game: GameId): string[] {
    return (this.shell.catalog.builtIns[game] ?? []).map(({ name }) => name);
  }

  private labelFor({ id, game, mission }: SavedBot, wanted: string): string {
    return mission ? wanted : this.labelsBeside(game, id).give(wanted);
  }

  private labelsBeside(game: GameId, id?: string): Labels {
    const others = this.bots.peek().filter((bot) => bot.game === game && bot.id !== id);
    return new Labels([...this.builtIns(game), ...others.map((bot) => bot.label)]);
  }

  /** Numbers the younger of two bots that have the same label. */
  private settleLabels(): void {
    const oldestFirst = this.bots.peek().toSorted((a, b) => (a.id < b.id ? -1 : 1));
    for (const game of new Set(oldestFirst.map((bot) => bot.game))) {
      const labels = new Labels(this.builtIns(game));
      const wanting = oldestFirst.filter((bot) => bot.game === game && !labels.take(bot.label));
      this.keep(...wanting.map((bot) => ({ ...bot, label: labels.give(bot.label) })));
    }
  }

  private async load(): Promise<void> {
    const binnedBefore = Date.now() - DAYS_IN_BIN * 24 * 3600 * 1000;
    const loaded: SavedBot[] = [];
    const newlyLabelled: SavedBot[] = [];
    for (const bot of (await values<SavedBot>(this.storage.bots)).filter(isReadable)) {
      if (bot.deleted && bot.deleted < binnedBefore)
        await Promise.all([del(bot.id, this.storage.bots), this.versions.forget(bot.id)]);
      else if (bot.label) loaded.push(bot);
      else newlyLabelled.push({ ...bot, label: await this.playsAs(bot.game, bot) });
    }
    const isNew = ({ id }: SavedBot) => !this.all.peek().has(id);
    batch(() => {
      this.remember(...loaded.filter(isNew));
      this.keep(...newlyLabelled.filter(isNew));
      this.settleLabels();
    });
  }

  /** Takes in what another tab has saved. */
  private async refresh(id: string): Promise<void> {
    const theirs = await get<SavedBot>(id, this.storage.bots);
    const isNewer = theirs && isReadable(theirs) && theirs.revision > (this.all.peek().get(id)?.revision ?? 0);
    if (!isNewer || this.unsaved.peek().has(id)) return;
    batch(() => {
      this.remember(withLabel(theirs));
      this.settleLabels();
    });
  }

  private tell(news: News): void {
    this.otherTabs.postMessage(news);
  }

  private change(id: string, changes: Partial<SavedBot>): void {
    const bot = this.all.peek().get(id);
    if (bot) this.keep({ ...bot, ...changes });
  }

  private keep(...bots: SavedBot[]): void {
    if (bots.length === 0) return;
    this.unsaved.value = new Set([...this.unsaved.peek(), ...bots.map((bot) => bot.id)]);
    this.remember(...bots);
    for (const { id } of bots) void this.save(id);
  }

  private remember(...bots: SavedBot[]): void {
    this.all.value = new Map([...this.all.peek(), ...bots.map((bot) => [bot.id, bot] as const)]);
  }

  private markSaved(id: string): void {
    this.unsaved.value = new Set([...this.unsaved.peek()].filter((other) => other !== id));
  }

  /** Writes a bot, and again for as long as it was changed during the write. */
  private async save(id: string): Promise<void> {
    if (this.writing.has(id)) return;
    this.writing.add(id);
    let stored = true;
    while (stored && this.unsaved.peek().has(id)) stored = await this.storage.attempt(() => this.write(id));
    this.writing.delete(id);
    if (stored && this.unsaved.peek().size === 0) this.storage.trouble.value = null;
  }

  private async write(id: string): Promise<void> {
    const mine = this.all.peek().get(id) as SavedBot;
    const revision = mine.revision + 1;
    let theirs: SavedBot | undefined;
    // One transaction reads and writes, so no other tab can come between the two.
    await update<SavedBot>(
      id,
      (stored) => {
        theirs = stored && stored.revision !== mine.revision ? stored : undefined;
        return theirs ?? { ...mine, revision };
      },
      this.storage.bots,
    );
    const latest = this.all.peek().get(id) as SavedBot;
    if (theirs) return this.giveWay(latest, theirs);
    if (latest === mine) this.markSaved(id);
    this.remember({ ...latest, revision });
    this.tell(id);
  }

  /** Another tab saved first. Its work keeps the bot, and any of ours becomes a copy. */
  private giveWay(mine: SavedBot, theirs: SavedBot): void {
    batch(() => {
      this.markSaved(mine.id);
      if (isReadable(theirs)) this.remember(withLabel(theirs));
      if (mine.mission && mine.mission.text === theirs.mission?.text) this.record(mine.id, mine.mission);
      for (const win of mine.beaten ?? []) this.recordWin(mine.id, win);
      this.settleLabels();
      if (mine.source !== theirs.source && !mine.deleted)
        this.lastSplit.value = { original: mine.id, copy: this.add(mine.game, mine, mine.label).id };
    });
  }
}
