// Makes the README's animations in docs/images from the built site: run ./build.sh, then `npm run animations` in web/.
import { mkdir } from "node:fs/promises";
import { resolve } from "node:path";
import sharp from "sharp";
import { momentsBetween, openStage, recordOf, withSite } from "./stage-driver";

const folder = resolve(import.meta.dirname, "../../docs/images");
const viewport = { width: 720, height: 420 };
const frameMillis = 60;

/** Each plays at normal speed, at a quality that keeps it near a megabyte. */
const clips = [
  { name: "rocket", match: ["duel", "Defender", "MoreDakka"], from: 14, to: 30, seconds: 4, quality: 84 },
  {
    name: "digiwar",
    match: ["fight", "Emberwick", "Knucklebur", "Glassfang", "Mirrowl"],
    from: 3,
    to: 9.4,
    seconds: 3.2,
    quality: 65,
  },
];

await mkdir(folder, { recursive: true });
await withSite(async (browser, site) => {
  const stage = await openStage(await browser.newPage({ viewport }), site);
  for (const { name, match, from, to, seconds, quality } of clips) {
    const record = recordOf(name, ...match, "--seed=1");
    const frames: Buffer[] = [];
    for (const moment of momentsBetween(from, to, Math.round((1000 * seconds) / frameMillis))) {
      await stage.draw(record, [moment]);
      frames.push(await stage.png());
    }
    const { size } = await sharp(frames, { join: { animated: true } })
      .webp({ quality, delay: frames.map(() => frameMillis), loop: 0 })
      .toFile(resolve(folder, `${name}.webp`));
    console.log(`docs/images/${name}.webp: ${frames.length} frames, ${Math.round(size / 1000)} kB`);
  }
});
