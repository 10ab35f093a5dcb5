import { batch, computed, effect, signal } from "@preact/signals";
import type { GameId } from "../../../engine/types";
import { gameOf } from "../../../games/games";
import { type Draft, draftOf, type Plan } from "../../../library/format";
import type { Library } from "../../../library/library";
import type { Shell } from "../../../shell/shell";
import { messageOf } from "../../../ui/errors";
import type { Checked, Mission } from "../methods";

/** A saved bot, or a guest that is saved when it is first changed: the template, or a bot from a link. */
export interface Opened {
  game: GameId;
  id?: string;
  guest?: Draft;
  fromLink?: boolean;
  /** The mission that the saved bot is an attempt at. */
  mission?: Mission;
}

const typingPauseMillis = 300;

/** The bot on the bench: which one it is, the edits to it, and what the compiler makes of them. */
export class Bench {
  /** `key` changes when another bot is opened, but not when a guest is saved. */
  readonly opened = signal<Opened & { key: number }>({ game: gameOf().id, key: 0 });
  readonly game = computed(() => this.opened.value.game);
  readonly saved = computed(() => this.library.withId(this.opened.value.id));
  readonly draft = computed<Draft>(() => this.saved.value ?? this.opened.value.guest ?? { name: "", source: "" });
  readonly label = computed(() => this.saved.value?.label ?? this.draft.value.name);
  readonly versions = computed(() => this.library.versions.of(this.opened.value.id ?? ""));
  readonly checked = signal<(Checked & { source: string }) | undefined>(undefined);
  /** Why the plan on the bench gives no Java. Its source is then an earlier plan's, and must not be played. */
  readonly planProblem = signal<string | undefined>(undefined);

  /** The text last opened or written in this tab. Only that tab renames the bot, or two would race to. */
  private typed?: string;
  private warmed?: Promise<unknown>;
  private readonly leaving = new Set<() => void>();

  constructor(
    private readonly shell: Shell,
    private readonly library: Library,
  ) {
    library.lastSplit.subscribe((split) => {
      if (!split || split.original !== this.opened.peek().id) return;
      this.opened.value = { ...this.opened.peek(), id: split.copy, mission: undefined };
      shell.notices.notify(
        "Another tab changed this bot at the same moment, so your work here goes on in a copy. Both are in My bots.",
      );
    });
  }

  /** Calls back whenever another bot is opened or the screen is left, so that a tool can drop its work. */
  onLeave(drop: () => void): void {
    this.leaving.add(drop);
  }

  leave(): void {
    for (const drop of this.leaving) drop();
  }

  put(next: Opened): void {
    batch(() => {
      this.leave();
      this.opened.value = { ...next, key: this.opened.peek().key + 1 };
      this.checked.value = this.planProblem.value = undefined;
    });
    this.typed = this.draft.peek().source;
    void this.keepVersion();
  }

  /** Makes a guest one of the user's own, beside any of the same name. */
  adopt(): string {
    const { id, game } = this.opened.peek();
    return id ?? this.become(this.library.add(game, this.draft.peek()).id);
  }

  /** As `adopt`, but a guest that was kept before is not kept twice. */
  keepCopy(): void {
    const held = this.library.holding(this.game.peek(), this.draft.peek());
    if (held && !this.opened.peek().id) this.become(held.id);
    else this.adopt();
  }

  async keepVersion(): Promise<void> {
    const { id } = this.opened.peek();
    if (id) await this.library.versions.keep(id, this.draft.peek());
  }

  editSource(source: string): void {
    this.typed = source;
    this.library.edit(this.adopt(), { source });
  }

  /** Puts another draft in place of the present one, which stays among the versions. */
  replaceDraft(next: Draft): void {
    const id = this.adopt();
    void this.keepVersion();
    this.typed = next.source;
    this.planProblem.value = undefined;
    this.library.edit(id, draftOf(next));
  }

  /** Keeps the plan even if it is refused, and reports whether it was not. */
  async editPlan(plan: Plan): Promise<boolean> {
    const id = this.adopt();
    this.library.edit(id, { plan });
    const source = await this.javaOfPlan();
    if (source !== undefined) this.library.edit(id, { source });
    return source !== undefined;
  }

  /** Rejects if no class can have the name. */
  async renamePlan(name: string): Promise<void> {
    const id = this.adopt();
    const { plan } = this.draft.peek();
    if (!plan) return;
    const source = await this.shell.engine.call("plan.java", { game: this.game.peek(), name, ...plan });
    this.library.edit(id, { source });
    this.library.rename(id, name, name);
  }

  /** The Java that plays the plan on the bench, or nothing if `planProblem` says why not. */
  async javaOfPlan(): Promise<string | undefined> {
    const [{ name, plan }, { game, key }] = [this.draft.peek(), this.opened.peek()];
    if (!plan) return undefined;
    const written = await this.shell.engine.call("plan.java", { game, name, ...plan }).then(
      (source) => ({ source, problem: undefined }),
      (cause: unknown) => ({ source: undefined, problem: messageOf(cause) }),
    );
    if (this.opened.peek().key === key) this.planProblem.value = written.problem;
    return written.source;
  }

  async check(): Promise<Checked> {
    const { source } = this.draft.peek();
    const known = this.checked.peek();
    if (known?.source === source) return known;
    const { id, key, game } = this.opened.peek();
    const result: Checked = await this.shell.engine.call("source.check", { game, source });
    if (this.opened.peek().key !== key || this.draft.peek().source !== source) return result;
    this.checked.value = { ...result, source };
    const named = result.problems.length === 0 || result.class !== this.draft.peek().name;
    if (id && source === this.typed && result.game === game && named)
      this.library.rename(id, result.class, result.playsAs ?? result.class);
    return result;
  }

  /** For a change that is whole as it comes, such as a paste. */
  checkAtOnce(): void {
    this.check().catch(this.shell.notices.complain);
  }

  /** Whether the bot can play as it now stands. */
  async isSound(): Promise<boolean> {
    const planned = !this.draft.peek().plan || (await this.javaOfPlan()) !== undefined;
    return (await this.check()).problems.length === 0 && planned;
  }

  /** Checks the source at each pause in typing, until the function that it returns is called. */
  checkWhileTyping(): () => void {
    const source = computed(() => this.draft.value.source);
    // This waits behind the check of the bot that was opened, and is over before anything has been typed.
    this.warmed ??= this.check()
      .then(() => this.shell.engine.call("source.warm", null))
      .catch(this.shell.notices.complain);
    return effect(() => {
      source.value;
      const timer = setTimeout(() => this.checkAtOnce(), typingPauseMillis);
      return () => clearTimeout(timer);
    });
  }

  private become(id: string): string {
    const { game, key } = this.opened.peek();
    this.opened.value = { game, key, id };
    void this.keepVersion();
    return id;
  }
}
