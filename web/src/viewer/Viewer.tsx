import { CircleStop, Clapperboard, Keyboard, Maximize, Route, Volume2, VolumeX } from "lucide-preact";
import type { ComponentChildren, ComponentProps } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Match } from "../engine/types";
import { Stage } from "../stage/Stage";
import { IconButton } from "../ui/Button";
import { download, fileNameOf } from "../ui/files";
import { complain } from "../ui/notices";
import { Commentary } from "./Commentary";
import { recordClip } from "./clip";
import { KeysDialog } from "./KeysDialog";
import { useKeys } from "./keys";
import { marksOf } from "./marks";
import type { Playback } from "./playback";
import { soundOn, toggleSound, useSound } from "./sound";
import { type FaultHandler, Timeline } from "./Timeline";
import { Transport } from "./Transport";
import "./viewer.css";

type Props = Partial<Pick<ComponentProps<typeof Stage>, "highlight" | "onPoint">> & {
  match: Match;
  /** The caller loads it with the match's story. */
  playback: Playback;
  onFault?: FaultHandler;
  onRematch?: () => void;
  /** Laid over the canvas. */
  children?: ComponentChildren;
};

/** The canvas with its commentary, controls and keys. It fills its parent's height where that is set. */
export function Viewer({ match, playback, highlight, onPoint, onFault, onRematch, children }: Props) {
  const { story } = match;
  const element = useRef<HTMLElement>(null);
  const [canvas, setCanvas] = useState<HTMLCanvasElement>();
  const [showPaths, setShowPaths] = useState(false);
  const [showKeys, setShowKeys] = useState(false);
  const marks = useMemo(() => marksOf(story), [story]);
  useSound(story, playback);
  const [settled, setSettled] = useState(false);
  playback.held = !settled;
  useEffect(() => () => playback.halt(), [playback]);

  const toggleFullScreen = () => {
    const change = document.fullscreenElement ? document.exitFullscreen() : element.current?.requestFullscreen?.();
    change?.catch(() => complain("The browser does not allow full screen here"));
  };
  useKeys({
    " ": () => playback.toggle(),
    ArrowLeft: () => playback.stepBack(),
    ArrowRight: () => playback.stepForward(),
    Home: () => playback.seek(0),
    End: () => playback.seek(Infinity),
    "[": () => playback.seek(marks.findLast((mark) => mark.turn < playback.turn.peek())?.turn ?? 0),
    "]": () => playback.seek(marks.find((mark) => mark.turn > playback.turn.peek())?.turn ?? Infinity),
    "+": () => playback.changeSpeed(1),
    "=": () => playback.changeSpeed(1),
    "-": () => playback.changeSpeed(-1),
    r: () => playback.replay(),
    p: () => setShowPaths(!showPaths),
    m: toggleSound,
    f: toggleFullScreen,
    "?": () => setShowKeys(true),
  });

  return (
    <section ref={element} class="viewer" aria-label={`${story.sides[0]} against ${story.sides[1]}`}>
      <div class="viewer-stage night">
        <Stage
          record={match.record}
          moment={playback.moment}
          speed={playback.playing.value ? playback.speed.value : 1}
          showPaths={showPaths}
          highlight={highlight ?? null}
          onPoint={onPoint}
          onCanvas={setCanvas}
          onSettled={() => setSettled(true)}
          fallback={<TextBoard match={match} playback={playback} />}
        />
        {children}
      </div>
      <Commentary story={story} playback={playback} onRematch={onRematch} />
      <div class="viewer-controls">
        <Transport playback={playback} />
        <Timeline playback={playback} marks={marks} onFault={onFault} />
        <div class="viewer-extras">
          {match.game === "rocket" && (
            <IconButton
              icon={Route}
              label="Planned paths"
              keys="P"
              disabled={settled && !canvas}
              aria-pressed={showPaths}
              onClick={() => setShowPaths(!showPaths)}
            />
          )}
          <IconButton
            icon={soundOn.value ? Volume2 : VolumeX}
            label="Sound"
            keys="M"
            aria-pressed={soundOn.value}
            onClick={toggleSound}
          />
          <ClipButton canvas={canvas} match={match} playback={playback} />
          <IconButton class="needs-keyboard" icon={Keyboard} label="Keys" keys="?" onClick={() => setShowKeys(true)} />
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

function ClipButton({ canvas, match, playback }: Pick<Props, "match" | "playback"> & { canvas?: HTMLCanvasElement }) {
  const [recording, setRecording] = useState(false);
  if (recording)
    return <IconButton kind="danger" icon={CircleStop} label="End the clip" onClick={() => playback.pause()} />;
  const record = () => {
    if (!canvas) return;
    setRecording(true);
    recordClip(canvas, playback)
      .then((clip) =>
        download(`${matchFileName(match)}.${clip.type.includes("mp4") ? "mp4" : "webm"}`, clip, clip.type),
      )
      .catch(complain)
      .finally(() => setRecording(false));
  };
  return <IconButton icon={Clapperboard} label="Save a video clip" disabled={!canvas} onClick={record} />;
}

export const matchFileName = (match: Match) => fileNameOf(match.story.sides.join(" v "));
