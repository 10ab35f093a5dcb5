import { strToU8, zipSync } from "fflate";
import type { BackupBot } from "../../../engine/service.gen";
import type { Draft, SavedBot } from "../../../library/format";
import { download, fileNameOf } from "../../../ui/files";

/** A name that came in a link or from a file may hold what no path should. */
const fileOf = ({ name }: Draft) => `${name.replace(/[^\p{L}\p{N}_$]+/gu, "_")}.java`;

export const downloadBot = (draft: Draft) => download(fileOf(draft), draft.source);

/** The Java files, and an index of what they do not say. docs/formats.md describes it. */
export function downloadAll(work: SavedBot[]): void {
  const files = new Map<string, [string, Uint8Array]>();
  const bots = work.map((bot, index): Omit<BackupBot, "data"> => {
    const { game, label, edited, plan, mission, beaten } = bot;
    const folder = mission ? `missions/${fileNameOf(mission.id)}` : game;
    // A class's file must carry its name, so a second of the same name goes in a folder of its own.
    const taken = files.has(`${folder}/${fileOf(bot)}`.toLowerCase());
    const file = `${folder}/${taken ? `${index + 1}/` : ""}${fileOf(bot)}`;
    files.set(file.toLowerCase(), [file, strToU8(bot.source)]);
    return { file, game, label, edited, plan, mission, beaten };
  });
  const index = strToU8(JSON.stringify({ format: "botarena-library", version: 1, bots }, null, 2));
  download(
    "my-bots.zip",
    zipSync({ ...Object.fromEntries(files.values()), "bot-arena.json": index }),
    "application/zip",
  );
}
