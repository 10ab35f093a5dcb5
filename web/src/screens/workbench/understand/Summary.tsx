import { Lightbulb } from "lucide-preact";
import { Name } from "../../../ui/Name";
import { SideBadge } from "../../../ui/SideBadge";
import { Chart } from "../../../viewer/Chart";
import type { Trial } from "../state/trials";
import { useWorkbench } from "../state/workbench";
import { Scrolling } from "./Scrolling";

export function Summary({ trial }: { trial: Trial }) {
  const { summary, side, match } = trial;
  const { sides, why } = match.story;
  const { turn } = useWorkbench().trials.playback;
  return (
    <Scrolling class="summary" label="Summary">
      <table class="table">
        <thead>
          <tr>
            <td />
            {sides.map((name, index) => (
              <th key={name} scope="col" class="number">
                <SideBadge side={index} /> <Name>{name}</Name>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {summary.tallies.map(({ label, values }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {values.map((value, index) => (
                <td key={index} class={value ? "number" : "number muted"}>
                  {value}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="stack">
        <Chart story={match.story} turn={turn} />
        <p>{why}</p>
        {summary.advice[side]?.map((text) => (
          <p key={text} class="summary-advice">
            <Lightbulb size={16} aria-hidden="true" /> {text}
          </p>
        ))}
      </div>
    </Scrolling>
  );
}
