import type { PlanPreview, RocketPoint as Point, ShotPreview } from "../../engine/service.gen";

interface Props {
  preview: PlanPreview;
  selected: number;
  onTile: (tile: Point) => void;
}

const range = (length: number) => Array.from({ length }, (_, index) => index);

/** The field from above, one unit a tile. It is for the pointer: the arrow buttons beside it do the same. */
export function DrawingBoard({ preview, selected, onTile }: Props) {
  const { columns, rows, slots, shots } = preview;
  const field = range(rows).flatMap((y) => range(columns).map((x) => ({ x, y })));
  const tile = (at: Point, kind: string) => (
    <rect
      key={`${at.x},${at.y}`}
      class={kind}
      data-tile={`${at.x},${at.y}`}
      x={at.x - 0.46}
      y={-at.y - 0.46}
      width={0.92}
      height={0.92}
      rx={0.16}
      onPointerUp={() => onTile(at)}
    />
  );
  const chosen = shots[selected];
  const end = chosen?.route.at(-1);
  const isStruck = ({ x, y }: Point) => x === end?.x && y === end.y;
  return (
    <svg
      class="plan-board night"
      viewBox={`-1.3 ${-rows - 0.7} ${columns + 1} ${rows + 2.4}`}
      role="img"
      aria-label="The planned paths"
    >
      {field.map((at) => tile(at, "plan-tile"))}
      <g class="plan-axes">
        {range(columns).map((x) => (
          <text key={`x${x}`} x={x} y={0.85}>
            {x}
          </text>
        ))}
        {range(rows).map((y) => (
          <text key={`y${y}`} x={-0.85} y={-y}>
            {y}
          </text>
        ))}
      </g>
      {shots.map((shot, index) => index !== selected && <Route key={index} shot={shot} />)}
      {chosen && <Route shot={chosen} chosen />}
      {slots.map((places, side) =>
        places.map((at) => tile(at, `plan-tile plan-slot side-${side} ${isStruck(at) ? "plan-struck" : ""}`)),
      )}
      {slots.map((places, side) =>
        places.map((at, slot) => (
          <text key={`${at.x},${at.y}`} class={`side-${side}`} x={at.x} y={-at.y}>
            {slot}
          </text>
        )),
      )}
    </svg>
  );
}

const burst = range(16)
  .map((i) => [Math.sin((i * Math.PI) / 8), Math.cos((i * Math.PI) / 8)].map((part) => part * (i % 2 ? 0.2 : 0.42)))
  .join(" ");

function Route({ shot, chosen }: { shot: ShotPreview; chosen?: boolean }) {
  const end = shot.route.at(-1);
  if (!end) return null;
  return (
    <g class={chosen ? "plan-route plan-chosen" : "plan-route"} data-outcome={shot.outcome}>
      <polyline points={shot.route.map(({ x, y }) => `${x},${-y}`).join(" ")} />
      {chosen && shot.route.slice(1, -1).map(({ x, y }, index) => <circle key={index} cx={x} cy={-y} r={0.13} />)}
      <polygon points={burst} transform={`translate(${end.x} ${-end.y})`} />
    </g>
  );
}
