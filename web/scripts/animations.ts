// Makes the README's animations in docs/images from the built site: run ./build.sh, then `npm run animations` in web/.
import { mkdir } from "node:fs/promises";
import { resolve } from "node:path";
import sharp from "sharp";
import type { Picture } from "../src/stage/protocol";
import { momentsBetween, openStage, recordOf, withSite } from "./stage-driver";

const folder = resolve(import.meta.dirname, "../../docs/images");
const viewport = { width: 720, height: 420 };
const frameMillis = 60;

interface Clip {
  name: string;
  match: string[];
  /** Chosen to keep the file near a megabyte. */
  quality: number;
  shots: { from: number; to: number; seconds: number; look?: Partial<Picture> }[];
}

const clips: Clip[] = [
  {
    name: "rocket",
    match: ["duel", "Defender", "MoreDakka"],
    quality: 72,
    shots: [
      { from: 15, to: 28, seconds: 3.25 },
      { from: 21, to: 24.3, seconds: 2.35, look: { speed: 0.35, sign: "Replay", highlight: 12, trace: true } },
    ],
  },
  {
    name: "digiwar",
    match: ["fight", "Emberwick", "Knucklebur", "Glassfang", "Mirrowl"],
    quality: 65,
    shots: [{ from: 3, to: 9.4, seconds: 3.2 }],
  },
];

await mkdir(folder, { recursive: true });
await withSite(async (browser, site) => {
  const stage = await openStage(await browser.newPage({ viewport }), site);
  for (const { name, match, quality, shots } of clips) {
    const record = recordOf(name, ...match, "--seed=1");
    const frames: Buffer[] = [];
    for (const { from, to, seconds, look } of shots) {
      for (const moment of momentsBetween(from, to, Math.round((1000 * seconds) / frameMillis))) {
        await stage.draw(record, [moment], look);
        frames.push(await stage.png());
      }
    }
    const { size } = await sharp(frames, { join: { animated: true } })
      .webp({ quality, delay: frames.map(() => frameMillis), loop: 0 })
      .toFile(resolve(folder, `${name}.webp`));
    console.log(`docs/images/${name}.webp: ${frames.length} frames, ${Math.round(size / 1000)} kB`);
  }
});
