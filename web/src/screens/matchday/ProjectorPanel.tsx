import { Maximize, MonitorUp } from "lucide-preact";
import { Button } from "../../ui/Button";
import { Segmented } from "../../ui/fields";
import { Broadcast } from "../projector/Broadcast";
import { cue, mirrored, playing, scene, session } from "./air";
import type { Scene } from "./bookmark";
import { cutTo } from "./director";
import { showOnThisScreen } from "./SingleScreen";
import { projectorOpen } from "./station";
import { Transport } from "./Transport";

const screens = [
  ["two", "Second screen"],
  ["one", "One mirrored screen"],
] as const;

/** With no opener the window gets a process of its own, so a busy console cannot make it stutter. */
function openProjector(): void {
  open(new URL("#/projector", location.href), "_blank", "noopener,popup,width=1024,height=640");
}

export function ProjectorPanel({ withTransport }: { withTransport: boolean }) {
  const connected = projectorOpen.value;
  return (
    <section class="panel stack projector-panel" aria-label="Projector">
      <div class="desk-head">
        <h2>What the hall sees</h2>
        {!mirrored.value && (
          <span class={connected ? "chip chip-good" : "chip"}>{connected ? "Projector is on" : "No projector"}</span>
        )}
      </div>
      <div class="monitor" aria-hidden="true" inert>
        <Broadcast monitor cue={cue.value} tape={playing.value?.tape} />
      </div>
      {withTransport && <Transport />}
      <SceneButtons />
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
          <Button icon={Maximize} onClick={showOnThisScreen}>
            Show full screen
          </Button>
          <p class="muted">The hall sees this laptop's screen, so picks are keyed in masked.</p>
        </>
      ) : (
        !connected && (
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
  const stage = session.value?.view.value.stage;
  const choices: [Scene, string][] = [["title", "Title"]];
  if (stage && stage !== "setup")
    choices.push(["standings", "Standings"], ["next", stage === "over" ? "Podium" : "Next fight"]);
  choices.push(["break", "Break"]);
  const onAir = cue.value.scene === "match" || cue.value.scene === "table" ? undefined : scene.value;
  return (
    <fieldset class="scene-buttons" disabled={playing.value?.kind === "fight"}>
      <legend class="visually-hidden">Put on the projector</legend>
      {choices.map(([choice, label]) => (
        <Button key={choice} aria-pressed={choice === onAir} onClick={() => cutTo(choice)}>
          {label}
        </Button>
      ))}
    </fieldset>
  );
}
