import { FilePenLine } from "lucide-preact";
import type { LabKnob, LabTuneReport } from "../../../engine/service.gen";
import { type Shell, useShell } from "../../../shell/shell";
import { useAnswer } from "../../../shell/use-answer";
import { Button } from "../../../ui/Button";
import { Checkbox, SelectField } from "../../../ui/fields";
import { isolated } from "../../../ui/Name";
import { Refusal } from "../../../ui/Warning";
import { countOf } from "../../../ui/words";
import { Chooser, useChosen } from "../gauntlet/Chooser";
import { scales, verdicts } from "../gauntlet/scales";
import { useWorkbench, type Workbench } from "../state/workbench";
import type { ToolProps } from "../tools";
import { Experiment } from "./experiment";
import { Lab } from "./Lab";
import { Plots } from "./Plots";

class Tuning extends Experiment<"series.openTune", { opponents: string[]; stats: boolean; effort: number }> {
  constructor(shell: Shell) {
    super(shell, "series.openTune");
  }
}

const efforts = [
  ["1", "Usual"],
  ["3", "Longer"],
  ["10", "Longest"],
] as const;

export default function Tune({ onClose }: ToolProps) {
  const workbench = useWorkbench();
  const { bench, trials, shell } = workbench;
  const tuning = shell.get(Tuning);
  const { plan, source } = bench.draft.value;
  const hasStats = shell.catalog.games[bench.game.value]?.hasStats;
  const { opponents, stats = hasStats && plan !== undefined, effort = 1 } = tuning.choices.value;
  const chosen = useChosen(opponents);
  const bot = trials.entrant();
  // Opening one plays nothing, and tells what is marked.
  const marked = useAnswer("series.openTune", { ...tuning.terms(), seed: "0", bot, stats });
  const refusal = bench.planProblem.value ?? (marked.code === "no-marks" ? undefined : marked.error);
  const knobs = marked.error || refusal ? undefined : marked.value?.knobs;
  const question =
    knobs && chosen.length > 0 ? { bot, opponents: chosen.map(({ pick }) => pick), stats, effort } : undefined;
  const run = tuning.run.value;
  const report = run?.report;
  const form = (
    <>
      <Chooser chosen={chosen} onChange={(opponents) => tuning.choose({ opponents })} />
      <SelectField
        label="Search"
        value={String(effort)}
        options={efforts}
        onChange={(effort) => tuning.choose({ effort: Number(effort) })}
      />
      {hasStats && <Checkbox label="Its stats too" checked={!!stats} onChange={(stats) => tuning.choose({ stats })} />}
    </>
  );
  const actions = report?.changed && (
    <Button
      kind={report.verdict === "better" ? "primary" : "plain"}
      icon={FilePenLine}
      disabled={run?.asked.bot?.source !== source}
      onClick={() => {
        onClose();
        writeIn(workbench, report).catch(shell.notices.complain);
      }}
    >
      Use these values
    </Button>
  );
  return (
    <Lab title={`Tune ${isolated(bench.label.value)}`} experiment={tuning} {...{ question, form, actions, onClose }}>
      {refusal && <Refusal listing>{refusal}</Refusal>}
      <div role="status">{report && <Verdict report={report} />}</div>
      {report?.trials.length ? (
        <Plots report={report} />
      ) : (
        <Marks knobs={marked.code === "no-marks" ? [] : knobs} isPlan={plan !== undefined} />
      )}
    </Lab>
  );
}

async function writeIn({ bench, trials, shell }: Workbench, { source = "", stats }: LabTuneReport): Promise<void> {
  const { name, plan } = bench.draft.peek();
  if (plan) {
    bench.adopt();
    await bench.keepVersion();
    await bench.editPlan({ ...plan, stats });
  } else bench.replaceDraft({ name, source });
  await bench.keepVersion();
  shell.notices.notify("The values are written in, as a new version. The old ones are under Earlier versions.");
  await trials.rerun();
}

/** Without knobs, what is marked is not known: the code has an error, or has yet to be read. */
function Marks({ knobs, isPlan }: { knobs?: LabKnob[]; isPlan: boolean }) {
  return (
    <>
      <p>
        Stop guessing at numbers: the lab plays many settings, and tells you whether the best is really better.{" "}
        {isPlan && "A bot without code has no constants until you press Turn into Java. "}
        Mark a constant in the code with the range to search:
      </p>
      <p class="listing lab-code" translate={false}>
        static final int BLOCK = 50; <mark>{"// tune: 0..100"}</mark>
      </p>
      {knobs && <h3>{knobs.length > 0 ? "To be searched" : "Nothing is marked yet"}</h3>}
      <ul class="lab-knobs">
        {knobs?.map(({ name, was, low, high }) => (
          <li key={name}>
            <strong translate={false}>{name}</strong> now {was}, from {low} to {high}
          </li>
        ))}
      </ul>
    </>
  );
}

function Verdict({ report }: { report: LabTuneReport }) {
  const { catalog } = useShell();
  const noun = catalog.games[useWorkbench().bench.game.value]?.match ?? "";
  const { verdict, changed, gauntlet, trials, matches, refused, seed } = report;
  if (!verdict || !gauntlet?.overall.old) return null;
  const { icon: Icon, words } = verdicts[verdict];
  const { write, title } = scales[report.measure];
  const [before, after] = [write(gauntlet.overall.old.mean), write(gauntlet.overall.mean)];
  return (
    <div class={`callout ${{ better: "callout-good", worse: "callout-bad", "too close": "" }[verdict]}`}>
      <Icon size={22} aria-hidden="true" />
      <div>
        <h3>{changed ? `${words} your values` : "Nothing beat your values"}</h3>
        <p>
          {title} on fresh seeds: {changed ? `${before} with yours, and ${after} with the best that was found` : before}
          .
        </p>
        <p class="muted">
          {countOf(trials.length, "setting")} in {countOf(matches, noun)}, from seed {seed}.{" "}
          {refused > 0 && `It does not compile with ${refused} more.`}
        </p>
      </div>
    </div>
  );
}
