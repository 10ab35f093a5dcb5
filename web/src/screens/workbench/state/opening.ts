import { batch, effect } from "@preact/signals";
import type { Catalog, GameId } from "../../../engine/types";
import { gameOf, isGame } from "../../../games/games";
import { type Draft, draftOf } from "../../../library/format";
import type { Library } from "../../../library/library";
import { freshSeed } from "../../../roster/links";
import { addressOf, type Params } from "../../../shell/address";
import { readLink } from "../../../shell/link";
import type { Shell } from "../../../shell/shell";
import type { Mission } from "../methods";
import type { Bench, Opened } from "./bench";
import {
  isShared,
  missionToParams,
  type Scene,
  sceneFromParams,
  sceneToParams,
  sharedFromParams,
  sharedToParams,
} from "./link";
import { parametersOf, spelledOut } from "./matchup";
import type { Trials } from "./trials";

const path = "/workbench";

// Browsers limit how often the history may be written, and scrubbing would pass that limit.
const addressMillis = 300;

/** The ways for a bot to get onto the bench, and the addresses and links that describe it there. */
export class Opening {
  constructor(
    private readonly shell: Shell,
    private readonly library: Library,
    private readonly bench: Bench,
    private readonly trials: Trials,
  ) {}

  /**
   * Unless a scene is given, another bot of the same game meets the same opponent, and a tool stays in the match's
   * place: the user may have turned to it while this bot was on its way.
   */
  open(next: Opened, scene?: Scene): void {
    const { bench, trials } = this;
    const { game, mission } = bench.opened.peek();
    const { myStats: _, ...usual } = trials.matchup.peek();
    const kept = scene?.matchup ?? (next.game === game && !mission ? usual : {});
    const view = scene || mission ? "match" : trials.view.peek();
    trials.playback.halt();
    batch(() => {
      bench.put(next);
      trials.matchup.value = { vs: gameOf(next.game).firstOpponent, seed: freshSeed(), rules: "standard", ...kept };
      trials.view.value = view;
    });
    void trials.playAfresh(scene?.turn);
  }

  /** Opens the game's most recently edited bot, or else its template. */
  async openLatest(game: GameId, scene?: Scene): Promise<void> {
    const latest = this.library.bots.peek().find((bot) => bot.game === game);
    if (latest) return this.open({ game, id: latest.id }, scene);
    const [guest] = await this.shell.engine.call("source.examples", game);
    this.open({ game, guest }, scene);
  }

  openNew(game: GameId, draft: Draft): void {
    this.open({ game, id: this.library.add(game, draft).id });
  }

  /** Gives code that was pasted into the wrong game a bot of its own, and puts back what it replaced. */
  moveTo(game: GameId, name: string): void {
    const { source } = this.bench.draft.peek();
    const replaced = this.bench.versions.peek().findLast((version) => version.source !== source);
    const { id } = this.bench.opened.peek();
    if (id && replaced) this.library.edit(id, draftOf(replaced));
    this.openNew(game, { name, source });
  }

  /** Opens a copy, with its class renamed if another bot has that name. */
  fork(game: GameId, original: Draft): void {
    const name = this.library.freeName(game, original.name);
    const source = original.source.replace(/[\p{L}\p{N}_$]+/gu, (word) => (word === original.name ? name : word));
    this.openNew(game, { name, source, plan: original.plan });
  }

  async startPlan(game: GameId): Promise<void> {
    const { plan, name: usual } = gameOf(game).firstPlan;
    const name = this.library.freeName(game, usual);
    this.openNew(game, { name, plan, source: await this.shell.engine.call("plan.java", { game, name, ...plan }) });
  }

  /** Throws if another player in the match has been deleted. */
  shareLink(): string {
    const { matchup, turn } = this.sceneShown();
    const [game, draft] = [this.bench.game.peek(), this.bench.draft.peek()];
    return linkWith(sharedToParams({ game, draft, matchup: spelledOut(this.library, matchup), turn }));
  }

  linkTo(mission: Mission): string {
    return linkWith(missionToParams(mission));
  }

  /** Opens what an address describes: a shared bot, one of the user's own, their work in a contest, or just a game. */
  async follow(params: Params): Promise<void> {
    const { id, game: named } = params;
    const likeliestGame = isGame(named) ? named : gameOf(this.library.bots.peek()[0]?.game).id;
    try {
      if (isShared(params)) return await this.openShared(params);
      if (params.contest) return await this.openFromContest(params);
      const own = this.library.withId(id);
      if (own && !own.deleted && !own.mission)
        return this.open({ game: own.game, id }, known(this.shell.catalog, own.game, sceneFromParams(params)));
      if (id) throw new Error("That address names a bot that is not saved in this browser. To pass one on, use Share.");
      await this.openLatest(
        gameCalled(named ?? likeliestGame),
        known(this.shell.catalog, likeliestGame, sceneFromParams(params)),
      );
    } catch (cause) {
      this.shell.notices.complain(cause);
      if (!this.trials.trial.peek()) await this.openLatest(likeliestGame, { matchup: {} });
    }
  }

  /** Makes Reload come back to the same bot and match, until the function that it returns is called. */
  keepAddress(): () => void {
    let written: { bot: Opened; address: string } | undefined;
    return effect(() => {
      const bot = this.bench.opened.value;
      if (bot.fromLink) return;
      const params = bot.mission
        ? missionToParams(bot.mission)
        : { game: bot.game, ...(bot.id && { id: bot.id }), ...sceneToParams(this.sceneShown()) };
      const write = () => {
        if (!location.hash.toLowerCase().startsWith(`#${path}`)) return;
        this.shell.address.write(addressOf(path, params), "replace");
        written = { bot, address: location.hash };
      };
      if (bot !== written?.bot) return write();
      // By then the address may be a link that has just been followed.
      const timer = setTimeout(() => location.hash === written?.address && write(), addressMillis);
      return () => clearTimeout(timer);
    });
  }

  /** A draft from elsewhere loses a plan that does not give its source: it would show one bot and play another. */
  async vouchedFor(game: GameId, { name, source, plan }: Draft): Promise<Draft> {
    const written = plan && (await this.shell.engine.call("plan.java", { game, name, ...plan }).catch(() => undefined));
    return { name, source, plan: written === source ? plan : undefined };
  }

  private sceneShown(): Scene {
    return { matchup: this.trials.matchup.value, turn: this.trials.lookingAt.value };
  }

  private async openFromContest(params: Params): Promise<void> {
    const { fetchFromContest } = await import("../contest/fetching");
    const { game, id, scene } = await fetchFromContest(this.shell, this.library, params);
    return id ? this.open({ game, id }, scene) : this.openLatest(game, scene);
  }

  private async openShared(params: Params): Promise<void> {
    const { game: named, draft, ...scene } = sharedFromParams(params);
    const game = gameCalled(named);
    const guest = await this.vouchedFor(game, draft);
    this.open({ game, guest, fromLink: true }, known(this.shell.catalog, game, scene));
  }
}

const linkWith = (params: Params) => new URL(addressOf(path, params), location.href).href;

function gameCalled(name: string): GameId {
  if (!isGame(name)) throw new Error("This link is for a game that is not here.");
  return name;
}

/** Refuses a scene with a parameter that the game does not have. */
function known(catalog: Catalog, game: GameId, { matchup, turn }: Scene): Scene {
  const optional = parametersOf(catalog, gameOf(game));
  return { matchup: readLink(matchup, { title: "The workbench", usual: {}, optional }).params, turn };
}
