import { useState } from "preact/hooks";
import { gameOf } from "../../../games/games";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { messageOf } from "../../../ui/errors";
import { SelectField, TextField } from "../../../ui/fields";
import { matchOf, playerShown, playerToText, sideOf, spelledOut } from "../state/matchup";
import { useWorkbench } from "../state/workbench";

export function Setup({ onClose }: { onClose: () => void }) {
  const { shell, bench, trials, library } = useWorkbench();
  const game = gameOf(bench.game.value);
  const [params, setParams] = useState(trials.matchup.value);
  const [refusal, setRefusal] = useState("");
  const set = (name: string) => (value: string) => setParams({ ...params, [name]: value });
  async function apply() {
    try {
      // A built-in stands in for the bot, which may not compile just now.
      const standIn = { name: game.firstOpponent };
      await trials.runner.call("match.play", matchOf(shell.catalog, game, standIn, spelledOut(library, params)));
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
        {game.MoreSetup && (
          <game.MoreSetup
            params={params}
            onChange={setParams}
            pickIn={(text) => playerShown(library, text)}
            textOf={(pick) => playerToText(library, pick)}
          />
        )}
      </div>
    </Dialog>
  );
}
