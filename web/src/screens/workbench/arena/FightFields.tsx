import { Library } from "../../../library/library";
import { DigimonPicker } from "../../../roster/DigimonPicker";
import { settingsToParams } from "../../../roster/links";
import { SettingsFields } from "../../../roster/SettingsFields";
import type { Params } from "../../../shell/address";
import { useShell } from "../../../shell/shell";
import { Checkbox } from "../../../ui/fields";
import { playerShown, playerToText } from "../state/matchup";

export interface SetupProps {
  params: Params;
  onChange: (params: Params) => void;
}

/** What Digiwar adds to Set up: the other three digimons, and the fight's settings. */
export function FightFields({ params, onChange }: SetupProps) {
  const shell = useShell();
  const library = shell.get(Library);
  const { partner, ...alone } = params;
  const { vs = "", vs2 = vs, rules = "" } = params;
  const picker = (label: string, place: string, value: string) => (
    <DigimonPicker
      label={label}
      value={playerShown(library, value)}
      rules={rules}
      onChange={(pick) => onChange({ ...params, vs2, [place]: playerToText(library, pick) })}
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
      <SettingsFields value={{ ...settingsToParams(shell.catalog.settings), ...params }} onChange={onChange} />
    </>
  );
}
