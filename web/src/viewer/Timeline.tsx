import { TriangleAlert } from "lucide-preact";
import type { Fault } from "../engine/types";
import { SideBadge } from "../ui/SideBadge";
import type { Mark } from "./marks";
import type { Playback } from "./playback";

/** Told when the user picks a fault, after the viewer has gone to its turn. */
export type FaultHandler = (fault: Fault, turn: number, side: number) => void;

/** While the match is veiled, the timeline is as long as the rules allow, and marks only what has been seen. */
export function Timeline({ playback, marks, onFault }: { playback: Playback; marks: Mark[]; onFault?: FaultHandler }) {
  const veiled = playback.veiled.value;
  const length = (veiled && playback.story.value?.limit) || playback.length.value;
  const shown = veiled ? marks.filter(({ turn }) => turn <= playback.seen.value) : marks;
  const visit = ({ turn, line }: Mark) => {
    playback.seek(turn);
    if (line.fault) onFault?.(line.fault, turn, line.side);
  };
  return (
    <div class="timeline">
      <div class="timeline-marks">
        {shown.map((mark) => (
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
      <Slider playback={playback} length={length} veiled={veiled} />
    </div>
  );
}

function Slider({ playback, length, veiled }: { playback: Playback; length: number; veiled: boolean }) {
  const turn = playback.turn.value;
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
      <span class="timeline-count" aria-hidden="true" translate={false}>
        {turn}
        <span class="muted"> / {veiled ? "?" : length}</span>
      </span>
    </>
  );
}
