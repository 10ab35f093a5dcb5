import { Flag, X } from "lucide-preact";
import { Button, IconButton } from "../../../ui/Button";
import { Name } from "../../../ui/Name";
import type { Mission } from "../methods";
import { useWorkbench } from "../state/workbench";
import { Inline } from "./Prose";
import { Stars } from "./Stars";
import "./missions.css";

/** Above the editor, for as long as a mission is on the bench. */
export function Goal({ mission }: { mission: Mission }) {
  const { missions, opening, shell } = useWorkbench();
  const course = missions.courseOf(mission.game);
  const number = course.indexOf(mission) + 1;
  return (
    <section class="mission-goal" aria-label="Mission">
      <div>
        <h2>
          <span class="muted">{number > 0 ? `Mission ${number} of ${course.length}` : "Mission"}</span>{" "}
          <Name>{mission.title}</Name>
        </h2>
        <Stars earned={missions.starsOf(mission)} of={mission.stars.length} />
        <IconButton
          icon={X}
          label="Leave the mission"
          onClick={() => opening.openLatest(mission.game).catch(shell.notices.complain)}
        />
      </div>
      <p dir="auto">
        <Inline text={mission.goal} />
      </p>
    </section>
  );
}

/** For someone on their first bot who has not seen a mission. */
export function Invitation() {
  const { missions, library, bench, shell } = useWorkbench();
  const isNew = library.bots.value.length <= 1 && library.attempts.value.length === 0;
  if (!isNew || missions.invitationDeclined.value || bench.opened.value.fromLink) return null;
  return (
    <p class="bench-banner mission-invitation">
      <Flag size={18} aria-hidden="true" />
      <span>Learn the game and Java, step by step.</span>
      <Button onClick={() => missions.openNext(bench.game.peek()).catch(shell.notices.complain)}>
        Start mission 1
      </Button>
      <IconButton icon={X} label="Not now" onClick={() => (missions.invitationDeclined.value = true)} />
    </p>
  );
}
