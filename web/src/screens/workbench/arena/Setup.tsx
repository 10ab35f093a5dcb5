import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { messageOf } from "../../../ui/errors";
import { SelectField, TextField } from "../../../ui/fields";
import { games } from "../games";
import { sideOf, spelledOut } from "../state/matchup";
import { useWorkbench } from "../state/workbench";

export function Setup({ onClose }: { onClose: () => void }) {
  const { bench, trials, library } = useWorkbench();
  const game = games[bench.game.value];
  const [params, setParams] = useState(trials.matchup.value);
  const [refusal, setRefusal] = useState("");
  const set = (name: string) => (value: string) => setParams({ ...params, [name]: value });
  async function apply() {
    try {
      // A built-in stands in for the bot, which may not compile just now.
      await game.play(trials.runner, { name: game.firstOpponent }, spelledOut(library, params));
    } catch (cause) {
      return setRefusal(messageOf(cause));
    }
    onClose();
    await trials.setUp(params);
  }
  const actions = (
    <>
      {refusal && (
        <p class="problem bench-refusal" role="alert">
          {refusal}
        </p>
      )}
      <Button kind="primary" onClick={apply}>
        Apply
      </Button>
    </>
  );
  return (
    <Dialog title="Set up the match" onClose={onClose} actions={actions}>
      <div class="stack">
        <div class="bench-columns">
          <SelectField label="Rules" value={params.rules ?? ""} options={game.rules} onChange={set("rules")} />
          <SelectField
            label="I play"
            value={String(sideOf(params))}
            options={game.sides.map((side, index) => [String(index), side] as const)}
            onChange={set("side")}
          />
          <TextField label="Seed" inputMode="numeric" value={params.seed ?? ""} onCommit={set("seed")} />
        </div>
        <p class="muted">The seed decides all that is left to chance, so the same seed gives the same match.</p>
        {game.MoreSetup && <game.MoreSetup params={params} onChange={setParams} />}
      </div>
    </Dialog>
  );
}
