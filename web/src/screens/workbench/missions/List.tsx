import { FolderOpen, Trash2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { gameOf } from "../../../games/games";
import { IconButton } from "../../../ui/Button";
import { FileButton } from "../../../ui/fields";
import { isolated, Name } from "../../../ui/Name";
import { importFiles } from "../bots/importing";
import type { Mission } from "../methods";
import { useWorkbench } from "../state/workbench";
import { Scrolling } from "../understand/Scrolling";
import { Stars } from "./Stars";

export default function List() {
  const workbench = useWorkbench();
  const { missions, bench, library, opening, shell, trials } = workbench;
  const { complain, notify } = shell.notices;
  const game = bench.game.value;
  const [loaded, setLoaded] = useState<Mission[]>([]);
  useEffect(() => void missions.loadCourse().catch(complain), []);
  useEffect(() => void missions.loaded(game).then(setLoaded), [game, library.attempts.value.length]);
  const course = missions.courseOf(game);
  const next = course.find((mission) => missions.starsOf(mission) === 0);
  const total = (count: (mission: Mission) => number) => course.reduce((sum, mission) => sum + count(mission), 0);
  async function remove({ id, title }: Mission) {
    const attempt = library.attemptAt(id)?.id ?? "";
    if (missions.current.peek()?.id === id) await opening.openLatest(game);
    trials.view.value = "missions";
    library.delete(attempt);
    notify(`Removed ${isolated(title)}, with your code for it.`, {
      label: "Undo",
      run: () => library.restore(attempt),
    });
  }
  return (
    <Scrolling label="Missions" class="panel mission-page">
      <header>
        <h2>{gameOf(game).title} missions</h2>
        <p class="muted">
          Each teaches one idea of the game and one of Java. You have {total((mission) => missions.starsOf(mission))} of{" "}
          {total(({ stars }) => stars.length)} stars.
        </p>
      </header>
      <ol class="bench-list mission-list">
        {course.map((mission, index) => (
          <li key={mission.id}>
            <Entry mission={mission} number={index + 1} isNext={mission === next} />
          </li>
        ))}
      </ol>
      {loaded.length > 0 && (
        <>
          <h3>From a file or a link</h3>
          <ul class="bench-list mission-list">
            {loaded.map((mission) => (
              <li key={mission.id}>
                <Entry mission={mission} />
                <IconButton
                  icon={Trash2}
                  label={`Remove ${isolated(mission.title)}`}
                  onClick={() => remove(mission).catch(complain)}
                />
              </li>
            ))}
          </ul>
        </>
      )}
      <footer class="mission-actions">
        <FileButton kind="quiet" icon={FolderOpen} accept=".toml" onFiles={(files) => importFiles(workbench, files)}>
          Load a mission
        </FileButton>
      </footer>
    </Scrolling>
  );
}

function Entry({ mission, number, isNext }: { mission: Mission; number?: number; isNext?: boolean }) {
  const { missions } = useWorkbench();
  return (
    <button
      type="button"
      class="bench-entry"
      aria-current={mission.id === missions.current.value?.id}
      onClick={() => missions.open(mission)}
    >
      <span class="bench-number" aria-hidden="true">
        {number}
      </span>
      <span>
        <strong>
          <Name>{mission.title}</Name>
        </strong>{" "}
        {isNext && <span class="mission-next">Next</span>} <small>{mission.teaches}</small>
      </span>
      <Stars earned={missions.starsOf(mission)} of={mission.stars.length} />
    </button>
  );
}
