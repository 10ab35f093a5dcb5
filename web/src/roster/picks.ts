import { Gunzip, gzipSync, strFromU8, strToU8 } from "fflate";
import { maxSourceBytes } from "../engine/service.gen";
import type { Pick } from "../engine/types";

export const isPlan = (pick: Pick) => pick.source === undefined && /^\s*plan\s*:/i.test(pick.name);

/** What to call a pick before the engine has been asked. */
export function labelOf(pick: Pick): string {
  return pick.label || (isPlan(pick) ? "plan" : pick.name.replace(/\.java$/i, ""));
}

/** A pick as one link parameter: "as:LABEL:" if it needs one, a name, a plan or "java:FILE:SOURCE", and any "@STATS". */
export function pickToText({ name, source, stats, label }: Pick): string {
  const as = label && label !== labelOf({ name, source }) ? `as:${label.replace(/[%:@]/g, encodeURIComponent)}:` : "";
  const player = source === undefined ? name : `java:${name}:${pack(source)}`;
  return stats ? `${as}${player}@${stats}` : as + player;
}

/** Reads what pickToText wrote. Names and stats are the engine's to check. */
export function pickFromText(text: string): Pick {
  const [, label, player = "", stats] = text.match(/^(?:as:([^:]*):)?(.*?)(?:@([^@:]*))?$/s) ?? [];
  const extras = {
    ...(label && { label: label.replace(/%(25|3A|40)/g, decodeURIComponent) }),
    ...(stats !== undefined && { stats: stats || " " }),
  };
  if (!player.startsWith("java:")) return { name: player, ...extras };
  const colon = player.lastIndexOf(":");
  return { name: player.slice("java:".length, colon), source: unpack(player.slice(colon + 1)), ...extras };
}

/** Text as a link carries it. */
export function pack(source: string): string {
  const packed = strFromU8(gzipSync(strToU8(source), { level: 9, mtime: 0 }), true);
  return btoa(packed).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

class TooLarge extends Error {}

export function unpack(text: string): string {
  try {
    const packed = strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
    const source = new Uint8Array(maxSourceBytes);
    let length = 0;
    const gunzip = new Gunzip((chunk) => {
      if (length + chunk.length > maxSourceBytes) throw new TooLarge();
      source.set(chunk, length);
      length += chunk.length;
    });
    // Small pieces, so that the limit is met before much has been unpacked.
    for (let at = 0; at < packed.length; at += 1024)
      gunzip.push(packed.slice(at, at + 1024), at + 1024 >= packed.length);
    // fflate does not check gzip's trailer, so it is compared with the trailer of the result.
    const unpacked = source.subarray(0, length);
    if (gzipSync(unpacked, { level: 0 }).slice(-8).join() !== packed.slice(-8).join()) throw new Error();
    return strFromU8(unpacked);
  } catch (cause) {
    throw new Error(
      cause instanceof TooLarge
        ? `The source in this link unpacks to more than ${maxSourceBytes / 1024} KB, the limit for a bot.`
        : "The source in this link is cut short or damaged. Ask for the whole link again.",
    );
  }
}
