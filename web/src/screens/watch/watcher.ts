import { batch, signal } from "@preact/signals";
import { Cancelled, type Engine, openRecord } from "../../engine/engine";
import type { Match } from "../../engine/types";
import type { Game } from "../../games/game";
import { gameOf } from "../../games/games";
import { linkFormOf, matchupIn, paramsOf } from "../../games/links";
import { freshSeed } from "../../roster/links";
import { addressOf, type Params, type Route } from "../../shell/address";
import { excerpt, readLink } from "../../shell/link";
import type { Shell } from "../../shell/shell";
import { messageOf } from "../../ui/errors";
import { isolated } from "../../ui/Name";
import { Playback } from "../../viewer/playback";

interface Showing {
  match: Match;
  /** The parameters of its address: the set-up, or the name of the file that it came from. */
  params: Params;
  /** The first screen, which has an introduction in place of the form. */
  home: boolean;
}

/** Browsers limit how often the history may be written, and scrubbing would pass that limit. */
const addressMillis = 300;

/** The parameters that say how a match is watched, and not which. */
const viewing = ["turn", "spoilers", "skip"];

/** What the Watch screen shows, and how that and the address follow each other. */
export class Watcher {
  readonly showing = signal<Showing | undefined>(undefined);
  readonly busy = signal(false);
  readonly playback = new Playback();

  /** Students' code can take a while, so a newer request must be able to stop it. */
  private readonly player: Engine;
  private newest = 0;
  private latest: Promise<unknown> = Promise.resolve();
  /** A record that has just been read, which is shown once this screen has opened. */
  private dropped?: Match;
  /** How each game was last set up, so that a look at another game loses nothing. */
  private readonly lastSetUp: Record<string, Params> = {};
  private addressTimer?: ReturnType<typeof setTimeout>;
  private unwritten?: () => void;

  constructor(private readonly shell: Shell) {
    this.player = shell.newEngine();
    this.playback.onMove = (turn) => {
      const from = shell.address.route.peek();
      this.unwritten = () => shell.address.route.peek() === from && this.writeTurn(turn);
      if (this.addressTimer === undefined) this.flushAddress();
    };
    this.playback.onSwitch = () => this.playback.onMove?.(this.pausedAt());
  }

  /** Shows what the user chose, as a new entry in the history. */
  async choose(game: Game, params = this.lastSetUp[game.id] ?? this.usual(game)): Promise<void> {
    this.shell.notices.clearProblems();
    if (await this.request(() => this.play(game, params, false))) this.shell.address.write(this.address(), "push");
  }

  rematch(game: Game, params: Params): Promise<void> {
    return this.choose(game, { ...params, ...game.rematch?.(params), seed: freshSeed() });
  }

  /** Shows what an address describes. */
  async follow({ path, params: given }: Route): Promise<void> {
    this.shell.notices.clearProblems();
    const home = path === "/";
    const game = gameOf(path.slice(1));
    const request = this.newest + 1;
    let filledIn: string | undefined;
    let turn: number | undefined;
    const shown = await this.request(async () => {
      const form =
        given.file === undefined
          ? linkFormOf(this.shell.catalog, game)
          : { title: "A record", usual: {}, optional: ["file"] };
      const link = readLink(given, { ...form, optional: [...(form.optional ?? []), ...viewing] });
      [filledIn, turn] = [link.filledIn, turnOf(link.params)];
      const [spoilers, skip] = [isOn(link.params, "spoilers"), isOn(link.params, "skip")];
      const next = await (given.file === undefined ? this.play(game, link.params, home) : this.reopen(given.file));
      if (spoilers !== undefined) this.playback.spoilerFree.value = !spoilers;
      if (skip !== undefined) this.playback.paced.value = skip;
      return { ...next, turn };
    });
    if (shown) {
      this.writeTurn(turn === undefined ? undefined : this.playback.turn.peek());
      if (filledIn) this.shell.notices.notify(filledIn);
    } else if (request === this.newest && !this.showing.peek()) {
      await this.request(() => this.play(game, this.usual(game), home));
    }
  }

  readonly openRecord = async ([file]: File[]): Promise<void> => {
    if (!file) return;
    try {
      const match = await this.read(file);
      this.dropped = match;
      this.shell.address.navigate(addressOf(`/${match.game}`, { file: file.name }), { record: match.record });
    } catch (cause) {
      this.shell.notices.complain(`${isolated(file.name)}: ${messageOf(cause)}`);
    }
  };

