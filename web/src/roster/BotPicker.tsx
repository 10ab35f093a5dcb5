import type { ComponentChildren } from "preact";
import type { Pick } from "../engine/types";
import { useShell } from "../shell/shell";
import { useAnswer } from "../shell/use-answer";
import { Field, TextField } from "../ui/fields";
import { ChoiceOptions } from "./ChoiceOptions";
import { choiceOf, choicesFor, groupsOf, guestChoice } from "./choices";
import { isPlan } from "./picks";
import "./roster.css";

const firstPlan = "plan:1:0000000000,0:7,2:1000000007";

interface Props {
  label: ComponentChildren;
  value: Pick;
  onChange: (pick: Pick) => void;
}

/** Chooses a rocket bot: one that has a name, one of the user's own, or a flight plan. */
export function BotPicker({ label, value, onChange }: Props) {
  const described = useAnswer("player.describe", { game: "rocket", pick: value }).value;
  const choices = choicesFor(useShell(), "rocket");
  let chosen = choiceOf(choices, value, described?.name);
  if (!chosen && value.source !== undefined) {
    chosen = guestChoice(value);
    choices.unshift(chosen);
  }
  const choose = (key: string) => onChange(choices.find((choice) => choice.key === key)?.pick ?? { name: firstPlan });
  return (
    <div class="bot-picker">
      <Field label={label}>
        {(id) => (
          <select id={id} value={chosen?.key ?? "plan"} onChange={(event) => choose(event.currentTarget.value)}>
            <ChoiceOptions groups={groupsOf(choices, { builtIn: "The 2015 entries" })} />
            <option value="plan">A flight plan…</option>
          </select>
        )}
      </Field>
      {!chosen && isPlan(value) ? (
        <TextField
          label="Shots, as slot:directions (0 is up, then clockwise)"
          value={value.name.slice(value.name.indexOf(":") + 1)}
          leaveOnEnter
          onCommit={(shots) => void onChange({ name: `plan:${shots}` })}
        />
      ) : (
        <p class="idea">{chosen?.idea}</p>
      )}
    </div>
  );
}
