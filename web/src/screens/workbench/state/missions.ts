import { batch, computed, signal } from "@preact/signals";
import { base64Of } from "../../../engine/engine";
import type { MissionCase } from "../../../engine/service.gen";
import type { GameId } from "../../../engine/types";
import type { Library } from "../../../library/library";
import { pickToText } from "../../../roster/picks";
import type { Params } from "../../../shell/address";
import { excerpt } from "../../../shell/link";
import type { Shell } from "../../../shell/shell";
import type { Mission, Verdict } from "../methods";
import type { Bench } from "./bench";
import { missionFileIn } from "./link";
import type { Opening } from "./opening";
import type { Trials } from "./trials";

const refOf = ({ id, text }: Mission) => ({ id, text });

function matchupOf({ opponents: [vs, vs2], partner, stats, seed, settings }: MissionCase): Params {
  const players = Object.entries({ vs, vs2, partner }).flatMap(([place, pick]) =>
    pick ? [[place, pickToText(pick)]] : [],
  );
  return { ...Object.fromEntries(players), ...(stats && { myStats: stats }), seed, ...settings };
}

/** The mission on the bench, if there is one, and the ways to another. */
export class Missions {
  readonly current = computed(() => this.bench.opened.value.mission);
  readonly progress = computed(() => this.bench.saved.value?.mission);
  /** The latest check of the mission, and the source that it was of. */
  readonly verdict = signal<(Verdict & { source: string }) | undefined>(undefined);
  /** The index of the case whose match is on screen. */
  readonly shown = signal(0);
  /** Whether the hint for the next star has been asked for. */
  readonly starHinted = signal(false);
  /** Counts the calls for a hint, so that the lesson can scroll to it each time. */
  readonly hintsAsked = signal(0);
  /** The built-in missions, once any has been asked for. */
  readonly course = signal<Mission[]>([]);
  readonly invitationDeclined = signal(false);

  constructor(
    private readonly shell: Shell,
    private readonly library: Library,
    private readonly bench: Bench,
    private readonly trials: Trials,
    private readonly opening: Opening,
  ) {
    bench.onLeave(() => {
      this.verdict.value = undefined;
      this.shown.value = this.hintsAsked.value = 0;
      this.starHinted.value = false;
    });
  }

  starsOf({ id, stars }: Mission): number {
    return Math.min(this.library.attemptAt(id)?.mission?.stars ?? 0, stars.length);
  }

  courseOf(game: GameId): Mission[] {
    return this.course.value.filter((mission) => mission.game === game);
  }

  async loadCourse(): Promise<void> {
    if (this.course.peek().length === 0) this.course.value = await this.shell.engine.call("mission.course", null);
  }

  /** The missions that came from a file or a link. One that can no longer be read is left out. */
  async loaded(game: GameId): Promise<Mission[]> {
    const texts = this.library.attempts.peek().flatMap((bot) => (bot.game === game && bot.mission?.text) || []);
    const read = await Promise.all(texts.map((text) => this.read(new Blob([text])).catch(() => [])));
    return read.flat().sort((a, b) => a.title.localeCompare(b.title, undefined, { numeric: true }));
  }

  open(mission: Mission): void {
    const { game, start, cases } = mission;
    const { id } = this.library.attempt(game, { name: "Cadet", source: start }, refOf(mission));
    batch(() => {
      this.opening.open({ game, id, mission }, { matchup: matchupOf(cases[0] as MissionCase), turn: 0 });
      this.trials.view.value = "lesson";
    });
  }

  /** Opens the game's first mission that has not been passed, or else its last. */
  async openNext(game: GameId): Promise<void> {
    await this.loadCourse();
    const course = this.courseOf(game);
    const next = course.find((mission) => this.starsOf(mission) === 0) ?? course.at(-1);
    if (next) this.open(next);
    else await this.opening.openLatest(game);
  }

  /** Takes a link's parameter: an id, or a whole file. */
  async follow(named: string): Promise<void> {
    await this.loadCourse();
    const text = missionFileIn(named) ?? this.library.attemptAt(named)?.mission?.text;
    const mission = text
      ? await this.read(new Blob([text]))
      : this.course.peek().find(({ id }) => id === named.trim().toLowerCase());
    if (!mission) throw new Error(`There is no mission called “${excerpt(named)}”. Missions lists them all.`);
    this.open(mission);
  }

  /** Opens a teacher's file, and gives what is odd about it. */
  async load(file: Blob): Promise<string[]> {
    const mission = await this.read(file);
    const warnings = await this.trials.think((runner) => runner.call("mission.review", refOf(mission)));
    if (warnings) this.open(mission);
    return warnings ?? [];
  }

  /** What Check does. A new star is worth watching, and otherwise the match opens where it went wrong. */
  async check(): Promise<void> {
    const { bench, trials, shell } = this;
    const { mission, id = "", key } = bench.opened.peek();
    shell.notices.clearProblems();
    if (!mission || (await trials.showFirstProblem())) return;
    const [answer, { source }, best] = [trials.entrant(), bench.draft.peek(), this.starsOf(mission)];
    void bench.keepVersion();
    const verdict = await trials.think((runner) => runner.call("mission.check", { mission: refOf(mission), answer }));
    if (!verdict || bench.opened.peek().key !== key) return;
    const { stars, failure, passed } = verdict;
    this.verdict.value = { ...verdict, source };
    if (stars > best) {
      this.library.record(id, { stars });
      this.starHinted.value = false;
    }
    if (failure && stars <= best) await this.show(failure.case, failure.turn);
    else await this.show(passed[this.shown.peek()] ? this.shown.peek() : passed.indexOf(true));
  }

  /** Plays a case's match, or opens it paused at a turn. */
  async show(index: number, turn?: number): Promise<void> {
    const chosen = this.current.peek()?.cases[index];
    if (!chosen) return;
    this.shown.value = index;
    await this.trials.changeMatchup(matchupOf(chosen), turn);
  }

  /** Whether there is a hint that has not been shown: towards passing, and after that for the next star. */
  readonly hasHint = computed(() => {
    const mission = this.current.value;
    if (!mission) return false;
    const stars = this.starsOf(mission);
    if (stars === 0) return (this.progress.value?.hints ?? 0) < mission.hints.length;
    return !this.starHinted.value && Boolean(mission.stars[stars]?.hint);
  });

  /** Turns to the hints, with one more if there is one. */
  hint(): void {
    const { mission, id = "" } = this.bench.opened.peek();
    if (!mission) return;
    if (this.starsOf(mission) > 0) this.starHinted.value = true;
    else if (this.hasHint.peek()) this.library.record(id, { hints: (this.progress.peek()?.hints ?? 0) + 1 });
    this.trials.playback.halt();
    this.trials.view.value = "lesson";
    this.hintsAsked.value++;
  }

  startAgain(): void {
    const mission = this.current.peek();
    if (!mission) return;
    this.bench.replaceDraft({ name: this.bench.draft.peek().name, source: mission.start });
    this.verdict.value = undefined;
    this.shell.notices.notify("The starting code is back. Yours is kept under Earlier versions.");
  }

  /** Opens the mission's code as one of the user's bots. */
  keepAsBot(): void {
    const [game, draft] = [this.bench.game.peek(), this.bench.draft.peek()];
    this.opening.open({ game, id: (this.library.holding(game, draft) ?? this.library.add(game, draft)).id });
  }

  private async read(file: Blob): Promise<Mission> {
    return this.shell.engine.call("mission.read", { file: await base64Of(file) });
  }
}
