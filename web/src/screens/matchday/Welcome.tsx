import { signal } from "@preact/signals";
import { Clapperboard, FolderOpen, Plus, Trash2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { navigate } from "../../app/router";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/fields";
import { attempt, ConfirmButton, timeInWords } from "./common";
import { importEvent } from "./files";
import { receipts } from "./Intake";
import { ProjectorPanel } from "./ProjectorPanel";
import { ShowsTab } from "./ShowsTab";
import { Session } from "./session";
import { switchTo } from "./station";
import { discard, type Label, storedEvents } from "./storage";

const opening = signal(false);

export function openEvent(open: () => Promise<Session>): void {
  if (opening.peek()) return;
  opening.value = true;
  attempt(async () => {
    try {
      switchTo(await open());
      receipts.value = [];
      navigate("#/matchday");
      // Asks the browser not to clear the event away when its disk runs low.
      void navigator.storage?.persist?.().catch(() => false);
    } finally {
      opening.value = false;
    }
  });
}

export function Welcome() {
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
            <Button
              kind="primary"
              icon={Plus}
              onClick={() => openEvent(() => Session.create("event.resume", { lines: [] }))}
            >
              New event
            </Button>
          </section>
          <section class="panel stack">
            <h2>First time?</h2>
            <p class="muted">Try the whole day with four demo schools. It leaves your other events alone.</p>
            <Button icon={Clapperboard} onClick={() => openEvent(() => Session.create("event.rehearse", null))}>
              Start a rehearsal
            </Button>
          </section>
          <section class="panel stack">
            <h2>From another laptop</h2>
            <p class="muted">Carry on from an exported event, exactly where it was.</p>
            <FileButton
              icon={FolderOpen}
              accept=".json"
              onFiles={([file]) => file && openEvent(() => importEvent(file))}
            >
              Open an event file
            </FileButton>
          </section>
        </div>
        {opening.value && <progress aria-label="Opening the event" />}
        <StoredEvents />
        <ShowsTab />
      </div>
      <ProjectorPanel withTransport />
    </div>
  );
}

function StoredEvents() {
  const [labels, setLabels] = useState<Label[]>([]);
  useEffect(() => void storedEvents().then(setLabels, () => undefined), []);
  const remove = async (id: string) => {
    await discard(id);
    setLabels(await storedEvents());
  };
  if (labels.length === 0) return null;
  return (
    <section class="panel stack">
      <h2>Saved in this browser</h2>
      <ul class="rows">
        {labels.map((label) => (
          <li key={label.id}>
            <p class="grow">
              <strong>{label.title}</strong>{" "}
              <span class="muted">{[label.progress, timeInWords(label.savedAt)].filter(Boolean).join(" · ")}</span>
            </p>
            <Button aria-label={`Resume ${label.title}`} onClick={() => openEvent(() => Session.resume(label))}>
              Resume
            </Button>
            <ConfirmButton
              icon={Trash2}
              label="Delete"
              question="Delete this event?"
              yes="Delete event"
              onConfirm={() => remove(label.id)}
            >
              <p>
                <strong>{label.title}</strong> goes from this browser for good, with its submissions and results. A file
                that you exported is not affected.
              </p>
            </ConfirmButton>
          </li>
        ))}
      </ul>
    </section>
  );
}
