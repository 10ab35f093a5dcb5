import { TriangleAlert } from "lucide-preact";
import type { Fault } from "../engine/types";
import { SideBadge } from "../ui/SideBadge";
import type { Mark } from "./marks";
import type { Playback } from "./playback";

/** Told when the user picks a fault, after the viewer has gone to its turn. */
export type FaultHandler = (fault: Fault, turn: number, side: number) => void;

export function Timeline({ playback, marks, onFault }: { playback: Playback; marks: Mark[]; onFault?: FaultHandler }) {
  const length = playback.length.value;
  const visit = ({ turn, line }: Mark) => {
    playback.seek(turn);
    if (line.fault) onFault?.(line.fault, turn, line.side);
  };
  return (
    <div class="timeline">
      <div class="timeline-marks">
        {marks.map((mark) => (
          <button
            key={`${mark.turn} ${mark.line.text}`}
            type="button"
            tabIndex={-1}
            title={mark.line.text}
            aria-label={`Go to ${mark.line.fault ? "fault" : "key moment"}: ${mark.line.text}`}
            style={{ left: `${(100 * mark.turn) / length}%` }}
            onClick={() => visit(mark)}
          >
            {mark.line.fault ? <TriangleAlert size={14} aria-hidden="true" /> : <SideBadge side={mark.line.side} />}
          </button>
        ))}
      </div>
      <Slider playback={playback} />
    </div>
  );
}

function Slider({ playback }: { playback: Playback }) {
  const [turn, length] = [playback.turn.value, playback.length.value];
  return (
    <>
      <input
        type="range"
        aria-label="Turn"
        min={0}
        max={length}
        value={turn}
        style={{ "--filled": `calc(8px + (100% - 16px) * ${turn / Math.max(1, length)})` }}
        onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
      />
      <span class="timeline-count" aria-hidden="true">
        {turn}
        <span class="muted"> / {length}</span>
      </span>
    </>
  );
}
