import { useId } from "preact/hooks";
import type { Spending } from "../engine/types";
import { useShell } from "../shell/shell";
import { useAnswer } from "../shell/use-answer";
import { Refusal } from "../ui/Warning";
import { StatsBar } from "./StatsBar";

interface Props {
  /** Seven numbers with commas, as typed. It may be invalid, which the editor then explains. */
  value: string;
  rules: string;
  onChange: (stats: string) => void;
}

const shortNames = ["HP", "MP", "PA", "MA", "PD", "AA", "DA"];

/** A digimon's seven stats, with what each buys and what the budget cuts. */
export function StatsEditor({ value, rules, onChange }: Props) {
  const { catalog } = useShell();
  const id = useId();
  const { value: spending, error } = useAnswer("digiwar.budget", { stats: value, rules });
  const fields = value.split(",");
  const set = (index: number, text: string) => onChange(fields.with(index, text.replaceAll(",", ".")).join(","));
  return (
    <div class="stats-editor">
      {catalog.statNames.map((name, index) => {
        const points = Number(fields[index]) || 0;
        const counted = spending?.counted[index];
        const cut = !error && counted !== spending?.keyed[index];
        const unreadable = error !== undefined && !/^\s*\d+\s*$/.test(fields[index] ?? "");
        return (
          <div key={name} class={`stat stat-${index}`}>
            <span>
              <label for={`${id}-${index}`}>{name}</label>{" "}
              {shortNames[index] !== name && <small aria-hidden="true">{shortNames[index]}</small>}
            </span>
            <span class={cut ? "stat-buys problem" : "stat-buys"}>
              {cut ? `cut to ${counted}` : !unreadable && spending?.buys[index]}
            </span>
            <input
              type="range"
              aria-label={`Slide ${name}`}
              max={catalog.budget}
              value={points}
              style={{ "--filled": `${(100 * Math.max(0, points)) / catalog.budget}%` }}
              onInput={(event) => set(index, event.currentTarget.value)}
            />
            <input
              id={`${id}-${index}`}
              type="text"
              inputMode="numeric"
              autocomplete="off"
              aria-invalid={unreadable}
              value={fields[index]}
              onInput={(event) => set(index, event.currentTarget.value)}
            />
          </div>
        );
      })}
      <div class="budget">
        {spending && <StatsBar points={spending.keyed} />}
        {error ? <Refusal>{error}</Refusal> : <p role="status">{spending && <BudgetSummary spending={spending} />}</p>}
      </div>
    </div>
  );
}

function BudgetSummary({ spending }: { spending: Spending }) {
  const { catalog } = useShell();
  const total = spending.keyed.reduce((sum, points) => sum + points, 0);
  return (
    <>
      <strong>
        {total} of {catalog.budget} points.
      </strong>{" "}
      {spending.cuts.length > 0 && <span class="problem">The budget cuts {spending.cuts.join(", ")}.</span>}
      {total < catalog.budget && <span class="muted">{catalog.budget - total} left to spend.</span>}
    </>
  );
}
