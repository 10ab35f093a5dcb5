import { Coffee, Rocket } from "lucide-preact";
import { useState } from "preact/hooks";
import { playLeague } from "../../pool/league";
import { Entrants, picksIn } from "../../results/Entrants";
import { choicesFor } from "../../roster/choices";
import { freshSeed } from "../../roster/links";
import { rocketRules } from "../../roster/SettingsFields";
import { useShell } from "../../shell/shell";
import { Button } from "../../ui/Button";
import { SelectField } from "../../ui/fields";
import { countOf } from "../projector/board";
import { playing } from "./air";
import { attempt } from "./common";
import { cutTo } from "./director";
import { startLeague } from "./league-show";
import "../../results/results.css";

const duelChoices = [
  ["1", "Only the duel that the hall sees"],
  ["", "A full series, of which the hall sees the first"],
] as const;

export function ShowsTab() {
  const fighting = playing.value?.kind === "fight";
  return (
    <>
      <League disabled={fighting} />
      <section class="panel stack">
        <h2>Fill a break</h2>
        <p class="muted">
          Built-in bots and digimons play one match after another, unattended, until you put something else on.
        </p>
        <Button class="onward" icon={Coffee} disabled={fighting} onClick={() => cutTo("break")}>
          Start the loop
        </Button>
      </section>
    </>
  );
}

function League({ disabled }: { disabled: boolean }) {
  const shell = useShell();
  const [bots, setBots] = useState(() =>
    choicesFor(shell, "rocket")
      .flatMap(({ key, own }) => (own ? [] : key))
      .join(),
  );
  const [rules, setRules] = useState("standard");
  const [duels, setDuels] = useState("1");
  const [preparing, setPreparing] = useState(false);
  const count = bots ? bots.split(",").length : 0;
  const start = async () => {
    setPreparing(true);
    try {
      const entrants = picksIn(shell, "rocket", bots);
      const report = await playLeague(shell, { entrants, rules: rules as "standard", duels, seed: freshSeed() });
      if (playing.peek()?.kind !== "fight") startLeague(entrants, report);
    } finally {
      setPreparing(false);
    }
  };
  return (
    <section class="panel stack">
      <h2>A Rocket Bots league as a show</h2>
      <p class="muted">
        The pairings play in turn, with the table between them. Bots from the workbench can be entered too.
      </p>
      <Entrants game="rocket" label="Bots" value={bots} onChange={setBots} />
      <div class="pair">
        <SelectField label="Rocket rules" value={rules} options={rocketRules} onChange={setRules} />
        <SelectField label="What counts in a pairing" value={duels} options={duelChoices} onChange={setDuels} />
      </div>
      <div class="row">
        <p class="grow muted">
          {countOf((count * (count - 1)) / 2, "pairing")}, of about a minute each at normal speed.
        </p>
        <Button icon={Rocket} disabled={disabled || preparing} onClick={() => attempt(start)}>
          {preparing ? "Getting ready…" : "Put the league on"}
        </Button>
      </div>
    </section>
  );
}
