import { SelectField } from "../../../ui/fields";
import type { Mission } from "../methods";
import { useWorkbench } from "../state/workbench";

/** Chooses which of a mission's matches to watch, and marks how each did in the last check. */
export function CaseSelect({ mission }: { mission: Mission }) {
  const { missions } = useWorkbench();
  const verdict = missions.verdict.value;
  const options = mission.cases.map(({ name, star }, index) => {
    const mark = verdict?.passed[index] ? "✓ " : verdict?.failure?.case === index ? "✗ " : "";
    return [String(index), `${mark}${name}${star > 1 ? ` (star ${star})` : ""}`] as const;
  });
  return (
    <div class="bench-matchup bench-situation">
      <SelectField
        label="Situation"
        value={String(missions.shown.value)}
        options={options}
        onChange={(index) => missions.show(Number(index))}
      />
    </div>
  );
}
