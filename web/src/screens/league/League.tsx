import type { Engine } from "../../engine/engine";
import type { League as Order } from "../../engine/service.gen";
import { Competition, type Export, type FormProps } from "../../results/Competition";
import { Entrants } from "../../results/Entrants";
import { winnersOf } from "../../results/Ranking";
import { rocketRules } from "../../roster/SettingsFields";
import { useShell } from "../../shell/shell";
import { SelectField, TextField } from "../../ui/fields";
import { countOf } from "../../ui/words";
import { topDuels } from "./duels";
import { Faults } from "./Faults";
import { HeatMap } from "./HeatMap";
import { LeagueStandings } from "./LeagueStandings";
import { LeagueRun, type Played } from "./play";

export default function League() {
  const shell = useShell();
  return (
    <Competition
      noun="league"
      title="Rocket league"
      tagline="Every bot meets every other, and the scores add up."
      unit="duel"
      run={shell.get(LeagueRun)}
      Form={Form}
      headline={headline}
      highlights={({ report }, league) => topDuels(report, league)}
      exports={(played) => exportsOf(shell.engine, played)}
    >
      {(played, league) => <Tables played={played} league={league} />}
    </Competition>
  );
}

function Tables({ played: { report, faults }, league }: { played: Played; league: Order }) {
  return (
    <>
      <Faults faults={faults} />
      <div class="competition-tables">
        <section class="panel stack">
          <h2>Standings</h2>
          <LeagueStandings report={report} />
          <p class="competition-note">
            {countOf(report.duels, "duel")} a pairing under {report.rules} rules; a pairing that leaves nothing to
            chance is played once and multiplied. The interval says how far chance may have moved a score.
          </p>
        </section>
        <HeatMap report={report} league={league} />
      </div>
    </>
  );
}

function Form({ draft, set }: FormProps) {
  return (
    <>
      <Entrants game="rocket" label="Entrants" value={draft.bots ?? ""} onChange={(bots) => set({ bots })} />
      <div class="competition-pair">
        <SelectField
          label="Rules"
          value={draft.rules ?? ""}
          options={rocketRules}
          onChange={(rules) => set({ rules })}
        />
        <TextField
          label="Duels a pairing"
          inputMode="numeric"
          placeholder="Automatic"
          value={draft.duels ?? ""}
          onCommit={(duels) => set({ duels })}
        />
      </div>
    </>
  );
}

function headline({ report: { table } }: Played): string {
  const winners = table.filter(({ place }) => place === 1).map(({ name }) => name);
  return winnersOf(winners, "league");
}

function exportsOf(engine: Engine, { report }: Played): Export[] {
  const csv = () => engine.call("league.csv", report);
  const name = `league-${report.seed}`;
  return [
    { label: "Standings CSV", file: `${name}.csv`, text: async () => (await csv()).standings },
    { label: "Pairings CSV", file: `${name}-pairings.csv`, text: async () => (await csv()).pairings },
    { label: "JSON", file: `${name}.json`, text: () => JSON.stringify(report) },
  ];
}
