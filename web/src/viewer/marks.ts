import type { Line, Story } from "../engine/types";

export interface Mark {
  turn: number;
  line: Line;
}

/** A fault that comes back within this many turns shares the mark of the one before it. */
const faultSpacing = 6;

/** The key moments and the faults of a match, in order. */
export function marksOf(story: Story): Mark[] {
  const marks: Mark[] = [];
  const lastSeen = new Map<string, number>();
  story.turns.forEach((chapter, turn) => {
    for (const line of chapter.lines) {
      const fault = `${line.side} ${line.fault?.kind} ${line.fault?.line}`;
      if (!line.fault) continue;
      if (turn - (lastSeen.get(fault) ?? -Infinity) >= faultSpacing) marks.push({ turn, line });
      lastSeen.set(fault, turn);
    }
    if (chapter.key) marks.push({ turn, line: chapter.key });
  });
  return marks;
}
