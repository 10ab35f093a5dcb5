import { useMemo } from "preact/hooks";
import type { Match } from "../engine/types";
import { Log } from "./Log";
import { Playback } from "./playback";
import { Viewer } from "./Viewer";
import "./screening.css";

/** A finished match beside its log. It plays at once, unless it is given a turn to pause at. */
export function Screening({ match, turn }: { match: Match; turn?: number }) {
  const playback = useMemo(() => {
    const loaded = new Playback();
    loaded.load(match.story, turn);
    return loaded;
  }, [match, turn]);
  return (
    <div class="screening">
      <Viewer match={match} playback={playback} />
      <section class="panel" aria-label="What happened">
        <Log story={match.story} playback={playback} />
      </section>
    </div>
  );
}
