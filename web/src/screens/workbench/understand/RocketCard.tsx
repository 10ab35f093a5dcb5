import { SideBadge } from "../../../ui/SideBadge";
import type { Trial } from "../state/trials";
import { useWorkbench } from "../state/workbench";

/** A flight, and where on the stage it was pointed at. */
export interface Pointed {
  flight: number;
  x: number;
  y: number;
}

const arrowsShown = 24;

export function RocketCard({ trial, pointed }: { trial: Trial; pointed: Pointed }) {
  const { playback } = useWorkbench().trials;
  const flight = trial.summary.flights?.[pointed.flight];
  if (!flight) return null;
  const ahead = flight.path.slice(Math.max(0, playback.turn.value - flight.fired + 1));
  return (
    <div class="rocket-card" role="status" style={{ "--x": `${pointed.x}px`, "--y": `${pointed.y}px` }}>
      <strong>
        <SideBadge side={flight.side} /> {trial.match.story.sides[flight.side]}
      </strong>
      <span class="muted">
        From slot {flight.slot} on turn {flight.fired}
      </span>
      <span>
        Path left: {ahead.slice(0, arrowsShown) || "none"}
        {ahead.length > arrowsShown && "…"}
      </span>
      <span>{flight.fate}</span>
    </div>
  );
}
