import { CircleStop, Gauge, Play } from "lucide-preact";
import { useShell } from "../../../shell/shell";
import { Button } from "../../../ui/Button";
import { EmptyState } from "../../../ui/EmptyState";
import { SelectField } from "../../../ui/fields";
import { Name } from "../../../ui/Name";
import { versionLabel } from "../bots/Versions";
import { useWorkbench } from "../state/workbench";
import { Chooser, useChosen } from "./Chooser";
import { Measuring } from "./measuring";
import { Results } from "./Results";
import "./gauntlet.css";

const seedCounts = ["10", "50", "200", "1000"].map((count) => [count, count] as const);

export default function Gauntlet() {
  const { draft, label, versions } = useWorkbench().bench;
  const measuring = useShell().get(Measuring);
  const { choices, measurement } = measuring;
  const chosen = choices.value;
  const field = useChosen(chosen.opponents);
  const opponents = field.map((choice) => choice.pick);
  const earlier = versions.value.filter((version) => version.source !== draft.value.source).toReversed();
  const old = earlier.find((version) => version.number === chosen.version);
  const result = measurement.value;
  const playing = result?.state === "playing";
  return (
    <div class="panel gauntlet">
      <div class="gauntlet-form">
        <Chooser chosen={field} onChange={(keys) => (choices.value = { ...chosen, opponents: keys })} />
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
    </div>
  );
}
