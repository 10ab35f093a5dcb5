import { useRef } from "preact/hooks";
import type { Engine } from "../../engine/engine";
import type { Pair } from "../../engine/types";
import { Competition, type Export, type FormProps } from "../../results/Competition";
import { Entrants } from "../../results/Entrants";
import { winnersOf } from "../../results/Ranking";
import { SchoolTable } from "../../results/SchoolTable";
import { digiwarRules } from "../../roster/SettingsFields";
import { useShell } from "../../shell/shell";
import { useAnswer } from "../../shell/use-answer";
import { SelectField, TextField } from "../../ui/fields";
import { Name } from "../../ui/Name";
import { CrossTable } from "./CrossTable";
import { topFights } from "./fights";
import { Games } from "./Games";
import { type Order, type Played, TournamentRun } from "./play";

export default function Tournament() {
  const shell = useShell();
  return (
    <Competition
      noun="tournament"
      title="Digiwar tournament"
      tagline="Schools meet in games of up to five fights. The seed makes their picks."
      unit="game"
      run={shell.get(TournamentRun)}
      Form={Form}
      headline={headline}
      highlights={topFights}
      exports={(played, order) => exportsOf(shell.engine, played, order)}
    >
      {(played, tournament) => <Tables played={played} tournament={tournament} />}
    </Competition>
  );
}

const legOptions = [
  ["1", "One"],
  ["2", "Two"],
] as const;

function Form({ draft, set }: FormProps) {
  const limits = useAnswer("tournament.limits", null).value;
  return (
    <>
      <div class="competition-pair">
        <TextField
          label={limits ? `Schools (${limits.minSchools} to ${limits.maxSchools})` : "Schools"}
          inputMode="numeric"
          value={draft.schools ?? ""}
          onCommit={(schools) => set({ schools })}
        />
        <SelectField label="Legs" value={draft.legs ?? ""} options={legOptions} onChange={(legs) => set({ legs })} />
      </div>
      <Entrants
        game="digiwar"
        label="My school"
        most={limits?.maxDigimons}
        value={draft.mine ?? ""}
        onChange={(mine) => set({ mine })}
      >
        <p class="competition-note">
          Tick {limits && `${limits.minDigimons} to ${limits.maxDigimons} `}digimons to take a demo school's place.
        </p>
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

function Tables({ played, tournament }: { played: Played; tournament: Order }) {
  const { report } = played;
  const { chosen } = useShell().get(TournamentRun);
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
          <SchoolTable standings={report.standings} />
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
          <Name>{schools[0]}</Name> against <Name>{schools[1]}</Name>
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

function exportsOf(engine: Engine, { report }: Played, { seed }: Order): Export[] {
  const csv = () => engine.call("tournament.csv", report);
  const name = `tournament-${Number(seed)}`;
  return [
    { label: "Standings CSV", file: `${name}.csv`, text: async () => (await csv()).standings },
    { label: "Games CSV", file: `${name}-games.csv`, text: async () => (await csv()).games },
    { label: "JSON", file: `${name}.json`, text: () => JSON.stringify({ ...report, seed: Number(seed) }) },
  ];
}
