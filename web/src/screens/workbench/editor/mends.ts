// Changes to the source that the editor can make by itself.
import type { Problem } from "../methods";

/** Puts an import above the first one, or else below the package line. */
export function importing(source: string, name: string): { from: number; insert: string } {
  const packageLine = /^\s*package\b.*\n+/m.exec(source);
  const from = /^import\b/m.exec(source)?.index ?? (packageLine ? packageLine.index + packageLine[0].length : 0);
  return { from, insert: `import ${name};\n` };
}

/** What a word processor, a PDF or a chat puts in place of what was typed. */
const lookalikes = [
  [/[“”„]/, '"'],
  [/[‘’]/, "'"],
  [/[–—−]/, "-"],
  [/[^\S\t\n ]/, " "],
  [/\p{Cf}/u, ""],
] as const;

const plainFor = (character: string) => lookalikes.find(([pasted]) => pasted.test(character))?.[1] ?? character;

/** Comments and properly quoted text may hold any character, so they are stepped over. */
const straightened = (source: string) =>
  source.replace(/\/\/.*|"(?:\\.|[^"\\\n])*"|'\\?.'|([^\n -~])/gu, (whole, odd?: string) =>
    odd ? plainFor(odd) : whole,
  );

/** The source with some of its errors put right, where there is only one way to do that. */
export function mendOf(source: string, problems: Problem[]): { label: string; source: string } | undefined {
  const lines = source.split("\n");
  const culprits = problems.map(({ line, column }) => lines[line - 1]?.[column - 1] ?? "");
  if (culprits.some((culprit) => plainFor(culprit) !== culprit))
    return { label: "Clean up the paste", source: straightened(source) };
  const missing = new Set(problems.flatMap(({ hint = "" }) => /^add import ([\w.]+);/.exec(hint)?.[1] ?? []));
  let mended = source;
  for (const name of missing) {
    const { from, insert } = importing(mended, name);
    mended = mended.slice(0, from) + insert + mended.slice(from);
  }
  return missing.size > 0
    ? { label: missing.size > 1 ? "Add the imports" : "Add the import", source: mended }
    : undefined;
}
