import { Maximize, MonitorUp } from "lucide-preact";
import { Broadcast } from "../../../broadcast/Broadcast";
import { Button } from "../../../ui/Button";
import { Segmented } from "../../../ui/fields";
import { AddressChoice } from "../hosted/HostedParts";
import type { Scene } from "./bookmark";
import { useStation } from "./station";
import { Transport } from "./Transport";

const screens = [
  ["two", "Second screen"],
  ["one", "One mirrored screen"],
] as const;

const statuses = {
  on: ["Projector is on", "chip chip-good"],
  hidden: ["Projector is minimised or covered", "chip chip-bad"],
  none: ["No projector", "chip"],
} as const;

/** With no opener the window gets a process of its own, so a busy console cannot make it stutter. */
function openProjector(): void {
  open(new URL("#/projector", location.href), "_blank", "noopener,popup,width=1024,height=640");
}

export function ProjectorPanel({ withTransport }: { withTransport: boolean }) {
  const station = useStation();
  const { air, hall } = station;
  const { mirrored } = air;
  const [status, statusClass] = statuses[hall.projector.value];
  return (
    <section class="panel stack projector-panel" aria-label="Projector">
      <div class="desk-head">
        <h2>What the hall sees</h2>
        {!mirrored.value && <span class={statusClass}>{status}</span>}
      </div>
      <div class="monitor" aria-hidden="true" inert>
        <Broadcast monitor cue={air.cue.value} tape={air.tape.value} witness={hall.witness} />
      </div>
      {withTransport && <Transport />}
      <SceneButtons />
      {air.contest.value && <AddressChoice contest={air.contest.value} />}
      <Segmented
        label="Screens"
        value={mirrored.value ? "one" : "two"}
        options={screens}
        onChange={(choice) => {
          mirrored.value = choice === "one";
        }}
      />
      {mirrored.value ? (
        <>
          <Button icon={Maximize} onClick={() => station.showOnThisScreen(true)}>
            Show full screen
          </Button>
          <p class="muted">The hall sees this laptop's screen, so picks are keyed in masked.</p>
        </>
      ) : (
        hall.projector.value === "none" && (
          <>
            <Button icon={MonitorUp} onClick={openProjector}>
              Open the projector
            </Button>
            <p class="muted">Drag its window to the projector, then double-click it for full screen.</p>
          </>
        )
      )}
    </section>
  );
}

/** A fight cannot be cut away from, only paused or undone. */
export function SceneButtons() {
  const { air, director, attempt } = useStation();
  const stage = air.session.value?.view.value.stage;
  const hosted = air.contest.value?.state.value;
  const choices: [Scene, string][] = hosted ? [["join", "QR code"]] : [];
  choices.push(hosted && !stage ? ["standings", "Ladder"] : ["title", "Title"]);
  if (stage && stage !== "setup")
    choices.push(["standings", "Standings"], ["next", stage === "over" ? "Podium" : "Next fight"]);
  if (hosted?.predictions?.best.length) choices.push(["predictors", "Predictors"]);
  choices.push(["break", "Break"]);
  const onAir = air.playing.value ? undefined : air.scene.value;
  return (
    <fieldset class="scene-buttons" disabled={air.fighting.value}>
      <legend class="visually-hidden">Put on the projector</legend>
      {choices.map(([choice, label]) => (
        <Button
          key={choice}
          aria-pressed={choice === onAir}
          onClick={() => (choice === "break" ? attempt(() => director.takeBreak()) : air.cutTo(choice))}
        >
          {label}
        </Button>
      ))}
    </fieldset>
  );
}
