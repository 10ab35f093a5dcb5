import type { SavedBot } from "../../../library/format";
import { Checkbox } from "../../../ui/fields";

interface Props {
  bots: SavedBot[];
  /** Their ids. */
  chosen: string[];
  most: number;
  onChange: (chosen: string[]) => void;
}

export function BotChecklist({ bots, chosen, most, onChange }: Props) {
  return (
    <fieldset class="bench-checklist">
      <legend>
        {chosen.length} of {most} chosen
      </legend>
      {bots.map(({ id, label }) => (
        <Checkbox
          key={id}
          label={label}
          checked={chosen.includes(id)}
          onChange={(on) => onChange(on ? [...chosen, id] : chosen.filter((other) => other !== id))}
        />
      ))}
    </fieldset>
  );
}
