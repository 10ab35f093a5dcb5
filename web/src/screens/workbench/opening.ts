// The ways for a bot to get onto the bench, and the addresses and links that describe it there.
import { batch, effect } from "@preact/signals";
import { addressOf } from "../../app/address";
import { type Params, writeAddress } from "../../app/router";
import { base64Of, engine } from "../../engine/engine";
import type { GameId } from "../../engine/types";
import { addBot, botsLoaded, botWithId, editBot, myBots } from "../../library/bots";
import { type Draft, draftOf } from "../../library/format";
import { freshSeed } from "../../roster/links";
import { labelOf } from "../../roster/picks";
import { messageOf } from "../../ui/errors";
import { complain, notify } from "../../ui/notices";
import { draft, freeName, game, type Opened, opened, putOnBench, versions } from "./bench";
import { games, isGame } from "./games";
import { isShared, type Scene, sceneFromParams, sceneToParams, sharedFromParams, sharedToParams } from "./link";
import { lookingAt, matchup, play, playback, trial, view } from "./trial";

const path = "/workbench";

/** Another bot of the same game meets the same opponent, unless a matchup is given. */
export function open(next: Opened, given?: Params, turn?: number): void {
  const kept = given ?? (next.game === game.peek() ? matchup.peek() : {});
  playback.halt();
  batch(() => {
    putOnBench(next);
    matchup.value = { vs: games[next.game].firstOpponent, seed: freshSeed(), rules: "standard", ...kept };
    view.value = "match";
  });
  const { key } = opened.peek();
  void play(turn).then((played) => {
    if (!played && opened.peek().key === key) trial.value = undefined;
  });
}

/** Opens the game's most recently edited bot, or else its template. */
export async function openLatest(game: GameId, given?: Params, turn?: number): Promise<void> {
  const latest = myBots.peek().find((bot) => bot.game === game);
  if (latest) return open({ game, id: latest.id }, given, turn);
  const [guest] = await engine.call("source.examples", game);
  open({ game, guest }, given, turn);
}

function openNew(game: GameId, draft: Draft): void {
  open({ game, id: addBot(game, draft).id });
}

/** Gives code that was pasted into the wrong game a bot of its own, and puts back what it replaced. */
export function moveTo(game: GameId, name: string): void {
  const { source } = draft.peek();
  const replaced = versions.peek().findLast((version) => version.source !== source);
  const { id } = opened.peek();
  if (id && replaced) editBot(id, draftOf(replaced));
  openNew(game, { name, source });
}

/** Opens a copy, with its class renamed if one of the user's bots has that name. */
export function fork(game: GameId, original: Draft): void {
  const name = freeName(original.name);
  const source = original.source.replace(/[\p{L}\p{N}_$]+/gu, (word) => (word === original.name ? name : word));
  openNew(game, { name, source, plan: original.plan });
}

export async function startPlan(game: GameId): Promise<void> {
  const { plan, name: usual } = games[game].firstPlan;
  const name = freeName(usual);
  openNew(game, { name, plan, source: await engine.call("plan.java", { game, name, ...plan }) });
}

/** Enough of a file for the engine to tell that it is too large. */
const bytesRead = 1 << 20;

async function importFile(file: File): Promise<Opened> {
  if (!/\.java$/i.test(file.name)) throw new Error("only .java files can be imported");
  const read = await engine.call("source.read", { file: await base64Of(file.slice(0, bytesRead)) });
  const itsGame = read.game || game.peek();
  const held = myBots.peek().find((bot) => bot.game === itsGame && bot.source === read.source);
  return {
    game: itsGame,
    id: (held ?? addBot(itsGame, { name: read.class || labelOf(file), source: read.source })).id,
  };
}

export async function importFiles(files: File[]): Promise<void> {
  const imported: Opened[] = [];
  const refusals: string[] = [];
  for (const file of files) {
    await importFile(file).then(
      (bot) => imported.push(bot),
      (cause: unknown) => refusals.push(`${file.name}: ${messageOf(cause)}`),
    );
  }
  if (refusals.length > 0) complain(refusals.slice(0, 10).join("\n"));
  const [first] = imported;
  if (!first) return;
  open(first);
  notify(`Imported ${imported.length === 1 ? draft.peek().name : `${imported.length} files`} into My bots.`);
}

const sceneShown = (): Scene => ({ matchup: matchup.value, turn: lookingAt.value });

export function shareLink(): string {
  const params = sharedToParams({ game: game.peek(), draft: draft.peek(), ...sceneShown() });
  return new URL(addressOf(path, params), location.href).href;
}

async function openShared(params: Params): Promise<void> {
  const { game, draft, matchup, turn } = sharedFromParams(params);
  if (!isGame(game)) throw new Error("This link is for a game that is not here.");
  const { name, source, plan } = draft;
  // A plan that does not give this source would show one bot and play another.
  const written = plan && (await engine.call("plan.java", { game, name, ...plan }).catch(() => undefined));
  const guest = { name, source, plan: written === source ? plan : undefined };
  open({ game, guest, fromLink: true }, matchup, turn);
}

/** Opens what an address describes: a shared bot, one of the user's own, or just a game. */
export async function follow(params: Params): Promise<void> {
  await botsLoaded;
  const { id, game: named } = params;
  const likeliestGame = isGame(named) ? named : (myBots.peek()[0]?.game ?? "rocket");
  try {
    if (isShared(params)) return await openShared(params);
    const { matchup, turn } = sceneFromParams(params);
    const own = botWithId(id ?? "");
    if (own && !own.deleted) return open({ game: own.game, id }, matchup, turn);
    if (id) throw new Error("That address names a bot that is not saved in this browser. To pass one on, use Share.");
    await openLatest(likeliestGame, matchup, turn);
  } catch (cause) {
    complain(cause);
    await openLatest(likeliestGame, {});
  }
}

// Browsers limit how often the history may be written, and scrubbing would pass that limit.
const addressMillis = 300;

/** Makes Reload come back to the same bot and match, until the function that it returns is called. */
export function keepAddress(): () => void {
  let written: { bot: Opened; address: string } | undefined;
  return effect(() => {
    const bot = opened.value;
    if (bot.fromLink) return;
    const params = { game: bot.game, ...(bot.id && { id: bot.id }), ...sceneToParams(sceneShown()) };
    const write = () => {
      if (!location.hash.toLowerCase().startsWith(`#${path}`)) return;
      writeAddress(addressOf(path, params), "replace");
      written = { bot, address: location.hash };
    };
    if (bot !== written?.bot) return write();
    // By then the address may be a link that has just been followed.
    const timer = setTimeout(() => location.hash === written?.address && write(), addressMillis);
    return () => clearTimeout(timer);
  });
}
