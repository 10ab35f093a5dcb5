import type { GameId } from "../../../engine/types";
import { ChoiceOptions } from "../../../roster/ChoiceOptions";
import { choiceOf, choicesFor, groupsOf } from "../../../roster/choices";
import { labelOf } from "../../../roster/picks";
import { useShell } from "../../../shell/shell";
import { Field } from "../../../ui/fields";
import { playerShown, playerToText } from "../state/matchup";
import { useWorkbench } from "../state/workbench";

interface Props {
  label: string;
  game: GameId;
  /** A player as a matchup has it. */
  value?: string;
  onChange: (value: string) => void;
}

/** A picker that fits on one line. */
export function PickSelect({ label, game, value = "", onChange }: Props) {
  const { library } = useWorkbench();
  const pick = playerShown(library, value);
  const choices = choicesFor(useShell(), game);
  const chosen = choiceOf(choices, pick);
  const choose = (key: string) => {
    const choice = choices.find((candidate) => candidate.key === key);
    if (choice) onChange(playerToText(library, choice.pick));
  };
  return (
    <Field label={label}>
      {(id) => (
        <select
          id={id}
          value={chosen?.key ?? ""}
          title={chosen?.idea}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {!chosen && (
            <option value="">{pick.source === undefined ? labelOf(pick) : `${labelOf(pick)} (a copy)`}</option>
          )}
          <ChoiceOptions groups={groupsOf(choices)} />
        </select>
      )}
    </Field>
  );
}
