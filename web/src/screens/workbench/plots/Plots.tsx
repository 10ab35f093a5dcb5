import { useEffect, useMemo, useState } from "preact/hooks";
import type { JavaNumberField, JavaSurvey } from "../../../engine/service.gen";
import { gameOf } from "../../../games/games";
import { useShell } from "../../../shell/shell";
import { messageOf } from "../../../ui/errors";
import { SelectField } from "../../../ui/fields";
import type { Trial } from "../state/trials";
import { useWorkbench } from "../state/workbench";
import { Scrolling } from "../understand/Scrolling";
import { subjectOf } from "../understand/subject";
import { useHeatMap } from "./HeatMap";
import "./plots.css";

/** A bot that thinks hard takes as long again as its match did, so this has an engine that leaving the tab stops. */
function useSurvey(trial?: Trial) {
  const shell = useShell();
  const [state, setState] = useState<{ trial?: Trial; survey?: JavaSurvey; error?: string }>({});
  useEffect(() => {
    if (!trial) return undefined;
    return shell.aside(
      async (engine) => setState({ trial, survey: await engine.call("match.survey", subjectOf(trial)) }),
      (cause) => setState({ trial, error: messageOf(cause) }),
    );
  }, [trial]);
  return state.trial === trial ? state : {};
}

/** The bot's fields over the match: numbers as plots, and a board-sized array over the field. */
export default function Plots() {
  const { trial, playback } = useWorkbench().trials;
  const { survey, error } = useSurvey(trial.value);
  const [wanted, setWanted] = useState<string>();
  const move = survey?.turns.findLastIndex((turn) => turn <= playback.seen.value) ?? -1;
  const laid = wanted === "" ? undefined : (survey?.boards.find(({ name }) => name === wanted) ?? survey?.boards[0]);
  useHeatMap(laid?.name, laid?.values[move]);
  if (!survey) return <p class={`bench-note ${error ? "problem" : "muted"}`}>{error ?? "Playing the match again…"}</p>;
  const { turns, numbers, boards } = survey;
  const { boardType } = gameOf(trial.value?.match.game);
  return (
    <Scrolling class="plots" label="Plots">
      {boards.length > 0 && (
        <SelectField
          label="Heat map"
          value={laid?.name ?? ""}
          options={[["", "None"], ...boards.map(({ name }) => [name, name] as const)]}
          onChange={setWanted}
        />
      )}
      {numbers.map((field) => (
        <Plot key={field.name} field={field} turns={turns} move={move} />
      ))}
      <p class="muted">
        Every field that holds a number is plotted here, as each move left it.
        {boardType && boards.length === 0 && ` A field such as ${boardType} would show over the field as a heat map.`}
      </p>
    </Scrolling>
  );
}

const figure = (value?: number | null) =>
  value?.toLocaleString("en", { maximumSignificantDigits: Number.isInteger(value) ? 21 : 5 }) ?? "none";

function Plot({ field: { name, values }, turns, move }: { field: JavaNumberField; turns: number[]; move: number }) {
  const { playback } = useWorkbench().trials;
  const length = playback.length.value;
  const { low, high, path } = useMemo(() => {
    const known = values.filter((value) => value !== null);
    const [low, high] = [Math.min(...known), Math.max(...known)];
    const heightOf = (value: number) => (high === low ? 0.5 : (high / 2 - value / 2) / (high / 2 - low / 2));
    // A field keeps its value until the next move, so the line goes in steps.
    const steps = values.map((value, i) => {
      if (value === null) return "";
      return `${values[i - 1] == null ? `M${turns[i]} ` : "V"}${heightOf(value).toFixed(3)}H${turns[i + 1] ?? length}`;
    });
    return { low, high, path: steps.join("") };
  }, [values]);
  const seek = ({ clientX, currentTarget, buttons }: PointerEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    if (buttons === 1) playback.seek(Math.round(((clientX - left) / width) * length));
  };
  return (
    <div class="plot">
      <p title={name}>
        <span>{name}</span> <b>{figure(values[move])}</b>
      </p>
      <svg
        role="img"
        aria-label={
          low === high ? `${name} is always ${figure(low)}` : `${name} runs between ${figure(low)} and ${figure(high)}`
        }
        viewBox={`0 0 ${length} 1`}
        preserveAspectRatio="none"
        onPointerDown={seek}
        onPointerMove={seek}
      >
        <path d={path} />
        <path class="plot-now" d={`M${playback.seen.value} 0V1`} />
      </svg>
      <p class="plot-range muted" aria-hidden="true">
        <span>{figure(high)}</span>
        {low !== high && <span>{figure(low)}</span>}
      </p>
    </div>
  );
}
