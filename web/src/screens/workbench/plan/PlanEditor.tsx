import { useEffect, useRef, useState } from "preact/hooks";
import type { Plan } from "../../../library/format";
import { messageOf } from "../../../ui/errors";
import { TextField } from "../../../ui/fields";
import { draft, editPlan, game } from "../bench";
import { play } from "../trial";
import { FlightPlan } from "./FlightPlan";
import { MovePlan } from "./MovePlan";
import "./plan.css";

const editors = { rocket: FlightPlan, digiwar: MovePlan };

/** Long enough that dragging a slider does not start a match at every step. */
const pauseMillis = 400;

/** Makes a bot without code. Each change is played at once. */
export function PlanEditor({ plan }: { plan: Plan }) {
  const Steps = editors[game.value];
  const [badName, setBadName] = useState("");
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);

  async function change(next: Plan, name?: string) {
    await editPlan(next, name);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => play(), pauseMillis);
  }
  const rename = (name: string) =>
    change(plan, name.trim()).then(
      () => setBadName(""),
      (cause: unknown) => setBadName(messageOf(cause)),
    );
  return (
    <div class="bench-plan">
      {/* The only plan that can be refused has stats that are no numbers, and their editor says so. */}
      <Steps plan={plan} onChange={(next) => change(next).catch(() => undefined)} />
      <TextField label="Name" value={draft.value.name} onCommit={rename} />
      {badName && (
        <p class="problem" role="alert">
          {badName}
        </p>
      )}
    </div>
  );
}
