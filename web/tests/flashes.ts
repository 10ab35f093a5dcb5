// Counts flashes in a run of frames, with the sizes of WCAG's general flash threshold.
import sharp from "sharp";

/** A flash is a rise and a fall of this much relative luminance. */
const threshold = 0.1;
/** A frame is averaged into a grid of cells. A patch, a sixth of it each way, is a quarter of the eye's central field. */
const grid = 24;
const patch = grid / 6;

const linear = (byte = 0) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);

/** The mean relative luminance of every patch of a PNG. */
async function patchesOf(png: Buffer): Promise<number[]> {
  const { data, info } = await sharp(png).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const cellOf = (at: number, length: number) => Math.floor((at * grid) / length);
  const cells = new Float64Array(grid * grid);
  for (let y = 0, i = 0; y < info.height; y++) {
    for (let x = 0; x < info.width; x++, i += 3) {
      const cell = cellOf(y, info.height) * grid + cellOf(x, info.width);
      const luminance = 0.2126 * linear(data[i]) + 0.7152 * linear(data[i + 1]) + 0.0722 * linear(data[i + 2]);
      cells[cell] = (cells[cell] ?? 0) + luminance;
    }
  }
  const square = (side: number) =>
    Array.from({ length: side * side }, (_, i) => Math.floor(i / side) * grid + (i % side));
  const pixels = (info.width * info.height) / (grid / patch) ** 2;
  const offsets = square(patch);
  return square(grid - patch + 1).map(
    (corner) => offsets.reduce((sum, i) => sum + (cells[corner + i] ?? 0), 0) / pixels,
  );
}

function flashesIn(luminances: number[]): number {
  let [swings, direction, low, high] = [0, 0, 1, 0];
  for (const value of luminances) {
    low = Math.min(low, value);
    high = Math.max(high, value);
    if (direction <= 0 && value - low >= threshold) direction = 1;
    else if (direction >= 0 && high - value >= threshold) direction = -1;
    else continue;
    swings++;
    low = high = value;
  }
  return Math.floor(swings / 2);
}

/** The most times that any one patch flashes over the frames, which are PNGs. */
export async function mostFlashes(frames: Buffer[]): Promise<number> {
  const patches = await Promise.all(frames.map(patchesOf));
  const counts = patches[0]?.map((_, patch) => flashesIn(patches.map((frame) => frame[patch] ?? 0)));
  return Math.max(...(counts ?? []));
}
