import { CircleAlert, CircleCheck, CodeXml, Play, SlidersHorizontal, TriangleAlert } from "lucide-preact";
import { useState } from "preact/hooks";
import { unsaved } from "../../library/bots";
import { storageTrouble } from "../../library/storage";
import { Button } from "../../ui/Button";
import { messageOf } from "../../ui/errors";
import { notify } from "../../ui/notices";
import { checked, draft, opened, replaceDraft } from "./bench";
import { Stats } from "./dialogs/Stats";
import { faults, goingTo, playback, rerun, showFault, trial, view } from "./trial";

const chord = /Mac|iPad/.test(navigator.userAgent) ? "⌘ Enter" : "Ctrl+Enter";

/** Under the editor: what is wrong with the bot, if anything, and Run. */
export function RunBar() {
  const [keying, setKeying] = useState(false);
  const { plan } = draft.value;
  const stats = checked.value?.stats;
  return (
    <>
      <Findings />
      <div class="bench-bar bench-run">
        <Status />
        {plan && (
          <Button icon={CodeXml} onClick={turnIntoJava}>
            Turn into Java
          </Button>
        )}
        {!plan && stats && (
          <Button icon={SlidersHorizontal} aria-haspopup="dialog" onClick={() => setKeying(true)}>
            Stats
          </Button>
        )}
        <Button kind="primary" icon={Play} aria-keyshortcuts="Control+Enter Meta+Enter" onClick={rerun}>
          Run <kbd>{chord}</kbd>
        </Button>
      </div>
      {keying && stats && <Stats stats={stats} onClose={() => setKeying(false)} />}
    </>
  );
}

function turnIntoJava(): void {
  replaceDraft({ ...draft.peek(), plan: undefined });
  notify("This class plays exactly as the plan did. The plan is kept under Earlier versions.");
}

function Status() {
  const errors = checked.value?.problems.length;
  const { id } = opened.value;
  const saved = id && !(unsaved.value.has(id) && storageTrouble.value);
  const played = trial.value?.bot.source;
  const changed = played !== undefined && played !== draft.value.source && !draft.value.plan;
  return (
    <p class="bench-status">
      <span role="status" class={errors ? "problem" : "bench-good"}>
        {errors === 0 && <CircleCheck size={16} aria-hidden="true" />}
        {errors === undefined ? "Checking…" : errors === 1 ? "1 error" : `${errors || "No"} errors`}
      </span>
      <span class="muted">
        {saved ? "Saved" : id ? "Not saved" : "Change anything to make it yours"}
        {changed && errors === 0 && " · not run yet"}
      </span>
    </p>
  );
}

const mostListed = 20;

function Findings() {
  const { problems = [], cuts = [] } = checked.value ?? {};
  const [first] = problems.length > 0 ? [] : faults.value;
  const overspent = cuts.length > 0 && !draft.value.plan;
  if (problems.length === 0 && !first && !overspent) return null;
  const visitFault = () => {
    if (!first) return;
    view.value = "match";
    playback.seek(first.turn);
    showFault(first.fault, first.turn, trial.peek()?.side ?? 0);
  };
  const others = faults.value.length - 1;
  return (
    <ul class="bench-findings" aria-label="Problems">
      {problems.slice(0, mostListed).map((problem, index) => (
        <li key={index}>
          <button type="button" onClick={() => (goingTo.value = { ...problem })}>
            <CircleAlert size={16} aria-hidden="true" />
            <span>
              <strong>Line {problem.line}:</strong> {problem.message}
              {problem.hint && <span class="muted"> {messageOf(problem.hint)}</span>}
            </span>
          </button>
        </li>
      ))}
      {first && (
        <li>
          <button type="button" onClick={visitFault}>
            <TriangleAlert size={16} aria-hidden="true" />
            <span>
              <strong>
                Last run, turn {first.turn}
                {first.fault.line && `, line ${first.fault.line}`}:
              </strong>{" "}
              {first.fault.message}
              {others > 0 && <span class="muted"> (and {others} more on the timeline)</span>}
            </span>
          </button>
        </li>
      )}
      {overspent && (
        <li>
          <p>
            <TriangleAlert size={16} aria-hidden="true" />
            <span>The stats are over budget, which cuts {cuts.join(", ")}.</span>
          </p>
        </li>
      )}
    </ul>
  );
}
