// Changes to the source that the compiler offers.
import type { Problem } from "../methods";

/** The error to mend first: one with only one cure, or else the first, if it has a likely one. */
export function mendOf(source: string, problems: Problem[]) {
  const fix = (problems.find(({ fix }) => fix?.sure) ?? problems[0])?.fix;
  if (!fix) return undefined;
  const { label, from, to, insert, sure } = fix;
  // A sure fix may move every line, so the cursor goes to where it begins.
  const lines = (source.slice(0, from) + (sure ? "" : insert)).split("\n");
  const place = { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
  return { label, source: source.slice(0, from) + insert + source.slice(to), place };
}
