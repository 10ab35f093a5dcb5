import { type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Match, Shot, Story } from "../engine/types";
import { Stage } from "../stage/Stage";
import { frameAt, lengthOf } from "../viewer/cut";
import type { Clock, Witness } from "./clock";
import type { Caption, CutName } from "./link";

export interface Playing {
  match: Match;
  caption: Caption;
  cut: CutName;
  clock: Clock;
}

/** It stays mounted between matches, out of sight, so that a fight never waits for the canvas to load. */
export function MatchScene({ playing, witness }: { playing?: Playing; witness: Witness }) {
  const { moment, shot, count } = useMoment(playing, witness);
  const story = playing?.match.story;
  const board = story && <Words story={story} moment={moment} part="board" />;
  return (
    <div class={playing ? "match-scene" : "match-scene off-air"}>
      <div class="match-picture">
        <Stage
          record={playing?.match.record ?? ""}
          moment={moment}
          shot={shot.value}
          speed={playing?.clock.speed}
          fallback={board}
        />
        {playing && count.value > 0 && (
          <div class="countdown" role="timer">
            <b key={count.value}>{count.value}</b>
          </div>
        )}
      </div>
      <div class="ticker">
        {playing?.clock.since === null && <strong class="paused">Paused</strong>}
        {shot.value?.caption ? (
          <p>{shot.value.caption}</p>
        ) : (
          story && <Words story={story} moment={moment} part="commentary" />
        )}
      </div>
    </div>
  );
}

function useMoment(playing: Playing | undefined, witness: Witness) {
  const moment = useSignal(0);
  const shot = useSignal<Shot>();
  const count = useSignal(0);
  const [cut, clock] = [playing?.match.story.cuts[playing.cut], playing?.clock];
  useLayoutEffect(() => {
    if (!cut || !clock) {
      shot.value = undefined;
      moment.value = 0;
      return;
    }
    let frame = 0;
    const draw = () => {
      const { seconds } = witness.look(clock);
      ({ moment: moment.value, shot: shot.value } = frameAt(cut, seconds));
      count.value = Math.max(0, Math.ceil(-seconds));
      if (clock.since !== null && seconds < lengthOf(cut)) frame = requestAnimationFrame(draw);
    };
    draw();
    return () => cancelAnimationFrame(frame);
  }, [cut, clock, witness, moment, shot, count]);
  return { moment, shot, count };
}

/** Rounded, so that the words of a turn never run ahead of its picture. */
function Words({
  story,
  moment,
  part,
}: {
  story: Story;
  moment: ReadonlySignal<number>;
  part: "board" | "commentary";
}) {
  const text = story.turns[useComputed(() => Math.round(moment.value)).value]?.[part];
  return part === "board" ? <pre>{text}</pre> : <p>{text}</p>;
}
