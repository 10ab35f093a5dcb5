import {
  CircleStop,
  Clapperboard,
  Ellipsis,
  EyeOff,
  FastForward,
  Keyboard,
  Route,
  Star,
  Volume2,
  VolumeX,
} from "lucide-preact";
import type { ComponentProps } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useShell } from "../shell/shell";
import type { RunningStage } from "../stage/protocol";
import { IconButton } from "../ui/Button";
import { download } from "../ui/files";
import { recordClip } from "./clip";
import type { Playback } from "./playback";
import { Sound } from "./sound";

interface Props {
  playback: Playback;
  /** What a clip films, once there is a picture, and its file's name without the ending. */
  stage?: RunningStage;
  clipName: string;
  /** For a game that has planned paths. */
  paths?: { shown: boolean; disabled: boolean; toggle: () => void };
  onKeys: () => void;
}

/** The viewer's switches. Where there is no room for a row of them, they fold into a list behind one button. */
export function Tools({ playback, stage, clipName, paths, onKeys }: Props) {
  const sound = useShell().get(Sound);
  const [open, setOpen] = useState(false);
  useEffect(() => {
    if (!open) return;
    const close = () => setOpen(false);
    const closeOnEscape = (event: KeyboardEvent) => event.key === "Escape" && close();
    addEventListener("click", close);
    addEventListener("keydown", closeOnEscape);
    return () => {
      removeEventListener("click", close);
      removeEventListener("keydown", closeOnEscape);
    };
  }, [open]);
  return (
    <>
      <IconButton class="tools-more" icon={Ellipsis} label="More" aria-expanded={open} onClick={() => setOpen(!open)} />
      <div class="tools" data-open={open} onClickCapture={() => setOpen(false)}>
        <Tool
          icon={FastForward}
          label="Fast-forward the lulls"
          keys="L"
          aria-pressed={playback.paced.value}
          onClick={() => playback.togglePace()}
        />
        <Tool
          icon={Star}
          label="Highlights"
          keys="H"
          aria-pressed={playback.highlights.value}
          onClick={() => playback.toggleHighlights()}
        />
        <Tool
          icon={EyeOff}
          label="Spoiler-free"
          keys="S"
          aria-pressed={playback.spoilerFree.value}
          onClick={() => playback.toggleSpoilers()}
        />
        {paths && (
          <Tool
            icon={Route}
            label="Planned paths"
            keys="P"
            disabled={paths.disabled}
            aria-pressed={paths.shown}
            onClick={paths.toggle}
          />
        )}
        <Tool
          icon={sound.on.value ? Volume2 : VolumeX}
          label="Sound"
          keys="M"
          aria-pressed={sound.on.value}
          onClick={() => sound.toggle()}
        />
        <ClipTool playback={playback} stage={stage} clipName={clipName} />
        <Tool class="needs-keyboard" icon={Keyboard} label="Keys" keys="?" onClick={onKeys} />
      </div>
    </>
  );
}

function Tool(props: ComponentProps<typeof IconButton>) {
  return (
    <IconButton {...props}>
      <span class="tool-label">{props.label}</span>
    </IconButton>
  );
}

function ClipTool({ playback, stage, clipName }: Pick<Props, "playback" | "stage" | "clipName">) {
  const { notices } = useShell();
  const [recording, setRecording] = useState(false);
  if (recording) return <Tool kind="danger" icon={CircleStop} label="End the clip" onClick={() => playback.pause()} />;
  const highlights = playback.highlights.value;
  const record = () => {
    if (!stage) return;
    setRecording(true);
    const name = highlights ? `${clipName}-highlights` : clipName;
    recordClip(stage, playback)
      .then((clip) => download(`${name}.${clip.type.includes("mp4") ? "mp4" : "webm"}`, clip, clip.type))
      .catch(notices.complain)
      .finally(() => setRecording(false));
  };
  const label = highlights ? "Save a clip of the highlights" : "Save a video clip";
  return <Tool icon={Clapperboard} label={label} disabled={!stage} onClick={record} />;
}
