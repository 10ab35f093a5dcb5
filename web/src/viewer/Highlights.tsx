import { Star } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Engine } from "../engine/engine";
import type { Match } from "../engine/types";
import { useShell } from "../shell/shell";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Name } from "../ui/Name";
import { reelOf } from "./cut";
import { Playback } from "./playback";
import { Viewer } from "./Viewer";

/** A way to play one of a contest's matches again. */
export type Candidate = (engine: Engine) => Promise<Match>;

interface Props {
  /** What the contest is, such as "league". */
  noun: string;
  /** The matches that may be shown, those that matter most first. */
  candidates: () => Candidate[];
}

/** Each candidate is played in full to be judged, so only the first so many are. */
const mostCandidates = 20;

/** Opens a contest's highlights: the key moments of its most dramatic matches, with the best last. */
export function HighlightsButton(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={Star} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Highlights
      </Button>
      {open && <Reel {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function Reel({ noun, candidates, onClose }: Props & { onClose: () => void }) {
  const shell = useShell();
  const [playback] = useState(() => new Playback());
  const [matches, setMatches] = useState<Match[]>();
  useEffect(() => {
    const shortlist = candidates().slice(0, mostCandidates);
    return shell.aside(
      async (engine) => {
        const best = reelOf(await Promise.all(shortlist.map((play) => play(engine))));
        playback.loadReel(best.map(({ story }) => story));
        setMatches(best);
      },
      (cause) => {
        shell.notices.complain(cause);
        onClose();
      },
    );
  }, []);
  const match = matches?.find(({ story }) => story === playback.story.value);
  return (
    <Dialog wide title={`Highlights of the ${noun}`} onClose={onClose}>
      {matches && match ? (
        <div class="reel">
          <p role="status">
            <span class="muted">
              Match {matches.indexOf(match) + 1} of {matches.length}:
            </span>{" "}
            <Name>{match.story.sides[0]}</Name> v <Name>{match.story.sides[1]}</Name>
          </p>
          <Viewer match={match} playback={playback} clipName={noun} />
        </div>
      ) : (
        <p role="status">{matches ? "No match has been played." : "Finding the best matches…"}</p>
      )}
    </Dialog>
  );
}
