import { Dices, Settings2, Wrench } from "lucide-preact";
import { useState } from "preact/hooks";
import { freshSeed } from "../../roster/links";
import { Button, IconButton } from "../../ui/Button";
import { EmptyState } from "../../ui/EmptyState";
import { Segmented } from "../../ui/fields";
import { Viewer } from "../../viewer/Viewer";
import { checked, game } from "./bench";
import { Setup } from "./dialogs/Setup";
import { Gauntlet } from "./gauntlet/Gauntlet";
import { PickSelect } from "./PickSelect";
import { changeMatchup, matchup, playback, running, showFault, stop, type Trial, trial, view } from "./trial";
import { Details } from "./understand/Details";
import { type Pointed, RocketCard } from "./understand/RocketCard";

const views = [
  ["match", "One match"],
  ["gauntlet", "Gauntlet"],
] as const;

/** The right half: one match to study, or the gauntlet. */
export function Arena() {
  const measuring = view.value === "gauntlet";
  const choose = (next: typeof view.value) => {
    view.value = next;
    if (next === "gauntlet") playback.halt();
  };
  return (
    <section class="bench-arena" aria-label="How it does">
      <div class="panel bench-bar">
        <Segmented label="Show" value={view.value} options={views} onChange={choose} />
        <MatchupFields oneMatch={!measuring} />
      </div>
      {/* The match stays in place under the gauntlet, as its canvas is slow to start. */}
      <div class="bench-match" inert={measuring}>
        {trial.value ? <Played trial={trial.value} /> : <NotPlayed />}
        {running.value && <Thinking />}
      </div>
      {measuring && <Gauntlet />}
    </section>
  );
}

function MatchupFields({ oneMatch }: { oneMatch: boolean }) {
  const [adjusting, setAdjusting] = useState(false);
  const { vs2: _, ...params } = matchup.value;
  const { seed = "" } = params;
  return (
    <div class="bench-matchup">
      {oneMatch && (
        <>
          <PickSelect
            label="Opponent"
            game={game.value}
            value={params.vs}
            onChange={(vs) => changeMatchup({ ...params, vs })}
          />
          <IconButton
            icon={Dices}
            label="New seed"
            keys={`now ${seed}`}
            onClick={() => changeMatchup({ ...matchup.value, seed: freshSeed() })}
          />
        </>
      )}
      <Button kind="quiet" icon={Settings2} aria-haspopup="dialog" onClick={() => setAdjusting(true)}>
        Set up
      </Button>
      {adjusting && <Setup onClose={() => setAdjusting(false)} />}
    </div>
  );
}

function Played({ trial }: { trial: Trial }) {
  const [pointed, setPointed] = useState<Pointed & { trial: Trial }>();
  const shown = pointed?.trial === trial ? pointed : undefined;
  return (
    <>
      <Viewer
        match={trial.match}
        playback={playback}
        onFault={showFault}
        highlight={shown?.flight}
        onPoint={(flight, where) => setPointed(flight === null ? undefined : { flight, ...where, trial })}
      >
        {shown && <RocketCard trial={trial} pointed={shown} />}
      </Viewer>
      <Details trial={trial} />
    </>
  );
}

function NotPlayed() {
  const broken = checked.value?.problems.length;
  return (
    <div class="panel bench-unplayed">
      {!running.value && (
        <EmptyState icon={Wrench} title={broken ? "It does not compile yet" : "Ready when you are"}>
          <p>{broken ? "Mend the errors listed under the editor, then press Run." : "Press Run to watch it play."}</p>
        </EmptyState>
      )}
    </div>
  );
}

function Thinking() {
  return (
    <p class="bench-thinking night" role="status">
      The bots are thinking… <Button onClick={stop}>Stop</Button>
    </p>
  );
}
