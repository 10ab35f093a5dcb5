// Fails on an import that runs the wrong way between the page's folders. Biome finds circles of files.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";

/** A folder imports only from the tiers before its own. So no screen imports another. */
const tiers = [
  ["ui"],
  ["engine"],
  ["shell"],
  ["stage"],
  ["library", "saved", "host", "pool", "viewer"],
  ["roster"],
  ["games", "picks"],
  ["results", "broadcast"],
  ["screens"],
  ["app"],
  ["main.tsx", "published.tsx"],
];

const source = resolve(import.meta.dirname, "../src");

function placeOf(path: string) {
  const [top = "", screen] = path.split(sep);
  return { folder: top === "screens" ? `${top}/${screen}` : top, tier: tiers.findIndex((tier) => tier.includes(top)) };
}

for (const file of readdirSync(source, { recursive: true, encoding: "utf8" }).filter((name) => /\.tsx?$/.test(name))) {
  const from = placeOf(file);
  for (const [, path = ""] of readFileSync(join(source, file), "utf8").matchAll(/(?:from |import[ (])"(\.[^"]+)"/g)) {
    const to = placeOf(join(dirname(file), path));
    if (to.folder === from.folder || to.folder === ".." || (to.tier >= 0 && to.tier < from.tier)) continue;
    console.error(`src/${file}: ${from.folder} may not import ${to.folder}; see the tiers in scripts/check-imports.ts`);
    process.exitCode = 1;
  }
}
