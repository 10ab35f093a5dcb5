import { Dices, RotateCcw } from "lucide-preact";
import type { Story } from "../engine/types";
import { Button } from "../ui/Button";
import type { Playback } from "./playback";

interface Props {
  story: Story;
  playback: Playback;
  onRematch?: () => void;
}

/** Longer words, such as a blow's arithmetic, are set smaller: the strip keeps its height, so that the picture does. */
const longLetters = 100;

/** One line under the canvas, which becomes the end card. */
export function Commentary({ story, playback, onRematch }: Props) {
  const ended = playback.ended.value;
  const caption = playback.shot.value?.caption;
  const words = caption ?? (ended ? story.why : story.turns[playback.seen.value]?.commentary) ?? "";
  return (
    <div class={`commentary ${ended ? "commentary-end" : ""} ${caption ? "commentary-caption" : ""}`}>
      <p class={words.length > longLetters ? "commentary-long" : undefined}>{words}</p>
      {ended && (
        <div class="row">
          <Button icon={RotateCcw} onClick={() => playback.replay()}>
            <span>Watch again</span>
          </Button>
          {onRematch && (
            <Button kind="primary" icon={Dices} onClick={onRematch}>
              <span>Rematch</span>
            </Button>
          )}
        </div>
      )}
      <div class="visually-hidden" aria-live="polite">
        {announcement(story, playback)}
      </div>
    </div>
  );
}

/** A screen reader hears a whole turn when paused on it, but only key moments while the match plays. */
function announcement(story: Story, playback: Playback): string {
  if (playback.ended.value) return `The match is over. ${story.headline}. ${story.why}`;
  const turn = playback.seen.value;
  if (playback.playing.value)
    return story.turns.slice(0, turn + 1).findLast((chapter) => chapter.key)?.commentary ?? "";
  const lines = story.turns[turn]?.lines.filter((line) => line.kind !== "print") ?? [];
  return `Turn ${turn}. ${lines.map((line) => line.text).join(" ")}`;
}
