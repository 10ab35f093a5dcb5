import { Clapperboard, FolderOpen, LayoutList, Plus } from "lucide-preact";
import { StoredEvents } from "../../../saved/events";
import { useShell } from "../../../shell/shell";
import { Button } from "../../../ui/Button";
import { FileButton } from "../../../ui/fields";
import { isolated } from "../../../ui/Name";
import { importEvent } from "../event/files";
import { ProjectorPanel } from "./ProjectorPanel";
import { SavedList } from "./SavedList";
import { ShowsTab } from "./ShowsTab";
import { useStation } from "./station";

/** The console with no event open. Whoever came for a league's show is spared the tournaments. */
export function Welcome() {
  return useShell().address.route.value.params.tab === "shows" ? <Shows /> : <Events />;
}

function Shows() {
  const station = useStation();
  return (
    <div class="console">
      <div class="console-head">
        <h1>Shows</h1>
        <p class="muted">Open the projector, and play a league's show on it.</p>
        <Button icon={LayoutList} onClick={() => station.showAllEvents()}>
          All events
        </Button>
      </div>
      <div class="console-main stack">
        <ShowsTab />
      </div>
      <ProjectorPanel withTransport />
    </div>
  );
}

function Events() {
  const [shell, station] = [useShell(), useStation()];
  const opening = station.openingEvent;
  return (
    <div class="console">
      <div class="console-head">
        <h1>Match day</h1>
        <p class="muted">Run a Digiwar tournament for a full hall, from one laptop and with no internet.</p>
      </div>
      <div class="console-main stack">
        <div class="ways-in" inert={opening.value}>
          <section class="panel stack">
            <h2>The real thing</h2>
            <p class="muted">Take in the schools' archives, then run the fights on the projector.</p>
            <Button kind="primary" icon={Plus} onClick={() => station.openEvent(() => station.create(false))}>
              New event
            </Button>
          </section>
          <section class="panel stack">
            <h2>First time?</h2>
            <p class="muted">Try the whole day with four demo schools. It leaves your other events alone.</p>
            <Button icon={Clapperboard} onClick={() => station.openEvent(() => station.create(true))}>
              Start a rehearsal
            </Button>
          </section>
          <section class="panel stack">
            <h2>From another laptop</h2>
            <p class="muted">Carry on from an exported event, exactly where it was.</p>
            <FileButton
              icon={FolderOpen}
              accept=".json"
              onFiles={([file]) => file && station.openEvent(() => importEvent(shell, file))}
            >
              Open an event file
            </FileButton>
          </section>
        </div>
        {opening.value && <progress aria-label="Opening the event" />}
        <SavedList
          heading="Saved in this browser"
          noun="event"
          loss="with its submissions and results. A file that you exported is not affected"
          store={shell.get(StoredEvents)}
          describe={(label) => label}
          actions={(label) => (
            <Button
              aria-label={`Resume ${isolated(label.title)}`}
              onClick={() => station.openEvent(() => station.resume(label))}
            >
              Resume
            </Button>
          )}
        />
        <ShowsTab />
      </div>
      <ProjectorPanel withTransport />
    </div>
  );
}
