import { Download } from "lucide-preact";
import { useState } from "preact/hooks";
import { type LabPair, type LabTeamsReport, squadSize } from "../../../engine/service.gen";
import type { Pick } from "../../../engine/types";
import { heatOf, Matrix } from "../../../results/Matrix";
import { choicesFor } from "../../../roster/choices";
import type { Shell } from "../../../shell/shell";
import { Button } from "../../../ui/Button";
import { Checkbox, SelectField } from "../../../ui/fields";
import { downloadCSV } from "../../../ui/files";
import { isolated, Name } from "../../../ui/Name";
import { Chooser, useChosen } from "../gauntlet/Chooser";
import { interval, scales } from "../gauntlet/scales";
import { playerShown } from "../state/matchup";
import { useWorkbench } from "../state/workbench";
import type { ToolProps } from "../tools";
import { Experiment } from "./experiment";
import { Fight, type Watched } from "./Fight";
import { Lab } from "./Lab";

interface Choices {
  squad: string[];
  opponents: string[];
  /** Whether the two opponents of Set up are met too, as one team. */
  rivals: boolean;
  seeds: number;
}

class Pairing extends Experiment<"series.openTeams", Choices> {
  constructor(shell: Shell) {
    super(shell, "series.openTeams");
  }
}

const bestShown = 5;
const ofSquad = { noun: "digimon", title: "Who to pick from", label: "My squad" };
const seedCounts = ["3", "10", "50", "200"].map((count) => [count, count] as const);

export default function Teams({ onClose }: ToolProps) {
  const { bench, library, trials, shell } = useWorkbench();
  const pairing = shell.get(Pairing);
  const [watched, setWatched] = useState<Watched>();
  const own = choicesFor(shell, bench.game.value).flatMap((choice) => (choice.kind === "own" ? choice.key : []));
  const { squad = own.slice(0, squadSize), opponents, rivals = false, seeds = 10 } = pairing.choices.value;
  const members = useChosen(squad, "member").toSorted((a, b) => a.label.localeCompare(b.label));
  const chosen = useChosen(opponents);
  const { vs = "", vs2 = vs } = trials.matchup.value;
  const teams = chosen.map(({ pick }) => [pick]);
  if (rivals) teams.unshift([playerShown(library, vs), playerShown(library, vs2)]);
  const ready = members.length > 1 && teams.length > 0;
  const question = ready ? { squad: members.map(({ pick }) => pick), opponents: teams, seeds } : undefined;
  const form = (
    <>
      <Chooser chosen={members} words={ofSquad} of="member" onChange={(squad) => pairing.choose({ squad })} />
      <Chooser chosen={chosen} onChange={(opponents) => pairing.choose({ opponents })} />
      <Checkbox
        label="Also the rival team in Set up"
        checked={rivals}
        onChange={(rivals) => pairing.choose({ rivals })}
      />
      <SelectField
        label="Seeds a side"
        value={String(seeds)}
        options={seedCounts}
        onChange={(seeds) => pairing.choose({ seeds: Number(seeds) })}
      />
    </>
  );
  const { asked, report, state } = pairing.run.value ?? {};
  const watch = ({ team }: LabPair, opponent: number) => {
    if (!asked || !report) return;
    const { game = "", settings, squad = [], opponents = [] } = asked;
    const pair = team.map((member) => ({ ...(squad[member] as Pick), label: report.members[member] }));
    setWatched({
      title: `${namesOf(report, team)} against ${isolated(report.opponents[opponent] ?? "")}`,
      matchup: {
        game,
        settings,
        sides: [pair, opponents[opponent] ?? []],
        names: ["My pair", "Rival team"],
        seed: `${report.example}`,
      },
    });
  };
  const save = (report: LabTeamsReport) =>
    shell.engine.call("teams.csv", report).then((csv) => downloadCSV("teams.csv", csv), shell.notices.complain);
  const actions = state === "done" && report && (
    <Button icon={Download} onClick={() => save(report)}>
      Download as CSV
    </Button>
  );
  return (
    <Lab title="Teams" experiment={pairing} {...{ question, form, actions, onClose }}>
      {report?.pairs.length ? (
        <Pairs key={report.seed} report={report} done={state === "done"} onWatch={watch} />
      ) : (
        <p>
          A school picks two of its ten before each fight. The lab has every pair, in both orders, meet every opponent,
          and shows which to pick against whom.{" "}
          {members.length < 2 && <strong>Choose at least two digimons first.</strong>}
        </p>
      )}
      {watched && <Fight {...watched} onClose={() => setWatched(undefined)} />}
    </Lab>
  );
}

const namesOf = ({ members }: LabTeamsReport, team: number[]) =>
  team.map((member) => isolated(members[member] ?? "")).join(" and ");

interface PairsProps {
  report: LabTeamsReport;
  done: boolean;
  onWatch: (pair: LabPair, opponent: number) => void;
}

function Pairs({ report, done, onWatch }: PairsProps) {
  const [against, setAgainst] = useState("all");
  const { members, opponents, pairs, seeds, seed } = report;
  const scale = scales[report.measure];
  const resultOf = (pair: LabPair) => pair.against[Number(against)] ?? pair;
  const hardest = (pair: LabPair) => {
    const means = pair.against.map(({ mean }) => mean);
    return means.indexOf(Math.min(...means));
  };
  const cell = (row: number, column: number) => {
    const pair = pairs.find(({ team }) => team[0] === row && team[1] === column);
    if (!pair) return <span class="heat" />;
    const [{ mean }, opponent] = [resultOf(pair), against === "all" ? hardest(pair) : Number(against)];
    const label = `${namesOf(report, pair.team)} win ${scale.write(mean)}: watch them against ${isolated(opponents[opponent] ?? "")}`;
    return (
      <button
        type="button"
        {...heatOf((2 * mean) / scale.best - 1)}
        tabIndex={-1}
        aria-label={label}
        title={label}
        onClick={() => onWatch(pair, opponent)}
      >
        {scale.write(mean)}
      </button>
    );
  };
  const indexes = [...members.keys()];
  const best = pairs.toSorted((a, b) => resultOf(b).mean - resultOf(a).mean).slice(0, bestShown);
  return (
    <div class="lab-pairs">
      <div class="stack">
        <SelectField
          label="Against"
          value={against}
          options={[["all", "All opponents"], ...opponents.map((name, index) => [String(index), name] as const)]}
          onChange={setAgainst}
        />
        <h3 aria-live="polite">{done ? "The best pairs" : "The best so far"}</h3>
        <ol class="lab-best-pairs" aria-label="The best pairs">
          {best.map((pair) => (
            <li key={pair.team.join()}>
              <Name>{members[pair.team[0]] ?? ""}</Name>, then <Name>{members[pair.team[1]] ?? ""}</Name>
              <br />
              <strong>{scale.write(resultOf(pair).mean)}</strong>{" "}
              <span class="muted">({interval(resultOf(pair), scale)})</span>
            </li>
          ))}
        </ol>
      </div>
      <div class="stack">
        <Matrix
          label="Win rates by pair"
          class={members.length > 4 ? "matrix-upright" : ""}
          rows={indexes}
          columns={indexes}
          nameOf={(member) => members[member] ?? ""}
          cell={cell}
        />
        <p class="muted">
          The row starts active, with the column as its partner. Choose a cell to watch a fight.{" "}
          {done && `Each pair met each opponent ${2 * seeds} times, from seed ${seed}.`}
        </p>
      </div>
    </div>
  );
}
