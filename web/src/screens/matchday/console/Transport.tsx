import { FastForward, Pause, Play, SkipBack, SkipForward, Square, Volume2 } from "lucide-preact";
import type { SavedShow } from "../../../saved/shows";
import { useShell } from "../../../shell/shell";
import { Button, IconButton } from "../../../ui/Button";
import { speeds } from "../../../viewer/playback";
import { Sound } from "../../../viewer/sound";
import { useStation } from "./station";

/** For whatever is playing: a fight, a replay or a league's show. */
export function Transport() {
  const { air, league } = useStation();
  const [now, show] = [air.playing.value, league.onAir.value];
  if (!now) return null;
  const paused = now.clock.since === null;
  return (
    <div class="row">
      <Button kind="primary" icon={paused ? Play : Pause} onClick={() => air.togglePause()}>
        {paused ? "Play" : "Pause"}
      </Button>
      <Speed />
      {show && <Skips saved={show} />}
      {now.kind !== "fight" && (
        <Button icon={Square} onClick={() => air.cutTo(air.scene.peek())}>
          {show ? "End the show" : "Stop the replay"}
        </Button>
      )}
    </div>
  );
}

function Skips({ saved: { show, scene } }: { saved: SavedShow }) {
  const { league, attempt, air } = useStation();
  const skipTo = (index: number) => () => attempt(() => league.skipTo(index));
  const reveal = show.scenes.findIndex(({ revealed }) => revealed);
  const left = show.scenes.slice(scene).reduce((sum, { seconds }) => sum + seconds, 0) / air.speed.value;
  return (
    <>
      <IconButton icon={SkipBack} label="Previous scene" disabled={scene === 0} onClick={skipTo(scene - 1)} />
      <IconButton
        icon={SkipForward}
        label="Next scene"
        disabled={scene === show.scenes.length - 1}
        onClick={skipTo(scene + 1)}
      />
      {scene < reveal && (
        <Button icon={FastForward} onClick={skipTo(reveal)}>
          Final standings
        </Button>
      )}
      {scene < reveal && <span class="muted">{Math.ceil(left / 60)} min left</span>}
    </>
  );
}

export function Speed() {
  const { air } = useStation();
  const sound = useShell().get(Sound);
  return (
    <>
      <select
        class="speed-choice"
        aria-label="Speed"
        value={air.speed.value}
        onChange={(event) => air.setSpeed(Number(event.currentTarget.value))}
      >
        {speeds.map((option) => (
          <option key={option} value={option}>
            {option}× speed
          </option>
        ))}
      </select>
      <IconButton icon={Volume2} label="Sound" aria-pressed={sound.on.value} onClick={() => sound.toggle()} />
    </>
  );
}

export function Pace() {
  const { paced } = useStation().air;
  return (
    <select
      class="speed-choice"
      aria-label="Pace"
      value={paced.value ? "paced" : "whole"}
      onChange={(event) => {
        paced.value = event.currentTarget.value === "paced";
      }}
    >
      <option value="whole">By the fight clock</option>
      <option value="paced">Hurry the lulls</option>
    </select>
  );
}
