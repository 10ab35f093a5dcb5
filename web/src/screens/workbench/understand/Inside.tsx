import { useEffect, useState } from "preact/hooks";
import { Cancelled } from "../../../engine/engine";
import { messageOf } from "../../../ui/errors";
import type { Inspection, JavaField } from "../methods";
import type { Trial } from "../state/trials";
import { useWorkbench } from "../state/workbench";
import { Scrolling } from "./Scrolling";
import { subjectOf } from "./subject";

/** Follows the turn shown. Each look plays the match again, so turns that pass during one are skipped. */
function useInspection(trial: Trial) {
  const { playback, runner } = useWorkbench().trials;
  const [state, setState] = useState<{ seen?: Inspection; error?: string }>({});
  useEffect(() => {
    let [active, asking, answered] = [true, false, -1];
    async function catchUp() {
      if (asking) return;
      asking = true;
      while (active && answered !== playback.turn.peek()) {
        answered = playback.turn.peek();
        await runner.call("match.inspect", { subject: subjectOf(trial), turn: answered }).then(
          (seen) => active && setState({ seen }),
          (cause: unknown) => active && !(cause instanceof Cancelled) && setState({ error: messageOf(cause) }),
        );
      }
      asking = false;
    }
    const unsubscribe = playback.turn.subscribe(catchUp);
    return () => {
      active = false;
      unsubscribe();
    };
  }, [trial]);
  return state;
}

export function Inside({ trial }: { trial: Trial }) {
  const { seen, error } = useInspection(trial);
  if (!seen || seen.turn === 0) {
    return (
      <p class={error ? "bench-note problem" : "bench-note muted"}>
        {error ??
          (seen ? "Your bot has not had a turn yet. Step forward to see its first." : "Playing the match again…")}
      </p>
    );
  }
  return (
    <Scrolling class="inside" label="Inside my bot">
      <div>
        <h2>Given on turn {seen.turn}</h2>
        <div class="inside-given">
          {seen.grid && <Grid rows={seen.grid} />}
          <dl class="inside-values">
            {seen.given.map(({ call, value }) => (
              <div key={call} title={call.startsWith(".") ? `digimonStats${call}` : undefined}>
                <dt>{call}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        </div>
        {seen.caveat && <p class="muted">{seen.caveat}</p>}
      </div>
      <div>
        <h2>Answered</h2>
        <p class="inside-answer">{seen.answer}</p>
        <p class={seen.steps >= seen.stepLimit ? "problem" : "muted"}>
          {seen.steps.toLocaleString("en")} of {seen.stepLimit.toLocaleString("en")} steps
        </p>
      </div>
      <div>
        <h2>Fields afterwards</h2>
        {seen.fields.length > 0 ? <Fields fields={seen.fields} /> : <p class="muted">It has none.</p>}
      </div>
    </Scrolling>
  );
}

const marks: Record<string, string> = { "^": "yours", v: "theirs", X: "fire" };

function Grid({ rows }: { rows: string[] }) {
  const occupied = rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) => (marks[mark] ? `grid[${y}][${x}] ${marks[mark]}` : [])),
  );
  return (
    <div class="inside-grid" role="img" aria-label={`The grid: ${occupied.join(", ") || "empty"}`}>
      {rows
        .map((row, y) => (
          <div key={y}>
            <i>{y}</i>
            {[...row].map((mark, x) => (
              <b key={x} data-mark={marks[mark]} title={`grid[${y}][${x}] is ${marks[mark] ? `"${mark}"` : "null"}`}>
                {mark}
              </b>
            ))}
          </div>
        ))
        .reverse()}
      <div>
        <i />
        {[...(rows[0] ?? "")].map((_, x) => (
          <i key={x}>{x % 2 === 0 && x}</i>
        ))}
      </div>
    </div>
  );
}

function Fields({ fields }: { fields: JavaField[] }) {
  return (
    <ul class="inside-fields">
      {fields.map((field) => (
        <li key={field.name}>
          <FieldEntry field={field} />
        </li>
      ))}
    </ul>
  );
}

function FieldEntry({ field }: { field: JavaField }) {
  const [open, setOpen] = useState(false);
  const line = (
    <span title={field.type}>
      {field.static && <span class="muted">static </span>}
      {field.name} <span class="muted">=</span> <b>{field.value}</b>
    </span>
  );
  if (!field.parts?.length) return line;
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{line}</summary>
      {open && <Fields fields={field.parts} />}
    </details>
  );
}
