import { ArrowRightLeft, CircleCheck, CodeXml, Play, SlidersHorizontal, WandSparkles } from "lucide-preact";
import { useState } from "preact/hooks";
import { gameOf, isGame } from "../../../games/games";
import { Button } from "../../../ui/Button";
import { HandInButton } from "../contest/HandInButton";
import { mendOf } from "../editor/mends";
import { Outcome } from "../missions/Outcome";
import type { Place } from "../state/editor";
import { useWorkbench, type Workbench } from "../state/workbench";
import { toolsAt } from "../tools";
import { Findings } from "./Findings";
import { Stats } from "./Stats";

/** Under the editor: what is wrong with the bot, if anything, and Run. */
export function RunBar() {
  const workbench = useWorkbench();
  const { bench, trials, panel } = workbench;
  const [keying, setKeying] = useState(false);
  const { plan } = bench.draft.value;
  const { mission } = bench.opened.value;
  const stats = trials.matchup.value.myStats ? undefined : bench.checked.value?.stats;
  return (
    <>
      <Findings />
      {mission && <Outcome mission={mission} />}
      <div class="bench-bar bench-run">
        <Status />
        <Remedy />
        {plan && (
          <Button icon={CodeXml} onClick={() => turnIntoJava(workbench)}>
            Turn into Java
          </Button>
        )}
        {!plan && stats && (
          <Button icon={SlidersHorizontal} aria-haspopup="dialog" onClick={() => setKeying(true)}>
            Stats
          </Button>
        )}
        {!plan &&
          toolsAt("run", bench.game.value).map(({ id, icon, label, idea }) => (
            <Button
              key={id}
              icon={icon}
              title={idea}
              aria-pressed={panel.value === id}
              onClick={() => (panel.value = panel.value === id ? undefined : id)}
            >
              {label}
            </Button>
          ))}
        <HandInButton />
        <Button kind="primary" icon={Play} aria-keyshortcuts="Control+Enter Meta+Enter" onClick={() => workbench.run()}>
          {mission ? "Check" : "Run"} <kbd>{/Mac|iPad/.test(navigator.userAgent) ? "⌘ Enter" : "Ctrl+Enter"}</kbd>
        </Button>
      </div>
      {keying && stats && <Stats stats={stats} onClose={() => setKeying(false)} />}
    </>
  );
}

/** One click for the errors that the compiler can mend. */
function Remedy() {
  const workbench = useWorkbench();
  const { bench, opening } = workbench;
  const found = bench.checked.value;
  if (!found?.problems.length || found.source !== bench.draft.value.source) return null;
  const { game: itsGame, class: name } = found;
  if (isGame(itsGame) && itsGame !== bench.game.value) {
    return (
      <Button icon={ArrowRightLeft} onClick={() => opening.moveTo(itsGame, name)}>
        Move it to {gameOf(itsGame).title}
      </Button>
    );
  }
  const mend = mendOf(found.source, found.problems);
  if (!mend) return null;
  const apply = () => {
    bench.editSource(mend.source);
    bench.checkAtOnce();
    focusEditor(workbench, mend.place);
  };
  return (
    <Button icon={WandSparkles} onClick={apply}>
      {mend.label}
    </Button>
  );
}

/** The button that had the focus is about to go, so the editor takes it once it is there. */
const focusEditor = ({ editor }: Workbench, place: Place = { line: 1, column: 1 }) =>
  requestAnimationFrame(() => editor.goTo(place));

async function turnIntoJava(workbench: Workbench): Promise<void> {
  const { bench, shell } = workbench;
  const { key } = bench.opened.peek();
  const source = await bench.javaOfPlan();
  if (bench.opened.peek().key !== key) return;
  if (source === undefined) return shell.notices.complain(`Mend the plan first. ${bench.planProblem.peek()}`);
  shell.notices.clearProblems();
  bench.replaceDraft({ name: bench.draft.peek().name, source });
  focusEditor(workbench);
  shell.notices.notify("This class plays exactly as the plan did. The plan is kept under Earlier versions.");
}

function Status() {
  const { bench, library, trials } = useWorkbench();
  const errors = bench.planProblem.value ? 1 : bench.checked.value?.problems.length;
  const [saved, { source, plan }] = [bench.saved.value, bench.draft.value];
  const refused = saved && library.unsaved.value.has(saved.id) && library.storage.trouble.value;
  const played = trials.trial.value?.bot.source;
  const changed = played !== undefined && played !== source && !plan;
  return (
    <p class="bench-status">
      <span role="status" class={errors ? "problem" : "bench-good"}>
        {errors === 0 && <CircleCheck size={16} aria-hidden="true" />}
        {errors === undefined ? "Checking…" : errors === 1 ? "1 error" : `${errors || "No"} errors`}
      </span>
      <span class="muted">
        {!saved ? "Saves as you type" : refused ? "Not saved" : saved.deleted ? "Deleted" : "Saved"}
        {changed && errors !== undefined && " · not run yet"}
      </span>
    </p>
  );
}
