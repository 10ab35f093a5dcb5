import { DigimonPicker } from "../../roster/DigimonPicker";
import { usualSettings } from "../../roster/links";
import { SettingsFields } from "../../roster/SettingsFields";
import { useShell } from "../../shell/shell";
import { Checkbox } from "../../ui/fields";
import type { SetupProps } from "../game";

/** What Digiwar adds to Set up: the other three digimons, and the fight's settings. */
export function FightFields({ params, onChange, pickIn, textOf }: SetupProps) {
  const { catalog } = useShell();
  const { partner, ...alone } = params;
  const { vs = "", vs2 = vs, rules = "" } = params;
  const picker = (label: string, place: string, value: string) => (
    <DigimonPicker
      label={label}
      value={pickIn(value)}
      benched={place !== "vs"}
      rules={rules}
      onChange={(pick) => onChange({ ...params, vs2, [place]: textOf(pick) })}
    />
  );
  return (
    <>
      <h3>My partner</h3>
      <div class="bench-columns">
        <Checkbox
          label="A second copy of my digimon"
          checked={partner === undefined}
          onChange={(twin) => onChange(twin ? alone : { ...params, partner: vs })}
        />
        {partner !== undefined && picker("My partner", "partner", partner)}
      </div>
      <h3>The opponents</h3>
      <div class="bench-columns">
        {picker("The active opponent", "vs", vs)}
        {picker("The benched opponent", "vs2", vs2)}
      </div>
      <h3>The fight</h3>
      <SettingsFields value={{ ...usualSettings(catalog, "digiwar"), ...params }} onChange={onChange} />
    </>
  );
}
