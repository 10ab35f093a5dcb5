// A bot's label is given once and stored, so that deleting one bot never renames another.

const numbering = / \(\d+\)$/;

/** Gives out one game's labels. Those that differ only in letter case count as one. */
export class Labels {
  private readonly taken: Set<string>;
  /** For each name, the number from which labels may still be free. */
  private readonly untried = new Map<string, number>();

  constructor(taken: readonly string[]) {
    this.taken = new Set(taken.map((label) => label.toLowerCase()));
  }

  /** Takes a label, and reports whether it was free. */
  take(label: string): boolean {
    const free = !this.taken.has(label.toLowerCase());
    this.taken.add(label.toLowerCase());
    return free;
  }

  /** Takes the label that is wanted, or else the first of "MyBot", "MyBot (2)" and so on that is free. */
  give(wanted: string): string {
    if (this.take(wanted)) return wanted;
    const name = wanted.replace(numbering, "");
    for (let number = this.untried.get(name) ?? 1; ; number++) {
      const label = number === 1 ? name : `${name} (${number})`;
      this.untried.set(name, number + 1);
      if (this.take(label)) return label;
    }
  }
}

/** Whether a label is one that `give` could have made of the name. */
export const isLabelFor = (name: string, label = "") => label === name || label.replace(numbering, "") === name;
