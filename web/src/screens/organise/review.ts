import { computed, type Signal, signal } from "@preact/signals";
import type { Engine } from "../../engine/engine";
import type {
  ClassworkItem,
  ContestDownload,
  ContestFile,
  ContestLot,
  ContestProposal,
  LeagueForm,
} from "../../engine/service.gen";
import { OpenContest } from "./contest";

/** One person's work, with the organiser's corrections. */
export interface Lot extends ContestLot {
  key: number;
  leftOut: boolean;
  /** Whether it has still to be said which of its namesakes it is from. */
  undecided: boolean;
}

/** A league that does not exist until its first download has been accepted. */
interface Draft {
  engine: Engine;
  form: LeagueForm;
}

const urgency = ({ namesakes, choices, entry }: ContestLot) =>
  namesakes.length > 0 || (choices.length > 0 && entry.problems) ? 0 : entry.problems ? 1 : 2;

/** What was understood of a download, while the organiser corrects it. Nothing has changed yet. */
export class Review {
  readonly lots: Signal<Lot[]>;
  readonly name: Signal<string>;
  readonly whole: Signal<boolean>;
  /** A new league's settings. */
  readonly form: Signal<LeagueForm | undefined>;
  readonly taken = computed(() => this.lots.value.filter(({ leftOut }) => !leftOut));

  constructor(
    readonly items: ClassworkItem[],
    readonly proposal: ContestProposal,
    readonly into: OpenContest | Draft,
  ) {
    const lots = proposal.lots.toSorted((a, b) => urgency(a) - urgency(b));
    this.lots = signal(
      lots.map((lot, key): Lot => ({ ...lot, key, leftOut: false, undecided: lot.namesakes.length > 0 })),
    );
    [this.name, this.whole] = [signal(proposal.name), signal(proposal.whole)];
    this.form = signal(into instanceof OpenContest ? undefined : into.form);
  }

  change(key: number, change: Partial<Lot>): void {
    this.lots.value = this.lots.peek().map((lot) => (lot.key === key ? { ...lot, ...change } : lot));
  }

  /** Checks some of a lot's bots as its entry. */
  async choose(key: number, files: ContestFile[]): Promise<void> {
    const { into } = this;
    const ask = into instanceof OpenContest ? into.ask.bind(into) : into.engine.call.bind(into.engine);
    this.change(key, { entry: await ask("contest.choose", files), unchanged: false });
  }

  download(): ContestDownload {
    const lots = this.taken.peek().toSorted((a, b) => a.name.localeCompare(b.name, "en"));
    const arrivals = lots.map(({ from, late, entrant, name, entry }) => ({ from, late, entrant, name, entry }));
    return { name: this.name.peek(), whole: this.whole.peek(), arrivals };
  }
}
