import { Bug, CircleAlert, Lightbulb, TriangleAlert } from "lucide-preact";
import type { Fault } from "../../../engine/types";
import { Button } from "../../../ui/Button";
import type { Problem } from "../methods";
import { useWorkbench, type Workbench } from "../state/workbench";

const mostListed = 20;

/** The compiler's errors, or failing those what went wrong in the last match and the code's pitfalls. */
export function Findings() {
  const workbench = useWorkbench();
  const { checked, draft } = workbench.bench;
  const { problems = [], pitfalls = [], cuts = [] } = checked.value ?? {};
  const findings = problems.slice(0, mostListed).map((problem, index) => <Mistake key={index} problem={problem} />);
  const lesson = problems.length === 0 && lessonOf(workbench);
  if (lesson) findings.push(lesson);
  const slips = pitfalls.filter((slip) => !slip.doubtful || mayExplain(slip, workbench)).slice(0, mostListed);
  findings.push(...slips.map((slip, index) => <Mistake key={`slip ${index}`} problem={slip} compiles />));
  if (cuts.length > 0 && !draft.value.plan)
    findings.push(<Tip key="cuts" text={`The stats are over budget, which cuts ${cuts.join(", ")}.`} />);
  return (
    findings.length > 0 && (
      <ul class="bench-findings" aria-label="Problems">
        {findings}
      </ul>
    )
  );
}

/** Whether code that may well be meant could be why things went badly. */
function mayExplain({ code }: Problem, { bench, trials: { trial }, missions }: Workbench): boolean {
  const aboutStats = code === "stale-stats";
  if (aboutStats && trial.value?.matchup.settings?.liveStats === "on") return false;
  // A mission is not always about winning, and its check says what went wrong, but not that the stats stood still.
  if (bench.opened.value.mission) return aboutStats && missions.verdict.value?.failure !== undefined;
  return trial.value?.match.story.winner !== trial.value?.side;
}

function lessonOf({ bench: { draft, opened }, trials: { trial, faults, lookingAt } }: Workbench) {
  if (!trial.value) return undefined;
  const { match, summary, side } = trial.value;
  const shown = faults.value.find(({ turn }) => turn === lookingAt.value) ?? faults.value[0];
  if (shown) return <Faulted key="fault" {...shown} side={side} others={faults.value.length - 1} />;
  // A plan has no code to mend, and its editor previews each shot.
  const advice = match.story.winner !== side && !draft.value.plan && !opened.value.mission && summary.advice[side]?.[0];
  return advice ? <Tip key="advice" text={advice} /> : undefined;
}

function Mistake({ problem, compiles }: { problem: Problem; compiles?: boolean }) {
  const { editor } = useWorkbench();
  const Icon = compiles ? Lightbulb : CircleAlert;
  return (
    <li class={compiles ? "bench-tip" : undefined}>
      <button type="button" onClick={() => editor.goTo(problem)}>
        <Icon size={16} aria-hidden="true" />
        <span>
          <strong>Line {problem.line}:</strong> {problem.message}
          {problem.hint && <span class="muted"> · {problem.hint}</span>}
        </span>
      </button>
    </li>
  );
}

function Faulted({ fault, turn, side, others }: { fault: Fault; turn: number; side: number; others: number }) {
  const { bench, trials, panel, faultToDebug } = useWorkbench();
  const { view, playback, showFault } = trials;
  const debug = () => {
    view.value = "match";
    faultToDebug.value = turn;
    panel.value = "debugger";
  };
  const visit = () => {
    view.value = "match";
    playback.seek(turn);
    showFault(fault, turn, side);
  };
  return (
    <li class="bench-fault">
      <button type="button" onClick={visit}>
        <TriangleAlert size={16} aria-hidden="true" />
        <span>
          <strong>
            Last run, turn {turn}
            {fault.line && `, line ${fault.line}`}:
          </strong>{" "}
          {fault.message}
          {fault.hint && <span class="muted"> · {fault.hint}</span>}
          {others > 0 && <span class="muted"> · {others} more on the timeline</span>}
        </span>
      </button>
      {!bench.draft.value.plan && (
        <Button icon={Bug} aria-label="Debug the fault" onClick={debug}>
          Debug
        </Button>
      )}
    </li>
  );
}

function Tip({ text }: { text: string }) {
  return (
    <li class="bench-tip">
      <p>
        <Lightbulb size={16} aria-hidden="true" />
        <span>{text}</span>
      </p>
    </li>
  );
}
