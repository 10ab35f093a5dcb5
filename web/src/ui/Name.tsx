// A name that is written from right to left would otherwise draw the scores and names around it into its own order.

const directionControls = /[\u202a-\u202e\u2066-\u2069]/g;
const rightToLeft = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A bot's, school's or file's name, wherever it stands among other words. */
export function Name({ children }: { children: string }) {
  return <bdi translate={false}>{children.replace(directionControls, "")}</bdi>;
}

/** As Name, where only a string will do: a title, a label or a notice. Most names come back as they are. */
export function isolated(name: string): string {
  const bare = name.replace(directionControls, "");
  return rightToLeft.test(bare) ? `\u2068${bare}\u2069` : bare;
}

/** Isolates these names in a sentence that the engine wrote. */
export function withIsolated(sentence: string, names: readonly string[]): string {
  const longestFirst = names.filter((name) => isolated(name) !== name).sort((a, b) => b.length - a.length);
  if (longestFirst.length === 0) return sentence;
  const anyName = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  return sentence.replace(new RegExp(anyName, "g"), isolated);
}