  /** The match on screen, once any that was asked for has taken its place. A click ends the typing of a seed. */
  async settled(): Promise<Match | undefined> {
    await this.latest;
    return this.showing.peek()?.match;
  }

  /** The link to the match on screen, at the turn shown if it is paused. */
  link(): string {
    return new URL(this.address(this.pausedAt()), location.href).href;
  }

  /** Forgets the match when the screen closes, so that nothing writes to another screen's address. */
  leave(): void {
    this.newest++;
    this.player.stop();
    this.busy.value = false;
    this.showing.value = undefined;
  }

  /** Shows what `make` gives, unless a newer request overtakes it. A refusal leaves the screen as it was. */
  private request(make: () => Promise<Showing & { turn?: number }>): Promise<boolean> {
    const request = ++this.newest;
    if (this.busy.peek()) this.player.stop();
    this.busy.value = false;
    const attempt = async () => {
      try {
        const next = await make();
        if (request === this.newest) this.show(next, next.turn);
        return request === this.newest;
      } catch (cause) {
        if (request === this.newest && !(cause instanceof Cancelled)) this.shell.notices.complain(cause);
        return false;
      } finally {
        if (request === this.newest) this.busy.value = false;
      }
    };
    const shown = attempt();
    this.latest = shown;
    return shown;
  }

  private usual(game: Game): Params {
    return linkFormOf(this.shell.catalog, game).usual;
  }

  private async play(game: Game, given: Params, home: boolean): Promise<Showing> {
    const { engine, catalog } = this.shell;
    const matchup = matchupIn(catalog, game, given);
    const runsCode = matchup.sides.flat().some(({ source }) => source !== undefined);
    this.busy.value = runsCode;
    const match = await (runsCode ? this.player : engine).call("match.play", matchup);
    return { match, params: paramsOf(catalog, game, matchup), home };
  }

  /** The record that this entry of the history holds. */
  private async reopen(file: string): Promise<Showing> {
    const [justRead, record] = [this.dropped, history.state?.record];
    this.dropped = undefined;
    if (typeof record !== "string")
      throw new Error(`This link only names a record, “${excerpt(file, 60)}”. Ask for the file, and open it here.`);
    return { match: justRead ?? (await this.read(new Blob([record]))), params: { file }, home: false };
  }

  private async read(file: Blob): Promise<Match> {
    const { engine, catalog } = this.shell;
    return openRecord(engine, file.slice(0, catalog.maxRecordBytes + 1));
  }

  private show(next: Showing, turn?: number): void {
    clearTimeout(this.addressTimer);
    this.addressTimer = undefined;
    if (next.params.file === undefined) this.lastSetUp[next.match.game] = next.params;
    batch(() => {
      this.showing.value = next;
      this.playback.load(next.match.story, turn);
    });
  }

  private pausedAt(): number | undefined {
    const { playing, ended, turn } = this.playback;
    return playing.peek() || ended.peek() ? undefined : turn.peek();
  }

  private address(turn?: number): string {
    const now = this.showing.peek();
    if (!now) return location.hash;
    const path = now.home ? "/" : `/${now.match.game}`;
    return addressOf(path, {
      ...now.params,
      ...(this.playback.spoilerFree.peek() && { spoilers: "off" }),
      ...(!this.playback.paced.peek() && { skip: "off" }),
      ...(turn !== undefined && { turn: String(turn) }),
    });
  }

  private writeTurn(turn?: number): void {
    const now = this.showing.peek();
    const state = now?.params.file === undefined ? null : { record: now.match.record };
    this.shell.address.write(this.address(turn), "replace", state);
  }

  private flushAddress(): void {
    this.unwritten?.();
    this.addressTimer = this.unwritten && setTimeout(() => this.flushAddress(), addressMillis);
    this.unwritten = undefined;
  }
}

function isOn(params: Params, name: string): boolean | undefined {
  const value = params[name]?.toLowerCase();
  if (value === undefined) return undefined;
  if (value === "on" || value === "off") return value === "on";
  throw new Error(`In this link, ${name} must be on or off, not “${excerpt(value)}”.`);
}

function turnOf({ turn }: Params): number | undefined {
  if (turn === undefined) return undefined;
  if (!/^\d+$/.test(turn)) throw new Error(`The turn in this link must be a whole number, not “${excerpt(turn)}”.`);
  return Number(turn);
}
