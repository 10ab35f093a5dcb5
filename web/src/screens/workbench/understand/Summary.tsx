import { Lightbulb } from "lucide-preact";
import type { Pair } from "../../../engine/types";
import { SideBadge } from "../../../ui/SideBadge";
import type { Trial } from "../state/trials";
import { useWorkbench } from "../state/workbench";
import { Scrolling } from "./Scrolling";

export function Summary({ trial }: { trial: Trial }) {
  const { summary, side, match } = trial;
  const { sides, reason } = match.story;
  return (
    <Scrolling class="summary" label="Summary">
      <table class="table">
        <thead>
          <tr>
            <td />
            {sides.map((name, index) => (
              <th key={name} scope="col" class="number">
                <SideBadge side={index} /> {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {summary.tallies.map(({ label, values }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {values.map((value, index) => (
                <td key={index} class={value ? "number" : "number muted"}>
                  {value}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="stack">
        {summary.hp && <HpChart hp={summary.hp} sides={sides} />}
        <p>{reason}</p>
        {summary.advice[side]?.map((text) => (
          <p key={text} class="summary-advice">
            <Lightbulb size={16} aria-hidden="true" /> {text}
          </p>
        ))}
      </div>
    </Scrolling>
  );
}

function HpChart({ hp, sides }: { hp: Pair<number[]>; sides: Pair<string> }) {
  const [turns, highest] = [Math.max(1, hp[0].length - 1), Math.max(1, ...hp.flat())];
  const inWords = hp.map((line, side) => `${sides[side]} goes from ${line[0]} to ${line.at(-1)}`).join(", and ");
  return (
    <figure class="summary-chart">
      <figcaption>
        <span>Team HP, from 0 to {Math.ceil(highest)}</span> <span>over {turns} turns</span>
      </figcaption>
      <svg viewBox={`0 0 ${turns} ${highest}`} preserveAspectRatio="none" role="img" aria-label={inWords}>
        <Cursor height={highest} />
        {hp.map((line, side) => (
          <polyline
            key={side}
            class={`side-${side}`}
            points={line.map((value, turn) => `${turn},${highest - value}`).join(" ")}
          />
        ))}
      </svg>
    </figure>
  );
}

function Cursor({ height }: { height: number }) {
  const { playback } = useWorkbench().trials;
  return <line x1={playback.turn.value} x2={playback.turn.value} y1={0} y2={height} />;
}
