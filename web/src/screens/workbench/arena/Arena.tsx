import { Dices, Settings2, Wrench } from "lucide-preact";
import { useState } from "preact/hooks";
import { freshSeed } from "../../../roster/links";
import { Button, IconButton } from "../../../ui/Button";
import { EmptyState } from "../../../ui/EmptyState";
import { Segmented } from "../../../ui/fields";
import { Viewer } from "../../../viewer/Viewer";
import { LoadedTool } from "../LoadedTool";
import { CaseSelect } from "../missions/CaseSelect";
import type { Trial } from "../state/trials";
import { useWorkbench } from "../state/workbench";
import { toolsAt } from "../tools";
import { Details } from "../understand/Details";
import { type Pointed, RocketCard } from "../understand/RocketCard";
import { PickSelect } from "./PickSelect";
import { Setup } from "./Setup";

/** The right half: one match to study, or a tool in its place. */
export function Arena() {
  const { bench, trials } = useWorkbench();
  const { view, playback, trial, running } = trials;
  const { mission } = bench.opened.value;
  const offered = toolsAt("view", bench.game.value).filter(({ inMission }) =>
    mission ? inMission : inMission !== "only",
  );
  const views = offered.map(({ id, label }) => [id, label] as const);
  // A mission's lesson comes before its match.
  views.splice(mission ? 1 : 0, 0, ["match", mission ? "Match" : "One match"]);
  const tool = offered.find(({ id }) => id === view.value);
  const choose = (next: string) => {
    view.value = next;
    if (next !== "match") playback.halt();
  };
  return (
    <section class="bench-arena" aria-label="How it does">
      <div class="panel bench-bar">
        <Segmented label="Show" value={view.value} options={views} onChange={choose} />
        {mission
          ? !tool && <CaseSelect mission={mission} />
          : view.value !== "missions" && <MatchupFields oneMatch={!tool} />}
      </div>
      {/* The match stays in place under a tool, as its canvas is slow to start. */}
      <div class="bench-match" inert={tool !== undefined}>
        {trial.value ? <Played trial={trial.value} /> : <NotPlayed />}
        {running.value && <Thinking />}
      </div>
      {tool && <LoadedTool tool={tool} onClose={() => choose("match")} />}
    </section>
  );
}

function MatchupFields({ oneMatch }: { oneMatch: boolean }) {
  const { bench, trials } = useWorkbench();
  const [adjusting, setAdjusting] = useState(false);
  const { vs2: _, ...params } = trials.matchup.value;
  const { seed = "" } = params;
  return (
    <div class="bench-matchup">
      {oneMatch && (
        <>
          <PickSelect
            label="Opponent"
            game={bench.game.value}
            value={params.vs}
            onChange={(vs) => trials.changeMatchup({ ...params, vs })}
          />
          <IconButton
            icon={Dices}
            label="New seed"
            keys={`now ${seed}`}
            onClick={() => trials.changeMatchup({ ...trials.matchup.value, seed: freshSeed() })}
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
  const { trials, overlay } = useWorkbench();
  const { playback, showFault } = trials;
  const [pointed, setPointed] = useState<Pointed & { trial: Trial }>();
  const shown = pointed?.trial === trial ? pointed : undefined;
  return (
    <>
      <Viewer
        match={trial.match}
        playback={playback}
        foldTools
        onFault={showFault}
        highlight={shown?.flight}
        onPoint={(flight, where) => setPointed(flight === null ? undefined : { flight, ...where, trial })}
      >
        {overlay.value}
        {shown && <RocketCard trial={trial} pointed={shown} />}
      </Viewer>
      <Details trial={trial} />
    </>
  );
}

function NotPlayed() {
  const { bench, trials } = useWorkbench();
  const broken = bench.checked.value?.problems.length;
  const run = bench.opened.value.mission ? "Check" : "Run";
  return (
    <div class="panel bench-unplayed">
      {!trials.running.value && (
        <EmptyState icon={Wrench} title={broken ? "It does not compile yet" : "Ready when you are"}>
          <p>
            {broken ? `Mend the errors listed under the editor, then press ${run}.` : `Press ${run} to watch it play.`}
          </p>
        </EmptyState>
      )}
    </div>
  );
}

function Thinking() {
  const { trials } = useWorkbench();
  return (
    <p class="bench-thinking night" role="status">
      The bots are thinking… <Button onClick={() => trials.stop()}>Stop</Button>
    </p>
  );
}
