import { useEffect, useState } from "preact/hooks";
import type { Pair } from "../engine/types";
import { isolated } from "../ui/Name";
import { pageSeconds } from "./link";

interface FittedProps {
  children: string;
  /** The characters that fit on a line at full size, and on all its lines. */
  fits: number;
  room?: number;
  least?: number;
}

/** Words that shrink as they grow longer, so that they take about the same room. Names in them come isolated. */
export function Fitted({ children: name, fits, room = fits, least = 0.5 }: FittedProps) {
  const longestWord = Math.max(...name.split(/[\s-]/).map((word) => word.length));
  const scale = Math.min(1, Math.sqrt(room / name.length), fits / longestWord);
  return (
    <span class="name" translate={false} style={{ fontSize: `${Math.max(least, scale)}em` }}>
      {name}
    </span>
  );
}

export function FittedName({ children, ...room }: FittedProps) {
  return <Fitted {...room}>{isolated(children)}</Fitted>;
}

export function Score({ score }: { score: Pair<number> }) {
  return (
    <span class="score" role="img" aria-label={`Game score ${score[0]} to ${score[1]}`}>
      <b class="side-0">{score[0]}</b>
      <i>–</i>
      <b class="side-1">{score[1]}</b>
    </span>
  );
}

/** Turns through so many pages by itself, since nobody is at the projector to do it. */
export function usePage(pages: number): number {
  const [turned, setTurned] = useState(0);
  useEffect(() => {
    if (pages < 2) return;
    const timer = setInterval(() => setTurned((before) => before + 1), 1000 * pageSeconds);
    return () => clearInterval(timer);
  }, [pages]);
  return turned % Math.max(1, pages);
}
