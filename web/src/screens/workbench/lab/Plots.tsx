import type { LabKnob, LabTuneReport } from "../../../engine/service.gen";
import { scales } from "../gauntlet/scales";

/** The result of every setting that was tried, against each constant in turn. */
export function Plots({ report }: { report: LabTuneReport }) {
  return (
    <>
      <div class="lab-plots">
        {report.knobs.map((knob, index) => (
          <Plot key={index} report={report} knob={knob} index={index} />
        ))}
      </div>
      <p class="muted">
        A dot is one setting's {scales[report.measure].title.toLowerCase()} in the search. The promising ones played
        more, and are drawn larger. The dashed line is your value{report.verdict && ", and the solid one the best"}.
      </p>
    </>
  );
}

const percent = (value: number, low: number, high: number) => (high > low ? (100 * (value - low)) / (high - low) : 50);

function Plot({ report, knob, index }: { report: LabTuneReport; knob: LabKnob; index: number }) {
  const { name, low, high, was, best } = knob;
  const { write, title } = scales[report.measure];
  const means = report.trials.map(({ mean }) => mean);
  const [lowest, highest] = [Math.min(...means), Math.max(...means)];
  const across = (value: number) => `${percent(value, low, high)}%`;
  const rule = (value: number | undefined, kind: string) =>
    value !== undefined &&
    low <= value &&
    value <= high && <line class={kind} x1={across(value)} x2={across(value)} y1="0" y2="100%" />;
  return (
    <figure class="lab-plot">
      <figcaption>
        <strong translate={false}>{name}</strong>{" "}
        <span>
          {best === undefined || best === was ? was : `${was} → `}
          {best !== undefined && best !== was && <strong>{best}</strong>}
        </span>
      </figcaption>
      <div class="lab-axis lab-axis-up" aria-hidden="true">
        <span>{write(highest)}</span>
        <span>{write(lowest)}</span>
      </div>
      <div class="lab-area">
        <svg
          role="img"
          aria-label={`${title}, ${write(lowest)} to ${write(highest)}, against ${name}, ${low} to ${high}`}
        >
          {rule(was, "lab-was")}
          {rule(best, "lab-best")}
          {report.trials.toReversed().map(({ values, mean, heats }) => (
            <circle
              key={values.join()}
              class={`lab-heats-${heats}`}
              cx={across(values[index] ?? low)}
              cy={`${100 - percent(mean, lowest, highest)}%`}
              r={1.5 + 1.25 * heats}
            >
              <title>{`${report.knobs.map((other, i) => `${other.name} ${values[i]}`).join(", ")}: ${write(mean)}`}</title>
            </circle>
          ))}
        </svg>
      </div>
      <div class="lab-axis" aria-hidden="true">
        <span>{low}</span>
        <span>{high}</span>
      </div>
    </figure>
  );
}
