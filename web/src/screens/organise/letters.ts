// Everyone's report as a ZIP, each with the worst loss as a record.
import { strToU8, zipSync } from "fflate";
import type { ContestLetter } from "../../engine/service.gen";
import { withEngines } from "../../pool/pool";
import type { Shell } from "../../shell/shell";
import { byteOrderMark, fileNameOf } from "../../ui/files";

/** Info-ZIP garbles accented names in an archive that says it is from DOS. */
const fromUnix = { os: 3, attrs: 0o644 << 16 };

/** Progress is from 0 to 1. */
export function zipLetters(
  shell: Shell,
  letters: ContestLetter[],
  signal: AbortSignal,
  onProgress: (done: number) => void,
) {
  return withEngines(shell, 1, signal, async (engine) => {
    const files: Record<string, Uint8Array> = {};
    const taken = new Set<string>();
    for (const { name, text, worst } of letters) {
      let file = fileNameOf(name);
      while (taken.has(file.toLowerCase())) file += "_";
      taken.add(file.toLowerCase());
      const loss = `${file}-worst-loss.json`;
      if (worst) files[loss] = strToU8((await engine.call("contest.record", worst)).record);
      const howToWatch = worst ? `\nTo watch your worst loss, drop ${loss} on Bot Arena's Watch screen.\n` : "";
      files[`${file}.txt`] = strToU8(byteOrderMark + text + howToWatch);
      onProgress(taken.size / letters.length);
    }
    return zipSync(files, fromUnix);
  });
}
