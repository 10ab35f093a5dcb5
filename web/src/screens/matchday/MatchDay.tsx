import { AppWindow, CircleCheck, Download, LayoutList, TriangleAlert } from "lucide-preact";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { navigate, route } from "../../app/router";
import { Button } from "../../ui/Button";
import { EmptyState } from "../../ui/EmptyState";
import { useFileDrop } from "../../ui/files";
import { complain } from "../../ui/notices";
import { playing, session } from "./air";
import { hasUndecided } from "./api";
import { attempt, ConfirmButton, type DayProps } from "./common";
import { FightsTab } from "./FightsTab";
import { exportEvent, importEvent, isEventFile, parcelsOfDrop } from "./files";
import { takeIn } from "./Intake";
import { LogTab } from "./LogTab";
import { ProjectorPanel } from "./ProjectorPanel";
import { ResultsTab } from "./ResultsTab";
import { SetupTab } from "./SetupTab";
import { ShowsTab } from "./ShowsTab";
import { SingleScreen, singleScreen } from "./SingleScreen";
import { SubmissionsTab } from "./SubmissionsTab";
import { pauseWithoutProjector, role, switchTo, takeOver } from "./station";
import { openEvent, Welcome } from "./Welcome";
import "./matchday.css";
import "./intake.css";
import "./desk.css";
import "./media.css";

export default function MatchDay() {
  useEffect(() => {
    if (role.peek() === "none") void takeOver();
    return pauseWithoutProjector;
  }, []);
  useFileDrop(onDrop);
  const day = session.value;
  if (role.value === "replaced") return <Replaced />;
  if (role.value !== "console") {
    return (
      <div class="loading">
        <h1>Opening match day</h1>
        <progress aria-label="Opening" />
      </div>
    );
  }
  if (singleScreen.value) return <SingleScreen />;
  return day ? <Console key={day.label.id} day={day} /> : <Welcome />;
}

function onDrop(files: File[], transfer: DataTransfer): void {
  const [day, [first]] = [session.peek(), files];
  if (role.peek() !== "console" || !first) return;
  if (!day) {
    if (isEventFile(first)) openEvent(() => importEvent(first));
    else complain("Start a new event first, then drop the schools' submissions on it.");
  } else if (isEventFile(first)) {
    complain("To open another event, choose All events first.");
  } else {
    // A field reports when it is left, and a drop does not leave it.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    navigate("#/matchday?tab=submissions");
    void takeIn(day, parcelsOfDrop(files, transfer));
  }
}

function Replaced() {
  return (
    <>
      <h1 class="visually-hidden">Match day</h1>
      <EmptyState icon={AppWindow} title="The console has moved to another tab">
        <p>Only one tab runs the day, so that two can never disagree. Nothing is lost.</p>
        <Button kind="primary" onClick={takeOver}>
          Use this tab instead
        </Button>
      </EmptyState>
    </>
  );
}

const tabs: { id: string; label: string; Body: ComponentType<DayProps> }[] = [
  { id: "setup", label: "Set up", Body: SetupTab },
  { id: "submissions", label: "Submissions", Body: SubmissionsTab },
  { id: "fights", label: "Fights", Body: FightsTab },
  { id: "results", label: "Results", Body: ResultsTab },
  { id: "shows", label: "Other shows", Body: ShowsTab },
  { id: "log", label: "Log", Body: LogTab },
];

function Console({ day }: DayProps) {
  const { setup, stage } = day.view.value;
  const wanted = route.value.params.tab ?? (stage === "setup" ? "setup" : "fights");
  const tab = tabs.find(({ id }) => id === wanted) ?? tabs[0];
  const undecided = hasUndecided(day.view.value);
  return (
    <div class="console">
      <Heading day={day} title={setup.title} />
      <nav class="console-tabs" aria-label="Match day">
        {tabs.map(({ id, label }) => (
          <a key={id} href={`#/matchday?tab=${id}`} aria-current={id === tab?.id ? "page" : undefined}>
            {label}
            {id === "submissions" && undecided && <span class="chip chip-bad">late</span>}
          </a>
        ))}
      </nav>
      <div class="console-main stack">{tab && <tab.Body day={day} />}</div>
      <ProjectorPanel withTransport={tab?.id !== "fights"} />
    </div>
  );
}

function Heading({ day, title }: DayProps & { title: string }) {
  const unsaved = day.unsaved.value;
  const leave = () => switchTo(undefined);
  return (
    <div class="console-head">
      <h1>{title}</h1>
      {!unsaved && (
        <span class="saved">
          <CircleCheck size={16} aria-hidden="true" /> Every step is saved
        </span>
      )}
      <Button icon={Download} onClick={() => attempt(() => exportEvent(day))}>
        Export event
      </Button>
      {unsaved ? (
        <ConfirmButton icon={LayoutList} label="All events" question="Leave unsaved?" yes="Leave" onConfirm={leave}>
          <p>The latest steps are not saved. Unless you have exported the event, they will be lost.</p>
        </ConfirmButton>
      ) : (
        <Button icon={LayoutList} disabled={playing.value?.kind === "fight"} onClick={leave}>
          All events
        </Button>
      )}
      {unsaved && (
        <div class="callout callout-bad" role="alert">
          <TriangleAlert size={20} aria-hidden="true" />
          <p>
            <strong>The event is not being saved.</strong> {unsaved} The day can go on in this tab: keep it open, and
            export the event after each game.
          </p>
          <Button onClick={() => attempt(() => day.saveAgain())}>Try again</Button>
        </div>
      )}
    </div>
  );
}
