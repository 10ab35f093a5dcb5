import { strToU8, zipSync } from "fflate";
import type { Draft, SavedBot } from "../../../library/format";
import { download } from "../../../ui/files";

/** A name that came in a link or from a file may hold what no path should. */
const fileOf = ({ name }: Draft) => `${name.replace(/[^\p{L}\p{N}_$]+/gu, "_")}.java`;

export const downloadBot = (draft: Draft) => download(fileOf(draft), draft.source);

/** A class's file must carry its name, so a second of the same name goes in a folder of its own. */
export function downloadAll(bots: SavedBot[]): void {
  const files = new Map<string, [string, Uint8Array]>();
  for (const bot of bots) {
    let path = `${bot.game}/${fileOf(bot)}`;
    if (files.has(path.toLowerCase())) path = `${bot.game}/${bot.id}/${fileOf(bot)}`;
    files.set(path.toLowerCase(), [path, strToU8(bot.source)]);
  }
  download("my-bots.zip", zipSync(Object.fromEntries(files.values())), "application/zip");
}
