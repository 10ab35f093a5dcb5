import { Coffee } from "lucide-preact";
import { useState } from "preact/hooks";
import { PutOnShow } from "../../../broadcast/PutOnShow";
import { playLeague } from "../../../pool/league";
import { Entrants, picksIn } from "../../../results/Entrants";
import { builtInKeys, choicesFor } from "../../../roster/choices";
import { freshSeed } from "../../../roster/links";
import { rocketRules } from "../../../roster/SettingsFields";
import { Shows } from "../../../saved/shows";
import { useShell } from "../../../shell/shell";
import { Button } from "../../../ui/Button";
import { SelectField } from "../../../ui/fields";
import { isolated } from "../../../ui/Name";
import { SavedList } from "./SavedList";
import { useStation } from "./station";
import "../../../results/results.css";

export function SavedShows() {
  const station = useStation();
  const { air, league, attempt } = station;
  const [fighting, onAir] = [air.fighting.value, league.onAir.value];
  return (
    <SavedList
      key={onAir?.id}
      heading="League shows"
      noun="show"
      loss="though not the league that it presents"
      store={useShell().get(Shows)}
      describe={({ id, show, scene }) => ({
        title: show.title,
        progress: `${Math.ceil(show.seconds / 60)} min · ${id === onAir?.id ? "On now" : `Scene ${scene + 1} of ${show.scenes.length}`}`,
      })}
      actions={({ id, show, scene }) => (
        <>
          {id !== onAir?.id && scene > 0 && (
            <Button
              aria-label={`Resume ${isolated(show.title)}`}
              disabled={fighting}
              onClick={() => attempt(() => station.putOnShow(id))}
            >
              Resume
            </Button>
          )}
          <Button disabled={fighting} onClick={() => attempt(() => station.putOnShow(id, 0))}>
            From the start
          </Button>
        </>
      )}
    />
  );
}

export function ShowsTab() {
  const { air, director, attempt } = useStation();
  const fighting = air.fighting.value;
  return (
    <>
      <SavedShows />
      <League disabled={fighting} />
      <section class="panel stack">
        <h2>Fill a break</h2>
        <p class="muted">
          Highlights of the event or the show so far, then matches between built-ins, until you put something else on.
        </p>
        <Button class="onward" icon={Coffee} disabled={fighting} onClick={() => attempt(() => director.takeBreak())}>
          Start the loop
        </Button>
      </section>
    </>
  );
}

function League({ disabled }: { disabled: boolean }) {
  const shell = useShell();
  const [bots, setBots] = useState(() => builtInKeys(choicesFor(shell, "rocket")).join());
  const [rules, setRules] = useState("standard");
  const plan = async (minutes: number) => {
    const league = { game: "rocket", entrants: picksIn(shell, "rocket", bots), settings: { rules }, seed: freshSeed() };
    const [report, engine] = [await playLeague(shell, league), shell.newEngine()];
    return engine.call("league.show", { league, report, minutes }).finally(() => engine.stop());
  };
  return (
    <section class="panel stack">
      <h2>A Rocket Bots league as a show</h2>
      <p class="muted">
        Of built-in bots and those from the workbench. A class's league is put on from <a href="#/organise">Organise</a>
        .
      </p>
      <Entrants game="rocket" label="Bots" value={bots} onChange={setBots} />
      <SelectField label="Rocket rules" value={rules} options={rocketRules} onChange={setRules} />
      <PutOnShow plan={plan} disabled={disabled} />
    </section>
  );
}
