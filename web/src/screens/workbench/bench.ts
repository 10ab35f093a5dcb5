// The bot on the bench: which one it is, the edits to it, and what the compiler makes of them.
import { batch, computed, effect, signal } from "@preact/signals";
import { engine } from "../../engine/engine";
import type { GameId } from "../../engine/types";
import { addBot, botWithId, editBot, lastSplit, myBots } from "../../library/bots";
import { type Draft, draftOf, type Plan, type Version } from "../../library/format";
import { keepVersion } from "../../library/versions";
import { complain, notify } from "../../ui/notices";
import type { Checked } from "./methods";

/** A saved bot, or a guest that is saved when it is first changed: the template, or a bot from a link. */
export interface Opened {
  game: GameId;
  id?: string;
  guest?: Draft;
  fromLink?: boolean;
}

/** `key` changes when another bot is opened, but not when a guest is saved. */
export const opened = signal<Opened & { key: number }>({ game: "rocket", key: 0 });
export const game = computed(() => opened.value.game);
export const draft = computed<Draft>(() => {
  const { id, guest = { name: "", source: "" } } = opened.value;
  return (id && botWithId(id)) || guest;
});
export const versions = signal<Version[]>([]);
export const checked = signal<(Checked & { source: string }) | undefined>(undefined);

/** The text last opened or written in this tab. Only that tab renames the bot, or two would race to. */
let typed: string | undefined;

export function putOnBench(next: Opened): void {
  batch(() => {
    opened.value = { ...next, key: opened.peek().key + 1 };
    versions.value = [];
    checked.value = undefined;
  });
  typed = draft.peek().source;
  void keepThisVersion();
}

/** Makes a guest one of the user's own, beside any of the same name. */
export function adopt(): string {
  const { id, game, key } = opened.peek();
  if (id) return id;
  const added = addBot(game, draft.peek());
  opened.value = { game, key, id: added.id };
  void keepThisVersion();
  return added.id;
}

export async function keepThisVersion(): Promise<void> {
  const { id } = opened.peek();
  if (!id) return;
  const kept = await keepVersion(id, draft.peek(), versions.peek());
  if (opened.peek().id === id) versions.value = kept;
}

export function editSource(source: string): void {
  typed = source;
  editBot(adopt(), { source });
}

/** Puts another draft in place of the present one, which stays among the versions. */
export function replaceDraft(next: Draft): void {
  const id = adopt();
  void keepThisVersion();
  editBot(id, draftOf(next));
}

/** Resolves once the plan's Java has been written, and rejects if the plan or the name is refused. */
export async function editPlan(plan: Plan, name = draft.peek().name): Promise<void> {
  const id = adopt();
  editBot(id, { plan });
  const source = await engine.call("plan.java", { game: game.peek(), name, ...plan });
  editBot(id, { name, source });
}

export async function check(): Promise<Checked> {
  const { source, name } = draft.peek();
  const known = checked.peek();
  if (known?.source === source) return known;
  const { id, key } = opened.peek();
  const result = await engine.call("source.check", { game: game.peek(), source });
  if (opened.peek().key !== key || draft.peek().source !== source) return result;
  checked.value = { ...result, source };
  if (id && source === typed && result.game === game.peek() && result.class !== name)
    editBot(id, { name: result.class });
  return result;
}

const typingPauseMillis = 300;

/** Checks the source at each pause in typing, until the function that it returns is called. */
export function checkWhileTyping(): () => void {
  const source = computed(() => draft.value.source);
  return effect(() => {
    source.value;
    const timer = setTimeout(() => check().catch(complain), typingPauseMillis);
    return () => clearTimeout(timer);
  });
}

lastSplit.subscribe((split) => {
  if (!split || split.original !== opened.peek().id) return;
  opened.value = { ...opened.peek(), id: split.copy };
  versions.value = [];
  notify("Another tab changed this bot at the same moment, so your work here goes on in a copy. Both are in My bots.");
});

/** The name, or failing that the first of Name2, Name3 and so on that none of the user's bots has. */
export function freeName(name: string): string {
  const taken = new Set(myBots.peek().map((bot) => bot.name));
  let free = name;
  for (let n = 2; taken.has(free); n++) free = `${name}${n}`;
  return free;
}
