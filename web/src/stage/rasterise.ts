// Turns the stage's art and lettering into pixels, on a 2D canvas.

/** One line of white text, measured in device pixels: `kit.Letters` in Go. */
export interface Letters {
  text: string;
  face: 0 | 1 | 2;
  size: number;
  maxWidth: number;
  margin: number;
  outline: boolean;
}

const faces = [
  { weight: 700, family: '"Chakra Petch", "Inter Variable", sans-serif', spacing: 0 },
  { weight: 600, family: '"Chakra Petch", "Inter Variable", sans-serif', spacing: 0.12 },
  { weight: 500, family: '"Inter Variable", sans-serif', spacing: 0 },
] as const;

/** How far a long line shrinks before it is cut short. */
const smallest = 0.68;

const pen = new OffscreenCanvas(1, 1).getContext("2d", {
  willReadFrequently: true,
}) as OffscreenCanvasRenderingContext2D;

function blank(width: number, height: number) {
  pen.canvas.width = width;
  pen.canvas.height = height;
}

/** The canvas's pixels, premultiplied as ebiten wants them. */
function pixels(): ImageData {
  const image = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  const { data } = image;
  for (let i = 0; i < data.length; i += 4) {
    const alpha = (data[i + 3] ?? 0) / 255;
    if (alpha === 1) continue;
    for (let channel = i; channel < i + 3; channel++) data[channel] = (data[channel] ?? 0) * alpha;
  }
  return image;
}

export async function picture(svg: string, width: number, height: number): Promise<ImageData> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  blank(width, height);
  pen.drawImage(image, 0, 0, width, height);
  return pixels();
}

function setType(face: Letters["face"], size: number) {
  const { weight, family, spacing } = faces[face];
  pen.font = `${weight} ${size}px ${family}`;
  pen.letterSpacing = `${spacing * size}px`;
}

const widthOf = (text: string) => pen.measureText(text).width;

/** Shrinks a line to its room, and then takes letters from its middle: names and results often differ only at the end. */
function fit({ text, face, size, maxWidth }: Letters): { text: string; size: number } {
  setType(face, size);
  if (maxWidth <= 0 || widthOf(text) <= maxWidth) return { text, size };
  const shrunk = size * Math.max(smallest, (0.99 * maxWidth) / widthOf(text));
  setType(face, shrunk);
  const letters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  let line = text;
  for (let kept = letters.length - 1; kept > 0 && widthOf(line) > maxWidth; kept--) {
    const tail = Math.floor(kept * 0.4);
    const start = letters.slice(0, kept - tail).join("");
    line = `${start.trimEnd()}…${letters.slice(letters.length - tail).join("")}`;
  }
  return { text: line, size: shrunk };
}

export async function lettering(letters: Letters): Promise<ImageData> {
  const { face, margin } = letters;
  setType(face, letters.size);
  if (!document.fonts.check(pen.font, letters.text)) {
    // A font that cannot be fetched leaves the system's to stand in.
    await document.fonts.load(pen.font, letters.text).catch(() => []);
  }
  const { text, size } = fit(letters);
  const half = Math.ceil(letters.size * 0.85);
  blank(Math.round(widthOf(text) - faces[face].spacing * size) + 2 * margin, 2 * half);
  setType(face, size);
  const baseline = half + Math.round(size * 0.35);
  if (letters.outline) {
    pen.lineJoin = "round";
    pen.lineWidth = size * 0.22;
    pen.strokeStyle = "#0a0e1c";
    pen.strokeText(text, margin, baseline);
  }
  pen.fillStyle = "#fff";
  pen.fillText(text, margin, baseline);
  return pixels();
}
