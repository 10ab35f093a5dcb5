import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Params } from "../../app/router";
import { engine } from "../../engine/engine";
import type { Pair } from "../../engine/types";
import { Competition, type Export, type FormProps } from "../../results/Competition";
import { Entrants, picksIn } from "../../results/Entrants";
import { winnersOf } from "../../results/Ranking";
import { Run } from "../../results/run";
import { settingsFromParams } from "../../roster/links";
import { digiwarRules } from "../../roster/SettingsFields";
import { SelectField, TextField } from "../../ui/fields";
import { CrossTable } from "./CrossTable";
import { Games } from "./Games";
import { type Played, playTournament, type Tournament as TournamentSetup } from "./play";
import { Standings } from "./Standings";

const demoSchools = await engine.call("tournament.demoSchools", null);
const run = new Run(playTournament);
/** The two schools whose fights are listed. Like the run, it is still there on coming back from a fight. */
const chosen = signal<Pair<string> | undefined>(undefined);

export default function Tournament() {
  return (
    <Competition
      path="/tournament"
      noun="tournament"
      title="Digiwar tournament"
      tagline="Schools meet in games of up to five fights. The seed makes their picks."
      unit="game"
      run={run}
      defaults={{ schools: "4", legs: "2", rules: "standard", mine: "" }}
      read={read}
      Form={Form}
      headline={headline}
      exports={exportsOf}
    >
      {(played, tournament) => <Tables played={played} tournament={tournament} />}
    </Competition>
  );
}

function read(params: Params): TournamentSetup {
  const { schools = "", legs = "", mine = "", seed = "" } = params;
  const own = mine ? [{ name: "My school", digimons: picksIn("digiwar", mine) }] : [];
  const count = /^\s*\d+\s*$/.test(schools) ? Number(schools) : 0;
  if (count < 2 || count > demoSchools.length)
    throw new Error(`A tournament needs 2 to ${demoSchools.length} schools, not “${schools.slice(0, 20)}”.`);
  if (!/^\d$/.test(legs)) throw new Error(`A tournament has 1 or 2 legs, not “${legs.slice(0, 20)}”.`);
  return {
    schools: [...own, ...demoSchools].slice(0, count),
    settings: settingsFromParams(params),
    seed,
    legs: Number(legs),
  };
}

const legOptions = [
  ["1", "One"],
  ["2", "Two"],
] as const;

function Form({ draft, set }: FormProps) {
  return (
    <>
      <div class="competition-pair">
        <TextField
          label={`Schools (2 to ${demoSchools.length})`}
          inputMode="numeric"
          value={draft.schools ?? ""}
          onCommit={(schools) => set({ schools })}
        />
        <SelectField label="Legs" value={draft.legs ?? ""} options={legOptions} onChange={(legs) => set({ legs })} />
      </div>
      <Entrants game="digiwar" label="My school" most={10} value={draft.mine ?? ""} onChange={(mine) => set({ mine })}>
        <p class="competition-note">Tick 2 to 10 digimons to take a demo school's place.</p>
      </Entrants>
      <SelectField
        label="Rules"
        value={draft.rules ?? ""}
        options={digiwarRules}
        onChange={(rules) => set({ rules })}
      />
    </>
  );
}

function Tables({ played, tournament }: { played: Played; tournament: TournamentSetup }) {
  const { report } = played;
  const fights = useRef<HTMLHeadingElement>(null);
  const names = report.standings.map(({ school }) => school);
  const [first = "", second = ""] = names;
  const schools: Pair<string> = chosen.value?.every((name) => names.includes(name)) ? chosen.value : [first, second];
  const select = (pair: Pair<string>) => {
    chosen.value = pair;
    fights.current?.focus({ preventScroll: true });
    fights.current?.parentElement?.scrollIntoView({ block: "nearest" });
  };
  return (
    <>
      <div class="competition-tables">
        <section class="panel stack">
          <h2>Standings</h2>
          <Standings report={report} />
          <p class="competition-note">Game points decide, then fight points, then a single-fight rematch.</p>
        </section>
        <section class={names.length > 10 ? "panel stack competition-large" : "panel stack"}>
          <h2>Cross table</h2>
          <CrossTable report={report} selected={schools} onSelect={select} />
          <p class="competition-note">The row's fights won and lost in each leg. Click a cell to list its fights.</p>
        </section>
      </div>
      <section class="panel stack tournament-fights">
        <h2 ref={fights} tabIndex={-1}>
          {schools.join(" against ")}
        </h2>
        <Games schools={schools} played={played} tournament={tournament} />
      </section>
    </>
  );
}

function headline({ report }: Played): string {
  const winners = report.standings.filter(({ place }) => place === 1).map(({ school }) => school);
  return winnersOf(winners, "tournament");
}

function exportsOf({ report }: Played, { seed }: TournamentSetup): Export[] {
  const csv = () => engine.call("tournament.csv", report);
  const name = `tournament-${Number(seed)}`;
  return [
    { label: "Standings CSV", file: `${name}.csv`, text: async () => (await csv()).standings },
    { label: "Games CSV", file: `${name}-games.csv`, text: async () => (await csv()).games },
    { label: "JSON", file: `${name}.json`, text: () => JSON.stringify({ ...report, seed: Number(seed) }) },
  ];
}
