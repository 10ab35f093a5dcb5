import { ArrowRightLeft, CircleCheck, CodeXml, Play, SlidersHorizontal, WandSparkles } from "lucide-preact";
import { useState } from "preact/hooks";
import { unsaved } from "../../library/bots";
import { storageTrouble } from "../../library/storage";
import { Button } from "../../ui/Button";
import { notify } from "../../ui/notices";
import { checked, draft, editSource, game, opened, replaceDraft } from "./bench";
import { Stats } from "./dialogs/Stats";
import { mendOf } from "./editor/mends";
import { Findings } from "./Findings";
import { games } from "./games";
import { moveTo } from "./opening";
import { goingTo, rerun, trial } from "./trial";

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
        <Remedy />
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

/** One click for the errors that have only one cure. */
function Remedy() {
  const found = checked.value;
  if (!found?.problems.length || found.source !== draft.value.source) return null;
  const { game: itsGame, class: name } = found;
  if (itsGame && itsGame !== game.value) {
    return (
      <Button icon={ArrowRightLeft} onClick={() => moveTo(itsGame, name)}>
        Move it to {games[itsGame].title}
      </Button>
    );
  }
  const mend = mendOf(found.source, found.problems);
  if (!mend) return null;
  const apply = () => {
    editSource(mend.source);
    focusEditor();
  };
  return (
    <Button icon={WandSparkles} onClick={apply}>
      {mend.label}
    </Button>
  );
}

/** The button that had the focus is about to go, so the editor takes it once it is there. */
const focusEditor = () => requestAnimationFrame(() => (goingTo.value = { line: 1, column: 1 }));

function turnIntoJava(): void {
  replaceDraft({ ...draft.peek(), plan: undefined });
  focusEditor();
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
        {saved ? "Saved" : id ? "Not saved" : "Saves as you type"}
        {changed && errors !== undefined && " · not run yet"}
      </span>
    </p>
  );
}
