import { useEffect } from "preact/hooks";
import type { LookBoard } from "../../../engine/service.gen";
import { useWorkbench } from "../state/workbench";
import "./heat-map.css";

/** Lays a board over the rocket field for as long as it is given. */
export function useHeatMap(name = "", board?: LookBoard | null): void {
  const { overlay, trials } = useWorkbench();
  const side = trials.trial.value?.side ?? 0;
  useEffect(() => {
    if (!board) return undefined;
    const map = <HeatMap name={name} board={board} side={side} />;
    overlay.value = map;
    return () => {
      if (overlay.peek() === map) overlay.value = null;
    };
  }, [name, board, side]);
}

export const tileName = (name: string, board: LookBoard, x: number, y: number) =>
  board.columnsFirst ? `${name}[${x}][${y}]` : `${name}[${y}][${x}]`;

const brief = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });
const words: Record<string, string> = { true: "✓", false: "", null: "", Infinity: "∞", "-Infinity": "-∞" };

/** About four characters for a value. */
export function tileText(text: string): string {
  if (Object.hasOwn(words, text)) return words[text] ?? "";
  const number = Number(text);
  if (text.length <= 4 || Number.isNaN(number)) return text.slice(0, 4);
  return Math.abs(number) >= 1e15
    ? number.toExponential(0).replace("+", "")
    : brief.format(Math.round(number * 100) / 100);
}

/** The top bot sees the field turned round, so its board is turned back. */
function HeatMap({ name, board, side }: { name: string; board: LookBoard; side: number }) {
  const tiles = board.tiles.flatMap((row, y) => row.map((tile, x) => ({ ...tile, x, y })));
  const hottest = tiles.reduce((best, tile) => (tile.heat > best.heat ? tile : best));
  const label = `Heat map of ${name}. The highest is ${tileName(name, board, hottest.x, hottest.y)} = ${hottest.text}`;
  return (
    <div class="heat-map" role="img" aria-label={label} style={{ "--forward": side === 0 ? 1 : -1 }}>
      {tiles.map(({ x, y, text, heat }) => (
        <b key={`${x},${y}`} style={{ "--x": x, "--y": y, "--heat": heat }}>
          {Number(text) !== 0 && tileText(text)}
        </b>
      ))}
    </div>
  );
}
