// Bringing .java files, and ZIPs of them, into the library.
import { base64Of } from "../../../engine/engine";
import { isGame } from "../../../games/games";
import type { SavedBot } from "../../../library/format";
import { messageOf } from "../../../ui/errors";
import { isolated } from "../../../ui/Name";
import type { Workbench } from "../state/workbench";

/** Enough of a file for the engine to tell that it is too large. */
const bytesRead = 1 << 20;
const mostRemarks = 10;

export const importable = ".java";

export async function importFiles({ shell, library, bench, opening }: Workbench, files: File[]): Promise<void> {
  const [added, held, remarks]: [SavedBot[], SavedBot[], string[]] = [[], [], []];
  for (const file of files) {
    try {
      if (!/\.java$/i.test(file.name)) throw new Error("only .java files can be imported");
      const read = await shell.engine.call("source.read", { file: await base64Of(file.slice(0, bytesRead)) });
      const game = isGame(read.game) ? read.game : bench.game.peek();
      const draft = { name: read.class || file.name.replace(/\.java$/i, ""), source: read.source };
      const same = library.holding(game, draft);
      if (same) held.push(same);
      else added.push(library.add(game, draft));
    } catch (cause) {
      remarks.push(`${isolated(file.name)}: ${messageOf(cause)}`);
    }
  }
  const unlisted = remarks.splice(mostRemarks).length;
  if (unlisted > 0) remarks.push(`And ${unlisted} more.`);
  if (remarks.length > 0) shell.notices.complain(remarks.join("\n"));
  const [first] = [...added, ...held];
  if (!first) return;
  opening.open({ game: first.game, id: first.id });
  shell.notices.notify(outcomeOf(added, held));
}

function outcomeOf(added: SavedBot[], held: SavedBot[]): string {
  const [only] = added;
  const imported = !only ? "nothing new" : added.length === 1 ? isolated(only.label) : `${added.length} bots`;
  const repeats =
    held.length === 1
      ? ` One file is the same as ${isolated(held[0]?.label ?? "")}, which is there already.`
      : ` ${held.length} files are the same as bots that are there already.`;
  return `Imported ${imported} into My bots.${held.length > 0 ? repeats : ""}`;
}
