import type { Choice } from "./choices";

/** The inside of a select, from what `groupsOf` gives. */
export function ChoiceOptions({ groups }: { groups: [string, Choice[]][] }) {
  return (
    <>
      {groups.map(([title, choices]) => (
        <optgroup key={title} label={title}>
          {choices.map((choice) => (
            <option key={choice.key} value={choice.key}>
              {choice.label}
            </option>
          ))}
        </optgroup>
      ))}
    </>
  );
}
