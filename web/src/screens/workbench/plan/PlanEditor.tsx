import { Redo2, Undo2 } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { gameOf } from "../../../games/games";
import type { Plan } from "../../../library/format";
import { IconButton } from "../../../ui/Button";
import { messageOf } from "../../../ui/errors";
import { TextField } from "../../../ui/fields";
import { Refusal } from "../../../ui/Warning";
import { chordOf } from "../desk/chords";
import { useWorkbench } from "../state/workbench";
import "./plan.css";

/** Long enough that dragging a slider does not start a match at every step. */
const pauseMillis = 400;

/** Makes a bot without code. Each change is played at once, and kept as a version. */
export function PlanEditor({ plan }: { plan: Plan }) {
  const { bench, trials } = useWorkbench();
  const { Steps } = gameOf(bench.game.value);
  const [badName, setBadName] = useState("");
  const [{ before, after }, setHistory] = useState<Record<"before" | "after", Plan[]>>({ before: [], after: [] });
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const lastKeyed = useRef(0);
  useEffect(() => () => clearTimeout(timer.current), []);

  function playSoon() {
    clearTimeout(timer.current);
    timer.current = setTimeout(async () => (await trials.play()) && bench.keepVersion(), pauseMillis);
  }
  async function show(next: Plan) {
    if (await bench.editPlan(next)) playSoon();
  }
  function change(next: Plan) {
    // One drag of a slider is one step to undo.
    const keying = next.steps === plan.steps;
    const continues = keying && performance.now() - lastKeyed.current < pauseMillis;
    lastKeyed.current = keying ? performance.now() : 0;
    setHistory({ before: continues ? before : [...before, plan], after: [] });
    void show(next);
  }
  function undo() {
    const previous = before.at(-1);
    if (!previous) return;
    setHistory({ before: before.slice(0, -1), after: [...after, plan] });
    void show(previous);
  }
  function redo() {
    const next = after.at(-1);
    if (!next) return;
    setHistory({ before: [...before, plan], after: after.slice(0, -1) });
    void show(next);
  }
  useEffect(() => {
    const hear = (event: KeyboardEvent) => {
      const chord = chordOf(event);
      const typing = event.target instanceof Element && event.target.closest("[type=text], dialog");
      if (typing || (chord !== "z" && chord !== "y")) return;
      event.preventDefault();
      if (chord === "y" || event.shiftKey) redo();
      else undo();
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  });
  const rename = (name: string) =>
    bench.renamePlan(name.trim()).then(
      () => {
        setBadName("");
        playSoon();
      },
      (cause: unknown) => setBadName(messageOf(cause)),
    );
  return (
    <div class="bench-plan">
      <div class="plan-undo">
        <IconButton icon={Undo2} label="Undo" keys="Ctrl+Z" aria-disabled={before.length === 0} onClick={undo} />
        <IconButton icon={Redo2} label="Redo" keys="Ctrl+Y" aria-disabled={after.length === 0} onClick={redo} />
      </div>
      <Steps plan={plan} rules={trials.matchup.value.rules ?? ""} onChange={change} />
      <TextField label="Name" value={bench.draft.value.name} onCommit={rename} />
      {badName && <Refusal>{badName}</Refusal>}
    </div>
  );
}
