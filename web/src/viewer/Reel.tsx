import { useLayoutEffect, useState } from "preact/hooks";
import type { Match } from "../engine/types";
import { Dialog } from "../ui/Dialog";
import { Name } from "../ui/Name";
import { Playback } from "./playback";
import { Viewer } from "./Viewer";

interface Props {
  /** The contest's name, which is also its clip's. */
  title: string;
  matches: Match[];
  onClose: () => void;
}

/** A contest's highlights: those of each of these matches in turn, in a dialog. */
export function Reel({ title, matches, onClose }: Props) {
  const [playback] = useState(() => new Playback());
  useLayoutEffect(() => playback.loadReel(matches.map(({ story }) => story)), [playback, matches]);
  const index = matches.findIndex(({ story }) => story === playback.story.value);
  const match = matches[index];
  return (
    <Dialog wide title={`Highlights of the ${title}`} onClose={onClose}>
      {match && (
        <div class="reel">
          <p role="status">
            <span class="muted">
              Match {index + 1} of {matches.length}:
            </span>{" "}
            <Name>{match.story.sides[0]}</Name> v <Name>{match.story.sides[1]}</Name>
          </p>
          <Viewer match={match} playback={playback} clipName={title} />
        </div>
      )}
    </Dialog>
  );
}
