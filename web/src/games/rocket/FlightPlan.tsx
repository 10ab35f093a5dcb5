import { ArrowUp, Delete, Eraser, Pause, Plus, X } from "lucide-preact";
import { useState } from "preact/hooks";
import type { RocketPoint as Point, ShotPreview } from "../../engine/service.gen";
import { useShell } from "../../shell/shell";
import { useAnswer } from "../../shell/use-answer";
import { Button, IconButton } from "../../ui/Button";
import { Segmented } from "../../ui/fields";
import { movedEarlier, type StepsProps } from "../steps";
import { DrawingBoard } from "./DrawingBoard";
import "./plan.css";

const hold = "-";
const slots = ["0", "1", "2"];
const directions = ["up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"];

export function FlightPlan({ plan, rules, onChange }: StepsProps) {
  const { engine, notices } = useShell();
  const shots = plan.steps.split(",");
  const [picked, setPicked] = useState(0);
  const index = Math.min(picked, shots.length - 1);
  const [slot = "1", path = ""] = shots[index] === hold ? [] : (shots[index]?.split(":") ?? []);
  const preview = useAnswer("plan.preview", { steps: plan.steps, rules }).value;
  const flight = preview?.shots[index];
  /** A path that has reached a slot or left the field cannot go on. */
  const finished = path !== "" && flight !== undefined && flight.outcome !== "spent";

  const order = (next: string[], selected: number) => {
    setPicked(selected);
    onChange({ steps: next.join(",") });
  };
  const draw = (shot: string) => order(shots.with(index, shot), index);
  const add = (shot: string) => order([...shots, shot], shots.length);
  function aim(to: Point) {
    const launcher = preview?.slots[0].findIndex(({ x, y }) => x === to.x && y === to.y) ?? -1;
    if (launcher >= 0) return draw(`${launcher}:0`);
    const passed = flight?.route.findIndex(({ x, y }) => x === to.x && y === to.y) ?? -1;
    if (passed > 0) return draw(`${slot}:${path.slice(0, passed)}`);
    engine.call("plan.extend", { shot: `${slot}:${finished ? "" : path}`, to, rules }).then(draw, notices.complain);
  }

  return (
    <>
      <h2>
        Draw shot {index + 1} <small>Click the tiles that it should fly through, up to an orange slot.</small>
      </h2>
      <div class="plan-drawing">
        {preview && <DrawingBoard preview={preview} selected={index} onTile={aim} />}
        <div class="plan-pad">
          <span class="muted" aria-hidden="true">
            From slot
          </span>
          <Segmented
            label="From slot"
            value={slot}
            options={slots.map((n) => [n, n] as const)}
            onChange={(next) => draw(`${next}:${path}`)}
          />
          <div class="plan-directions">
            {directions.map((name, digit) => (
              <IconButton
                key={name}
                kind="plain"
                icon={ArrowUp}
                label={`Fly ${name}`}
                keys={`direction ${digit}`}
                style={{ gridArea: name, "--turned": `${45 * digit}deg` }}
                aria-disabled={finished}
                onClick={() => !finished && draw(`${slot}:${path}${digit}`)}
              />
            ))}
            <IconButton icon={Delete} label="Take back a move" onClick={() => draw(`${slot}:${path.slice(0, -1)}`)} />
          </div>
          <Button icon={Eraser} onClick={() => draw(`${slot}:`)}>
            Clear
          </Button>
        </div>
      </div>
      <ol class="bench-list plan-shots" aria-label="Shots">
        {shots.map((_, row) => (
          <li key={row}>
            <button type="button" class="bench-entry" aria-current={row === index} onClick={() => setPicked(row)}>
              <Shot number={row + 1} flight={preview?.shots[row]} />
            </button>
            <IconButton
              icon={ArrowUp}
              label={`Make shot ${row + 1} earlier`}
              disabled={row === 0}
              onClick={() => order(movedEarlier(shots, row), row - 1)}
            />
            <IconButton
              icon={X}
              label={`Remove shot ${row + 1}`}
              disabled={shots.length === 1}
              onClick={() => order(shots.toSpliced(row, 1), row)}
            />
          </li>
        ))}
      </ol>
      <div class="row">
        <Button icon={Plus} onClick={() => add(`${slots[(Number(slot) + 1) % slots.length]}:0`)}>
          Add a shot
        </Button>
        <Button icon={Pause} onClick={() => add(hold)}>
          Add a pause
        </Button>
        <span class="muted">After the last, the plan starts again.</span>
      </div>
      <p class="visually-hidden" role="status">
        {flight?.fate}
      </p>
    </>
  );
}

function Shot({ number, flight }: { number: number; flight?: ShotPreview }) {
  return (
    <>
      <strong>
        Shot {number} <span class="plan-arrows">{flight?.path}</span>
      </strong>{" "}
      <small data-outcome={flight?.outcome}>
        {flight && `${flight.outcome === "hold" ? "Turn" : "Fired on turn"} ${flight.fired}. ${flight.fate}`}
      </small>
    </>
  );
}
