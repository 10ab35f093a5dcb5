import { useState } from "preact/hooks";
import type { Params } from "../../../app/router";
import { catalog } from "../../../engine/catalog";
import { DigimonPicker } from "../../../roster/DigimonPicker";
import { settingsToParams } from "../../../roster/links";
import { pickFromText, pickToText } from "../../../roster/picks";
import { SettingsFields } from "../../../roster/SettingsFields";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Checkbox, SelectField, TextField } from "../../../ui/fields";
import { game } from "../bench";
import { games, sideOf } from "../games";
import { changeMatchup, matchup, view } from "../trial";

interface FormProps {
  params: Params;
  onChange: (params: Params) => void;
}

export function Setup({ onClose }: { onClose: () => void }) {
  const { rules, sides, settings } = games[game.value];
  const [params, setParams] = useState(matchup.value);
  const set = (name: string) => (value: string) => setParams({ ...params, [name]: value });
  const apply = () => {
    onClose();
    if (view.peek() === "match") void changeMatchup(params);
    else matchup.value = params;
  };
  const actions = (
    <Button kind="primary" onClick={apply}>
      Apply
    </Button>
  );
  return (
    <Dialog title="Set up the match" onClose={onClose} actions={actions}>
      <div class="stack">
        <div class="bench-columns">
          <SelectField label="Rules" value={params.rules ?? ""} options={rules} onChange={set("rules")} />
          <SelectField
            label="I play"
            value={String(sideOf(params))}
            options={sides.map((side, index) => [String(index), side] as const)}
            onChange={set("side")}
          />
          <TextField label="Seed" inputMode="numeric" value={params.seed ?? ""} onCommit={set("seed")} />
        </div>
        <p class="muted">The seed decides all that is left to chance, so the same seed gives the same match.</p>
        {settings && <FightFields params={params} onChange={setParams} />}
      </div>
    </Dialog>
  );
}

function FightFields({ params, onChange }: FormProps) {
  const { partner, ...alone } = params;
  const { vs = "", vs2 = vs, rules = "" } = params;
  const picker = (label: string, place: string, value: string) => (
    <DigimonPicker
      label={label}
      value={pickFromText(value)}
      rules={rules}
      onChange={(pick) => onChange({ ...params, vs2, [place]: pickToText(pick) })}
    />
  );
  return (
    <>
      <h3>My partner</h3>
      <div class="bench-columns">
        <Checkbox
          label="A second copy of my digimon"
          checked={partner === undefined}
          onChange={(twin) => onChange(twin ? alone : { ...params, partner: games.digiwar.firstOpponent })}
        />
        {partner !== undefined && picker("My partner", "partner", partner)}
      </div>
      <h3>The opponents</h3>
      <div class="bench-columns">
        {picker("The active opponent", "vs", vs)}
        {picker("The benched opponent", "vs2", vs2)}
      </div>
      <h3>The fight</h3>
      <SettingsFields value={{ ...settingsToParams(catalog.settings), ...params }} onChange={onChange} />
    </>
  );
}
