import type { Workbench } from "../state/workbench";

/** The letter of a chord with Ctrl or ⌘. A layout without Latin letters goes by the key's place. */
export function chordOf({ ctrlKey, metaKey, altKey, key = "", code }: KeyboardEvent): string | undefined {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  return (/^[ -~]+$/.test(key) ? key : code.replace(/^Key/, "")).toLowerCase();
}

/** Hears the chords before the editor and the browser do, until the function that it returns is called. */
export function listenForChords(workbench: Workbench): () => void {
  const actions: Record<string, () => unknown> = { enter: () => workbench.run(), s: () => save(workbench) };
  const hear = (event: KeyboardEvent) => {
    const action = actions[chordOf(event) ?? ""];
    if (!action || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };
  addEventListener("keydown", hear, true);
  return () => removeEventListener("keydown", hear, true);
}

async function save({ bench, library, shell }: Workbench): Promise<void> {
  bench.keepCopy();
  await bench.keepVersion();
  const number = bench.versions.peek().at(-1)?.number;
  if (!library.storage.trouble.peek()) shell.notices.notify(`Kept as version ${number}, in this browser.`);
}
