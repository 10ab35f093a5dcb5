import { Maximize } from "lucide-preact";
import type { ComponentChildren, ComponentProps } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Match } from "../engine/types";
import { useShell } from "../shell/shell";
import type { RunningStage } from "../stage/protocol";
import { Stage } from "../stage/Stage";
import { IconButton } from "../ui/Button";
import { fileNameOf } from "../ui/files";
import { isolated } from "../ui/Name";
import { Commentary } from "./Commentary";
import { KeysDialog } from "./KeysDialog";
import { useKeys } from "./keys";
import { marksOf } from "./marks";
import type { Playback } from "./playback";
import { Sound, useSound } from "./sound";
import { type FaultHandler, Timeline } from "./Timeline";
import { Tools } from "./Tools";
import { Transport } from "./Transport";
import "./viewer.css";

type Props = Partial<Pick<ComponentProps<typeof Stage>, "highlight" | "onPoint">> & {
  match: Match;
  /** The caller loads it with the match's story. */
  playback: Playback;
  onFault?: FaultHandler;
  onRematch?: () => void;
  /** What a clip is called, if not after the two sides. */
  clipName?: string;
  /** Keeps the switches behind one button, even where a row of them would fit. */
  foldTools?: boolean;
  /** Laid over the canvas. */
  children?: ComponentChildren;
};

/** The canvas with its commentary, controls and keys. It fills its parent's height where that is set. */
export function Viewer(props: Props) {
  const { match, playback, highlight, onPoint, onFault, onRematch, clipName, foldTools, children } = props;
  const { story } = match;
  const shell = useShell();
  const sound = shell.get(Sound);
  const element = useRef<HTMLElement>(null);
  const [stage, setStage] = useState<RunningStage>();
  const [showPaths, setShowPaths] = useState(false);
  const [showKeys, setShowKeys] = useState(false);
  const marks = useMemo(() => marksOf(story), [story]);
  useSound(sound, playback);
  const [settled, setSettled] = useState(false);
  playback.held = !settled;
  useEffect(() => () => playback.halt(), [playback]);

  const paths = { shown: showPaths, disabled: settled && !stage, toggle: () => setShowPaths(!showPaths) };
  const toggleFullScreen = () => {
    const change = document.fullscreenElement ? document.exitFullscreen() : element.current?.requestFullscreen();
    change?.catch(() => shell.notices.complain("The browser does not allow full screen here"));
  };
  const nextMark = () => marks.find((mark) => mark.turn > playback.turn.peek())?.turn ?? Infinity;
  useKeys(element, {
    " ": () => playback.toggle(),
    ArrowLeft: () => playback.stepBack(),
    ArrowRight: () => playback.stepForward(),
    Home: () => playback.seek(0),
    End: () => playback.seek(Infinity),
    "[": () => playback.seek(marks.findLast((mark) => mark.turn < playback.turn.peek())?.turn ?? 0),
    "]": () => playback.veiled.peek() || playback.seek(nextMark()),
    "+": () => playback.changeSpeed(1),
    "=": () => playback.changeSpeed(1),
    "-": () => playback.changeSpeed(-1),
    r: () => playback.replay(),
    l: () => playback.togglePace(),
    h: () => playback.toggleHighlights(),
    s: () => playback.toggleSpoilers(),
    p: paths.toggle,
    m: () => sound.toggle(),
    // An iPhone has no full screen, nor the methods for it.
    f: () => document.fullscreenEnabled && toggleFullScreen(),
    "?": () => setShowKeys(true),
  });

  return (
    <section ref={element} class="viewer" aria-label={story.sides.map(isolated).join(" against ")}>
      <div class="viewer-stage night">
        <Stage
          record={match.record}
          moment={playback.pictured}
          shot={playback.shot.value}
          speed={playback.playing.value ? playback.speed.value : 1}
          showPaths={showPaths}
          highlight={highlight ?? null}
          onPoint={onPoint}
          onRunning={setStage}
          onSettled={() => setSettled(true)}
          fallback={<TextBoard match={match} playback={playback} />}
        />
        {children}
      </div>
      <Commentary story={story} playback={playback} onRematch={onRematch} />
      <div class="viewer-controls">
        <Transport playback={playback} />
        <Timeline playback={playback} marks={marks} onFault={onFault} />
        <div class={foldTools ? "viewer-extras" : "viewer-extras tools-unfold"}>
          <Tools
            playback={playback}
            stage={stage}
            clipName={clipName ? fileNameOf(clipName) : matchFileName(match)}
            paths={shell.catalog.games[match.game]?.hasPaths ? paths : undefined}
            onKeys={() => setShowKeys(true)}
          />
          {document.fullscreenEnabled && (
            <IconButton icon={Maximize} label="Full screen" keys="F" onClick={toggleFullScreen} />
          )}
        </div>
      </div>
      {showKeys && <KeysDialog onClose={() => setShowKeys(false)} />}
    </section>
  );
}

function TextBoard({ match, playback }: Pick<Props, "match" | "playback">) {
  return <pre>{match.story.turns[playback.turn.value]?.board}</pre>;
}

export const matchFileName = (match: Match) => fileNameOf(match.story.sides.join(" v "));
