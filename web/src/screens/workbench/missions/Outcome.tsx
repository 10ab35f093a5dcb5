import { ArrowRight, CircleX, Eye, Lightbulb } from "lucide-preact";
import { Button } from "../../../ui/Button";
import { Name } from "../../../ui/Name";
import type { Mission, Verdict } from "../methods";
import { useWorkbench } from "../state/workbench";
import { Inline } from "./Prose";
import { Stars } from "./Stars";

/** Under the editor: what the last check found, and where to go from there. */
export function Outcome({ mission }: { mission: Mission }) {
  const { missions, bench } = useWorkbench();
  // The compiler's errors need the room, and come first.
  const verdict = bench.checked.value?.problems.length ? undefined : missions.verdict.value;
  return (
    <div class="mission-outcome" role="status" aria-label="Result of the check" data-passed={Boolean(verdict?.stars)}>
      {verdict && <Found mission={mission} verdict={verdict} stale={verdict.source !== bench.draft.value.source} />}
    </div>
  );
}

function Found({ mission, verdict, stale }: { mission: Mission; verdict: Verdict; stale: boolean }) {
  const { missions, trials } = useWorkbench();
  const { stars, failure } = verdict;
  const where = failure && <Name>{mission.cases[failure.case]?.name ?? ""}</Name>;
  const isOpen =
    trials.view.value === "match" &&
    missions.shown.value === failure?.case &&
    (trials.running.value || trials.lookingAt.value === failure.turn);
  const watch = async () => {
    if (failure) await missions.show(failure.case, failure.turn);
    trials.reveal();
  };
  return (
    <>
      <p class="mission-headline">
        {stars === 0 ? <CircleX size={16} aria-hidden="true" /> : <Stars earned={stars} of={mission.stars.length} />}
        <strong>{stars === 0 ? "Not yet" : failure ? "Mission passed" : "Every star"}</strong>
        <span class="muted">{stale ? "before your last change" : stars === 0 && where}</span>
      </p>
      {failure && stars > 0 && (
        <p>
          <strong>Next star:</strong> <Inline text={mission.stars[stars]?.goal ?? ""} />
        </p>
      )}
      {failure && (stars === 0 || isOpen) && (
        <p>
          <strong>Expected:</strong> {failure.expected} <strong>But:</strong> {failure.happened}
        </p>
      )}
      <div class="mission-actions">
        {failure && !stale && (
          <Button icon={Eye} onClick={watch}>
            {stars === 0 ? `Show turn ${failure.turn}` : "Show me"}
          </Button>
        )}
        {failure &&
          (missions.hasHint.value || missions.hintsAsked.value > 0 || Boolean(missions.progress.value?.hints)) && (
            <Button icon={Lightbulb} onClick={() => missions.hint()}>
              {missions.hasHint.value ? "Hint" : "Hints"}
            </Button>
          )}
        {stars > 0 && <Onward mission={mission} />}
      </div>
    </>
  );
}

/** The next mission, or after the last one the opponents that are left to beat. */
function Onward({ mission }: { mission: Mission }) {
  const { missions, trials } = useWorkbench();
  const course = missions.courseOf(mission.game);
  const at = course.indexOf(mission);
  const next = course[at + 1];
  if (at < 0) return null;
  const go = () => {
    if (next) return missions.open(next);
    missions.keepAsBot();
    trials.view.value = "bosses";
  };
  return (
    <Button class="mission-onward" icon={ArrowRight} onClick={go}>
      {next ? "Next mission" : "Keep it, and on to the bosses"}
    </Button>
  );
}
