/** Each is drawn on a square of 64: a colour, the shapes that it fills and the lines that it strokes. */
const emblems: Record<string, [colour: string, filled: string, stroked: string]> = {
  Metronome: ["#7fd8ff", "M22 43h20l2 7H20zM41 21l6 3-3 6-6-3z", "M28 14h8l8 36H20zM32 43l14-27"],
  Portcullis: [
    "#ffb057",
    "M21 43h6l-3 8zM29 43h6l-3 8zM37 43h6l-3 8z",
    "M16 50V30a16 16 0 0 1 32 0v20M24 17v26M32 14v29M40 17v26M17 27h30M16 36h32",
  ],
  Sidewinder: ["#8be07a", "M36 11l14 5-12 9-4-7z", "M37 18H26a7 7 0 0 0 0 14h12a8 8 0 0 1 0 16H17M49 16l4-2"],
  Hailstorm: [
    "#c4d4ff",
    "M20 32a7 7 0 0 1 1-14 11 11 0 0 1 21-1 7.5 7.5 0 0 1 2 15z",
    "M17 38l2 6M24.5 38l1 10M32 38v14M39.5 38l-1 10M47 38l-2 6",
  ],
  Heron: [
    "#6fe6d2",
    "M36 14l18 5-17 2zM14 42c3-9 12-12 22-9 2 7-6 11-22 9z",
    "M37 17c-9-3-10 5-4 10s3 9 0 10M28 42v12h4M28 46l6 2",
  ],
  Augur: [
    "#c3a6ff",
    "M32 29a7 7 0 0 1 0 14 7 7 0 0 1 0-14z",
    "M12 36q20-22 40 0-20 22-40 0zM32 12v7M19 16l3 6M45 16l-3 6",
  ],
  Eclipse: [
    "#ffd35c",
    "M36 17.5A15 15 0 1 0 46.5 36 13 13 0 0 1 36 17.5z",
    "M32 17a15 15 0 0 1 15 15M32 8v4M32 52v4M8 32h4M52 32h4M15 15l3 3M46 46l3 3M15 49l3-3M46 18l3-3",
  ],
};

export function Emblem({ boss }: { boss: string }) {
  const emblem = emblems[boss];
  if (!emblem) return null;
  const [colour, filled, stroked] = emblem;
  return (
    <svg viewBox="0 0 64 64" width="64" height="64" aria-hidden="true">
      <circle cx="32" cy="32" r="31" fill="var(--ink)" stroke={colour} stroke-opacity="0.5" stroke-width="2" />
      <path d={filled} fill={colour} />
      <path d={stroked} fill="none" stroke={colour} stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round" />
    </svg>
  );
}
