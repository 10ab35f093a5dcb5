import type { ReadonlySignal } from "@preact/signals";
import type { Story } from "../engine/types";
import { isolated, Name } from "../ui/Name";
import { SideBadge } from "../ui/SideBadge";
import "./chart.css";

/** How a match went: each side's figure from the first turn to the last, with a cursor at `turn`. */
export function Chart({ story, turn }: { story: Story; turn?: ReadonlySignal<number> }) {
  const { label, lines } = story.chart;
  const [turns, highest] = [story.turns.length - 1, Math.max(1, ...lines.flat())];
  if (turns === 0 || lines[0].length === 0) return null;
  const inWords = story.sides.map(
    (name, side) => `${isolated(name)} goes from ${lines[side]?.[0]} to ${lines[side]?.at(-1)}`,
  );
  return (
    <figure class="chart">
      <figcaption>
        <span>
          {label}, turns 0 to {turns}
        </span>
        <span class="chart-sides">
          {story.sides.map((name, side) => (
            <span key={name} class="chart-side">
              <SideBadge side={side} /> <Name>{name}</Name> <b>{lines[side]?.at(-1)}</b>
            </span>
          ))}
        </span>
      </figcaption>
      <div class="chart-scale" aria-hidden="true">
        <span>{Math.ceil(highest)}</span>
        <span>0</span>
      </div>
      <svg
        viewBox={`0 0 ${turns} ${highest}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={inWords.join(", and ")}
      >
        {turn && <Cursor turn={turn} height={highest} />}
        {lines.map((line, side) => (
          <polyline
            key={side}
            class={`side-${side}`}
            points={line.map((value, at) => `${at},${highest - value}`).join(" ")}
          />
        ))}
      </svg>
    </figure>
  );
}

function Cursor({ turn, height }: { turn: ReadonlySignal<number>; height: number }) {
  return <line x1={turn.value} x2={turn.value} y1={0} y2={height} />;
}
