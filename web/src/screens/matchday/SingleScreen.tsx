import { signal } from "@preact/signals";
import { Minimize } from "lucide-preact";
import { IconButton } from "../../ui/Button";
import { setFullScreen, useWakeLock } from "../projector/awake";
import { Broadcast } from "../projector/Broadcast";
import { teams } from "../projector/board";
import { cue, mirrored, playing, session } from "./air";
import { Controls, phaseOf, useOnwardFocus } from "./Controls";
import { PickButton } from "./PickButton";
import { SceneButtons } from "./ProjectorPanel";
import { Transport } from "./Transport";

/** After a reload a mirrored screen goes straight back to the show. */
export const singleScreen = signal(mirrored.peek());

export function showOnThisScreen(): void {
  singleScreen.value = true;
  setFullScreen(true);
}

function leave(): void {
  singleScreen.value = false;
  setFullScreen(false);
}

/** The projector's show, with the organiser's buttons along its foot. */
export function SingleScreen() {
  useWakeLock();
  const day = session.value;
  const phase = day && phaseOf(day.view.value);
  const area = useOnwardFocus(`${phase} ${day?.view.value.steps}`);
  const trouble = day?.stuck.value ?? (day?.unsaved.value && "The event is not being saved.");
  return (
    <div class="single-screen night">
      <Broadcast cue={cue.value} tape={playing.value?.tape} />
      <section ref={area} class="single-bar" data-phase={phase} aria-label="Desk">
        {day && phase === "picking" && teams.map((team) => <PickButton key={team} day={day} team={team} />)}
        {day ? <Controls day={day} /> : <Transport />}
        <p class="problem grow" role="alert">
          {trouble}
        </p>
        <SceneButtons />
        <IconButton icon={Minimize} label="Back to the console" onClick={leave} />
      </section>
    </div>
  );
}
