import { type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Match, Story } from "../../engine/types";
import { Stage } from "../../stage/Stage";
import { type Clock, lengthOf, momentOf, secondsOf } from "./clock";
import type { Caption } from "./link";

export interface Playing {
  match: Match;
  caption: Caption;
  clock: Clock;
}

/** It stays mounted between matches, out of sight, so that a fight never waits for the canvas to load. */
export function MatchScene({ playing }: { playing?: Playing }) {
  const { moment, count } = useMoment(playing);
  const story = playing?.match.story;
  const board = story && <Words story={story} moment={moment} part="board" />;
  return (
    <div class={playing ? "match-scene" : "match-scene off-air"}>
      <div class="match-picture">
        <Stage record={playing?.match.record ?? ""} moment={moment} speed={playing?.clock.speed} fallback={board} />
        {playing && count.value > 0 && (
          <div class="countdown" role="timer">
            <b key={count.value}>{count.value}</b>
          </div>
        )}
      </div>
      <div class="ticker">
        {playing?.clock.since === null && <strong class="paused">Paused</strong>}
        {story && <Words story={story} moment={moment} part="commentary" />}
      </div>
    </div>
  );
}

function useMoment(playing?: Playing) {
  const moment = useSignal(0);
  const count = useSignal(0);
  const { match, clock } = playing ?? {};
  useLayoutEffect(() => {
    if (!match || !clock) {
      moment.value = 0;
      return;
    }
    let frame = 0;
    const draw = () => {
      const seconds = secondsOf(clock);
      moment.value = momentOf(match.story, seconds);
      count.value = Math.max(0, Math.ceil(-seconds));
      if (clock.since !== null && seconds < lengthOf(match.story)) frame = requestAnimationFrame(draw);
    };
    draw();
    return () => cancelAnimationFrame(frame);
  }, [match, clock, moment, count]);
  return { moment, count };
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
