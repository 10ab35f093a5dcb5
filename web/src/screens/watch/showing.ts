// What the Watch screen shows, and how that and the address follow each other.
import { batch, signal } from "@preact/signals";
import { addressOf } from "../../app/address";
import { navigate, type Params, type Route, route, writeAddress } from "../../app/router";
import { catalog, loadCatalog } from "../../engine/catalog";
import { base64Of, Cancelled, Engine, engine } from "../../engine/engine";
import type { GameId, Match } from "../../engine/types";
import { messageOf } from "../../ui/errors";
import { clearProblems, complain } from "../../ui/notices";
import { Playback } from "../../viewer/playback";
import { type Game, games } from "./games";

interface Showing {
  match: Match;
  /** What the form shows. It describes the match, unless that came from a file. */
  params: Params;
  fileName?: string;
  /** The first screen, which has an introduction in place of the form. */
  home: boolean;
}

export const showing = signal<Showing | undefined>(undefined);
export const busy = signal(false);
export const playback = new Playback();

/** Students' code can take a while, so a newer request must be able to stop it. */
const player = new Engine();
let newest = 0;
/** A record that has just been read, which is shown once this screen has opened. */
let dropped: Match | undefined;
/** How each game was last set up, so that a look at another game loses nothing. */
export const lastSetUp: Partial<Record<GameId, Params>> = {};

const pathOf = ({ home, match }: Showing) => (home ? "/" : `/${match.game}`);

function show(next: Showing, turn?: number): void {
  clearTimeout(addressTimer);
  addressTimer = undefined;
  lastSetUp[next.match.game] = next.params;
  batch(() => {
    showing.value = next;
    playback.load(next.match.story, turn);
  });
}

/** Plays a match and shows it. If that is refused it says why, and the screen stays as it was. */
async function play(game: Game, given: Params, home: boolean): Promise<Showing | undefined> {
  const request = ++newest;
  if (busy.peek()) player.stop();
  try {
    refuseUnknown(game, given);
    const turn = turnOf(given);
    const params = game.complete(given);
    const runsCode = Object.values(params).some((value) => value.startsWith("java:"));
    busy.value = runsCode;
    const next = { match: await game.play(runsCode ? player : engine, params), params, home };
    if (request !== newest) return undefined;
    show(next, turn);
    return next;
  } catch (cause) {
    if (request === newest && !(cause instanceof Cancelled)) complain(cause);
    return undefined;
  } finally {
    if (request === newest) busy.value = false;
  }
}

/** To skip a garbled parameter would be to play another match than the one that was shared. */
function refuseUnknown(game: Game, given: Params): void {
  const unknown = Object.keys(given).find((name) => name !== "turn" && !game.parameters.includes(name));
  if (unknown === undefined) return;
  throw new Error(
    `${game.title} has no setting called “${unknown.slice(0, 20)}”. The link may have been cut or mistyped.`,
  );
}

function turnOf({ turn }: Params): number | undefined {
  if (turn === undefined) return undefined;
  if (!/^\d+$/.test(turn)) throw new Error(`The turn in this link must be a whole number, not “${turn.slice(0, 20)}”.`);
  return Number(turn);
}

/** Shows what the user chose, as a new entry in the history. */
export async function choose(game: Game, params: Params): Promise<void> {
  clearProblems();
  const next = await play(game, params, false);
  if (next) writeAddress(addressOf(pathOf(next), next.params), "push");
}

/** Shows what an address describes. */
export async function follow({ path, params }: Route): Promise<void> {
  clearProblems();
  const home = path === "/";
  const game = Object.values(games).find(({ id }) => path === `/${id}`) ?? games.rocket;
  const request = newest + 1;
  const next = await (params.file === undefined ? play(game, params, home) : showFile(params.file));
  if (next) writeTurn(params.turn === undefined ? undefined : playback.turn.peek());
  else if (request === newest && !showing.peek()) await play(game, {}, home);
}

/** Shows the record that this entry of the history holds. */
async function showFile(fileName: string): Promise<Showing | undefined> {
  const request = ++newest;
  const [justRead, record] = [dropped, history.state?.record];
  dropped = undefined;
  busy.value = false;
  try {
    if (typeof record !== "string")
      throw new Error(`This link only names a record, “${fileName.slice(0, 60)}”. Ask for the file, and open it here.`);
    const match = justRead ?? (await read(new Blob([record])));
    if (request !== newest) return undefined;
    const next = { match, params: lastSetUp[match.game] ?? games[match.game].complete({}), fileName, home: false };
    show(next);
    return next;
  } catch (cause) {
    if (request === newest) complain(cause);
    return undefined;
  }
}

async function read(file: Blob): Promise<Match> {
  await loadCatalog();
  return engine.call("record.open", { file: await base64Of(file.slice(0, catalog.maxRecordBytes + 1)) });
}

export async function openRecord([file]: File[]): Promise<void> {
  if (!file) return;
  try {
    dropped = await read(file);
    navigate(addressOf(`/${dropped.game}`, { file: file.name }), { record: dropped.record });
  } catch (cause) {
    complain(`${file.name}: ${messageOf(cause)}`);
  }
}

/** Forgets the match when the screen closes, so that nothing writes to another screen's address. */
export function leave(): void {
  newest++;
  player.stop();
  busy.value = false;
  showing.value = undefined;
}

/** The link to the match on screen, at the turn shown if it is paused. */
export function currentAddress(turn?: number): string | undefined {
  const now = showing.peek();
  if (!now || now.fileName !== undefined) return undefined;
  return addressOf(pathOf(now), turn === undefined ? now.params : { ...now.params, turn: String(turn) });
}

function writeTurn(turn?: number): void {
  const address = currentAddress(turn);
  if (address) writeAddress(address, "replace");
}

// Browsers limit how often the history may be written, and scrubbing would pass that limit.
const addressMillis = 300;
let addressTimer: ReturnType<typeof setTimeout> | undefined;
let unwritten: (() => void) | undefined;

playback.onMove = (turn) => {
  const from = route.peek();
  unwritten = () => route.peek() === from && writeTurn(turn);
  if (addressTimer === undefined) flushAddress();
};

function flushAddress(): void {
  unwritten?.();
  addressTimer = unwritten && setTimeout(flushAddress, addressMillis);
  unwritten = undefined;
}
