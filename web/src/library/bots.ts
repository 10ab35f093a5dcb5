// The user's own bots: in memory at once, and in IndexedDB as soon as it answers.

import { computed, effect, signal } from "@preact/signals";
import { del, get, update, values } from "idb-keyval";
import type { GameId } from "../engine/types";
import { ownBots } from "../roster/own";
import { type Draft, draftOf, FORMAT, isReadable, pickOf, type SavedBot } from "./format";
import { botStore, storageTrouble, tryStorage } from "./storage";
import { forgetVersions } from "./versions";

export const DAYS_IN_BIN = 30;

const all = signal<ReadonlyMap<string, SavedBot>>(new Map());
const byLatestEdit = computed(() => [...all.value.values()].sort((a, b) => b.edited - a.edited));

/** Most recently edited first. */
export const myBots = computed(() => byLatestEdit.value.filter((bot) => !bot.deleted));
export const deletedBots = computed(() => byLatestEdit.value.filter((bot) => bot.deleted));
export const botWithId = (id: string) => all.value.get(id);

/** Each bot's name, with a number on all but the oldest where several share one. */
export const labels = computed(() => {
  const counts = new Map<string, number>();
  const oldestFirst = myBots.value.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  return new Map(
    oldestFirst.map(({ id, game, name }) => {
      const count = (counts.get(game + name) ?? 0) + 1;
      counts.set(game + name, count);
      return [id, count === 1 ? name : `${name} (${count})`];
    }),
  );
});

effect(() => {
  ownBots.value = myBots.value.map((bot) => ({
    id: bot.id,
    game: bot.game,
    name: labels.value.get(bot.id) ?? bot.name,
    pick: pickOf(bot),
  }));
});

/** The bots with changes that storage does not hold yet. */
export const unsaved = signal<ReadonlySet<string>>(new Set());

/** The latest time that two tabs changed one bot at once, and this tab's work became a copy. */
export const lastSplit = signal<{ original: string; copy: string } | null>(null);

const otherTabs = new BroadcastChannel("botarena-bots");
const writing = new Set<string>();

function remember(bot: SavedBot) {
  all.value = new Map(all.peek()).set(bot.id, bot);
}

function markUnsaved(id: string, is: boolean) {
  const ids = new Set(unsaved.peek());
  if (is) ids.add(id);
  else ids.delete(id);
  unsaved.value = ids;
}

/** Ids sort in the order in which they were made. */
const newId = () => [Date.now(), ...crypto.getRandomValues(new Uint32Array(1))].map((n) => n.toString(36)).join("-");

export function addBot(game: GameId, draft: Draft): SavedBot {
  const bot: SavedBot = { format: FORMAT, id: newId(), game, revision: 0, edited: Date.now(), ...draftOf(draft) };
  keep(bot);
  return bot;
}

export function editBot(id: string, changes: Partial<Draft>) {
  change(id, { ...changes, edited: Date.now() });
}

export const deleteBot = (id: string) => change(id, { deleted: Date.now() });
export const restoreBot = (id: string) => change(id, { deleted: undefined });

function change(id: string, changes: Partial<SavedBot>) {
  const bot = all.peek().get(id);
  if (bot) keep({ ...bot, ...changes });
}

function keep(bot: SavedBot) {
  markUnsaved(bot.id, true);
  remember(bot);
  void save(bot.id);
}

/** Writes a bot, and again for as long as it was changed during the write. */
async function save(id: string) {
  if (writing.has(id)) return;
  writing.add(id);
  let stored = true;
  while (stored && unsaved.peek().has(id)) stored = await tryStorage(() => write(id));
  writing.delete(id);
  if (stored && unsaved.peek().size === 0) storageTrouble.value = null;
}

async function write(id: string) {
  const mine = all.peek().get(id) as SavedBot;
  const revision = mine.revision + 1;
  let theirs: SavedBot | undefined;
  // One transaction reads and writes, so no other tab can come between the two.
  await update<SavedBot>(
    id,
    (stored) => {
      theirs = stored && stored.revision !== mine.revision ? stored : undefined;
      return theirs ?? { ...mine, revision };
    },
    botStore,
  );
  const latest = all.peek().get(id) as SavedBot;
  if (theirs) return giveWay(latest, theirs);
  markUnsaved(id, latest !== mine);
  remember({ ...latest, revision });
  otherTabs.postMessage(id);
}

/** Another tab saved first. Its work keeps the bot, and any of ours becomes a copy. */
function giveWay(mine: SavedBot, theirs: SavedBot) {
  if (mine.source !== theirs.source && !mine.deleted) {
    lastSplit.value = { original: mine.id, copy: addBot(mine.game, mine).id };
  }
  markUnsaved(mine.id, false);
  if (isReadable(theirs)) remember(theirs);
}

export const saveAgain = () => Promise.all([...unsaved.peek()].map(save));

otherTabs.onmessage = ({ data: id }: MessageEvent<string>) =>
  tryStorage(async () => {
    const theirs = await get<SavedBot>(id, botStore);
    const isNewer = theirs && isReadable(theirs) && theirs.revision > (all.peek().get(id)?.revision ?? 0);
    if (isNewer && !unsaved.peek().has(id)) remember(theirs);
  });

addEventListener("beforeunload", (event) => {
  if (storageTrouble.peek() && unsaved.peek().size > 0) event.preventDefault();
});

/** Settles once the stored bots are in `myBots`, or storage has refused. */
export const botsLoaded = tryStorage(async () => {
  const binnedBefore = Date.now() - DAYS_IN_BIN * 24 * 3600 * 1000;
  const loaded = new Map<string, SavedBot>();
  for (const bot of (await values<SavedBot>(botStore)).filter(isReadable)) {
    if (bot.deleted && bot.deleted < binnedBefore) await Promise.all([del(bot.id, botStore), forgetVersions(bot.id)]);
    else loaded.set(bot.id, bot);
  }
  all.value = new Map([...loaded, ...all.peek()]);
});
