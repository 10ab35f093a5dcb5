import { FastForward, Pause, Play, SkipForward, Square, Volume2 } from "lucide-preact";
import { Button, IconButton } from "../../ui/Button";
import { speeds } from "../../viewer/playback";
import { soundOn, toggleSound } from "../../viewer/sound";
import { playing, scene, setSpeed, speed, togglePause } from "./air";
import { cutTo } from "./director";
import { leagueShow, skipTo } from "./league-show";

/** For whatever is playing: a fight, a replay or a league. */
export function Transport() {
  const [now, league] = [playing.value, leagueShow.value];
  if (!now && !league) return null;
  const paused = now?.clock.since === null;
  const pairings = league?.report.pairings.length ?? 0;
  return (
    <div class="row">
      {now && (
        <Button kind="primary" icon={paused ? Play : Pause} onClick={togglePause}>
          {paused ? "Play" : "Pause"}
        </Button>
      )}
      {now && <Speed />}
      {now?.kind === "replay" && (
        <Button icon={Square} onClick={() => cutTo(scene.peek())}>
          Stop the replay
        </Button>
      )}
      {league && league.shown < pairings && (
        <>
          <Button icon={SkipForward} onClick={() => skipTo(league.shown + 1)}>
            Skip this pairing
          </Button>
          <Button icon={FastForward} onClick={() => skipTo(pairings)}>
            Final standings
          </Button>
        </>
      )}
      {league && (
        <Button icon={Square} onClick={() => cutTo("title")}>
          End the show
        </Button>
      )}
    </div>
  );
}

export function Speed() {
  return (
    <>
      <select
        class="speed-choice"
        aria-label="Speed"
        value={speed.value}
        onChange={(event) => setSpeed(Number(event.currentTarget.value))}
      >
        {speeds.map((option) => (
          <option key={option} value={option}>
            {option}× speed
          </option>
        ))}
      </select>
      <IconButton icon={Volume2} label="Sound" aria-pressed={soundOn.value} onClick={toggleSound} />
    </>
  );
}
