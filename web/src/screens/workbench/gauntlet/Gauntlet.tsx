import { CircleStop, Gauge, Play, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { Entrants } from "../../../results/Entrants";
import { type Choice, choicesFor } from "../../../roster/choices";
import { useShell } from "../../../shell/shell";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { EmptyState } from "../../../ui/EmptyState";
import { SelectField } from "../../../ui/fields";
import { Name } from "../../../ui/Name";
import { versionLabel } from "../bots/Versions";
import { useWorkbench } from "../state/workbench";
import { Measuring } from "./measuring";
import { Results } from "./Results";
import "../../../results/results.css";
import "./gauntlet.css";

const seedCounts = ["10", "50", "200", "1000"].map((count) => [count, count] as const);

const builtInKeys = (roster: Choice[]) => roster.flatMap((choice) => (choice.own ? [] : choice.key));

export default function Gauntlet() {
  const { game, draft, label, versions } = useWorkbench().bench;
  const measuring = useShell().get(Measuring);
  const { choices, measurement } = measuring;
  const [choosing, setChoosing] = useState(false);
  const roster = choicesFor(useShell(), game.value);
  const chosen = choices.value;
  const keys = chosen.opponents ?? builtInKeys(roster);
  const opponents = roster.filter((choice) => keys.includes(choice.key)).map((choice) => choice.pick);
  const earlier = versions.value.filter((version) => version.source !== draft.value.source).toReversed();
  const old = earlier.find((version) => version.number === chosen.version);
  const result = measurement.value;
  const playing = result?.state === "playing";
  return (
    <div class="panel gauntlet">
      <div class="gauntlet-form">
        <Button icon={Users} aria-haspopup="dialog" onClick={() => setChoosing(true)}>
          {opponents.length === 1 ? "1 opponent" : `${opponents.length} opponents`}
        </Button>
        <SelectField
          label="Compare with"
          value={String(old?.number ?? "")}
          options={[
            ["", earlier.length > 0 ? "Nothing" : "No earlier version yet"],
            ...earlier.map((version) => [String(version.number), versionLabel(version, versions.value)] as const),
          ]}
          onChange={(number) => (choices.value = { ...chosen, version: Number(number) })}
        />
        <SelectField
          label="Seeds a side"
          value={String(chosen.seeds)}
          options={seedCounts}
          onChange={(seeds) => (choices.value = { ...chosen, seeds: Number(seeds) })}
        />
        <Button
          kind={playing ? "plain" : "primary"}
          icon={playing ? CircleStop : Play}
          disabled={!playing && opponents.length === 0}
          onClick={() => (playing ? measuring.cancel() : measuring.measure(opponents, old))}
        >
          {playing ? "Cancel" : "Start"}
        </Button>
      </div>
      {result ? (
        <Results measurement={result} />
      ) : (
        <EmptyState icon={Gauge} title="Is it good, or was it lucky?">
          <p>
            The gauntlet plays <Name>{label.value}</Name> against every opponent, from both sides and over many seeds.
            Compare it with an earlier version to learn whether your change helped.
          </p>
        </EmptyState>
      )}
      {choosing && <Opponents keys={keys} onClose={() => setChoosing(false)} />}
    </div>
  );
}

function Opponents({ keys, onClose }: { keys: string[]; onClose: () => void }) {
  const { game } = useWorkbench().bench;
  const { choices } = useShell().get(Measuring);
  const choose = (list: string) => {
    choices.value = { ...choices.value, opponents: list.split(",") };
  };
  const actions = (
    <Button kind="primary" onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog title="Who to play" onClose={onClose} actions={actions}>
      <Entrants game={game.value} label="Opponents" value={keys.join()} onChange={choose} />
    </Dialog>
  );
}
