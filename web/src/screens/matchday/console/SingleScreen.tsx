import { Minimize } from "lucide-preact";
import { useWakeLock } from "../../../broadcast/awake";
import { Broadcast } from "../../../broadcast/Broadcast";
import { teams } from "../../../broadcast/board";
import { IconButton } from "../../../ui/Button";
import { Controls, useOnwardFocus } from "./Controls";
import { PickButton } from "./PickButton";
import { SceneButtons } from "./ProjectorPanel";
import { useStation } from "./station";
import { Transport } from "./Transport";
import { Working } from "./Working";

/** The projector's show, with the organiser's buttons along its foot. */
export function SingleScreen() {
  useWakeLock();
  const station = useStation();
  const { air, director, hall } = station;
  const day = air.session.value;
  const phase = day && director.phaseOf(day.view.value);
  const area = useOnwardFocus(`${phase} ${day?.view.value.steps}`);
  const trouble =
    air.contest.value?.trouble.value ??
    day?.stuck.value ??
    (day?.keeper.unsaved.value && "The event is not being saved.");
  return (
    <div class="single-screen night">
      <Broadcast cue={air.cue.value} tape={air.tape.value} witness={hall.witness} />
      <section ref={area} class="single-bar" data-phase={phase} aria-label="Desk">
        {day && phase === "picking" && teams.map((team) => <PickButton key={team} day={day} team={team} />)}
        {day ? <Controls day={day} /> : <Transport />}
        {day && <Working day={day} />}
        <p class="problem grow" role="alert">
          {trouble}
        </p>
        <SceneButtons />
        <IconButton icon={Minimize} label="Back to the console" onClick={() => station.showOnThisScreen(false)} />
      </section>
    </div>
  );
}
