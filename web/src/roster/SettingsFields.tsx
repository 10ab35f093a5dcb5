import type { Params } from "../shell/address";
import { Checkbox, SelectField, TextField } from "../ui/fields";

export const rocketRules = [
  ["standard", "Standard"],
  ["classic", "Classic (2015)"],
] as const;

export const digiwarRules = [
  ["standard", "Standard"],
  ["literal", "Literal"],
] as const;

/** Digiwar's settings other than the rule set, as text under the names that links give them. */
export function SettingsFields({ value, onChange }: { value: Params; onChange: (settings: Params) => unknown }) {
  const set = (name: string) => (text: string) => onChange({ ...value, [name]: text });
  const text = (name: string, label: string) => (
    <TextField label={label} inputMode="decimal" value={value[name] ?? ""} onCommit={set(name)} />
  );
  return (
    <div class="settings-fields">
      {text("clock", "Fight clock, in seconds")}
      {text("turnTime", "Seconds a move takes")}
      {text("stepsPerSecond", "Steps in a second of thinking")}
      <SelectField
        label="When the clock runs out"
        value={value.onTime ?? "hp"}
        options={[
          ["hp", "More HP wins"],
          ["tie", "It is a tie"],
        ]}
        onChange={set("onTime")}
      />
      <Checkbox
        label="Live stats: a fresh copy before each move"
        checked={value.liveStats === "on"}
        onChange={(on) => set("liveStats")(on ? "on" : "off")}
      />
    </div>
  );
}
