import { Pause, Play, RotateCcw, StepBack, StepForward } from "lucide-preact";
import { IconButton } from "../ui/Button";
import { type Playback, speeds } from "./playback";

/** Play, step, replay and speed. */
export function Transport({ playback }: { playback: Playback }) {
  const playing = playback.rolling.value;
  return (
    <div class="transport">
      <IconButton icon={RotateCcw} label="Replay" keys="R" onClick={() => playback.replay()} />
      <IconButton icon={StepBack} label="Step back" keys="←" onClick={() => playback.stepBack()} />
      <IconButton
        kind="primary"
        icon={playing ? Pause : Play}
        label={playing ? "Pause" : "Play"}
        keys="Space"
        onClick={() => playback.toggle()}
      />
      <IconButton icon={StepForward} label="Step forward" keys="→" onClick={() => playback.stepForward()} />
      <select
        aria-label="Speed"
        title="Speed (- and +)"
        value={playback.speed.value}
        onChange={(event) => {
          playback.speed.value = Number(event.currentTarget.value);
        }}
      >
        {speeds.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
    </div>
  );
}
