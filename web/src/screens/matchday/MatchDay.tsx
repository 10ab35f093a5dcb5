import { AppWindow, CircleCheck, Download, LayoutList } from "lucide-preact";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { ConfirmButton } from "../../shell/ConfirmButton";
import { useShell } from "../../shell/shell";
import { Button } from "../../ui/Button";
import { EmptyState } from "../../ui/EmptyState";
import { useFileDrop } from "../../ui/files";
import { Name } from "../../ui/Name";
import { Alarm } from "../../ui/Warning";
import type { DayProps } from "./common";
import { FightsTab } from "./console/FightsTab";
import { LogTab } from "./console/LogTab";
import { ProjectorPanel } from "./console/ProjectorPanel";
import { ResultsTab } from "./console/ResultsTab";
import { SetupTab } from "./console/SetupTab";
import { ShowsTab } from "./console/ShowsTab";
import { SingleScreen } from "./console/SingleScreen";
import { useStation } from "./console/station";
import { Welcome } from "./console/Welcome";
import { exportEvent, importEvent, isEventFile } from "./event/files";
import { HostWarnings, OrganiseLink } from "./hosted/HostedParts";
import { LadderConsole } from "./hosted/LadderConsole";
import { Inbox } from "./intake/inbox";
import { parcelsOfDrop } from "./intake/parcels";
import { SubmissionsTab } from "./intake/SubmissionsTab";
import "./matchday.css";
import "./intake/intake.css";
import "./console/desk.css";
import "./media.css";

export default function MatchDay() {
  const station = useStation();
  const [role, day, { params }] = [station.role.value, station.air.session.value, useShell().address.route.value];
  useEffect(() => {
    if (station.role.peek() === "none") void station.takeOver();
    station.hall.onScreen = true;
    return () => {
      station.hall.onScreen = false;
    };
  }, [station]);
  useEffect(() => void (role === "console" && station.follow(params)), [station, role, params]);
  useDrops();
  if (role === "replaced") return <Replaced />;
  if (role !== "console") {
    return (
      <div class="loading">
        <h1>Opening match day</h1>
        <progress aria-label="Opening" />
      </div>
    );
  }
  if (station.singleScreen.value) return <SingleScreen />;
  if (day) return <Console key={day.keeper.id} day={day} />;
  const contest = station.air.contest.value;
  return contest ? <LadderConsole contest={contest} /> : <Welcome />;
}

function useDrops(): void {
  const [shell, station] = [useShell(), useStation()];
  useFileDrop((files, transfer) => {
    const [day, [first], { complain }] = [station.air.session.peek(), files, shell.notices];
    if (station.role.peek() !== "console" || !first) return;
    if (!day) {
      if (isEventFile(first)) void station.openEvent(() => importEvent(shell, first));
      else if (station.air.contest.peek()) complain("A league's entries are taken in under Entrants and invitations.");
      else complain("Start a new event first, then drop the schools' submissions on it.");
    } else if (isEventFile(first)) {
      complain("To open another event, choose All events first.");
    } else {
      // A field reports when it is left, and a drop does not leave it.
      if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
      shell.address.navigate("#/matchday?tab=submissions");
      void station.attempt(() => shell.get(Inbox).takeIn(day, parcelsOfDrop(files, transfer)));
    }
  });
}

function Replaced() {
  const station = useStation();
  return (
    <>
      <h1 class="visually-hidden">Match day</h1>
      <EmptyState icon={AppWindow} title="The console has moved to another tab">
        <p>Only one tab runs the day, so that two can never disagree. Nothing is lost.</p>
        <Button kind="primary" onClick={() => station.takeOver()}>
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
  const { setup, stage, schools } = day.view.value;
  const wanted = useShell().address.route.value.params.tab ?? (stage === "setup" ? "setup" : "fights");
  const tab = tabs.find(({ id }) => id === wanted) ?? tabs[0];
  const undecided = schools.some(({ submissions }) => submissions.some(({ state }) => state === "undecided"));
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
  const station = useStation();
  const { air, attempt } = station;
  const [unsaved, contest] = [day.keeper.unsaved.value, air.contest.value];
  const leave = () => station.showAllEvents();
  return (
    <div class="console-head">
      <h1>
        <Name>{title}</Name>
      </h1>
      {!unsaved && (
        <span class="saved">
          <CircleCheck size={16} aria-hidden="true" /> Every step is saved{contest && " on the host"}
        </span>
      )}
      {contest && <OrganiseLink contest={contest} />}
      <Button icon={Download} onClick={() => attempt(() => exportEvent(day))}>
        Export event
      </Button>
      {unsaved ? (
        <ConfirmButton icon={LayoutList} label="All events" question="Leave unsaved?" yes="Leave" onConfirm={leave}>
          <p>The latest steps are not saved. Unless you have exported the event, they will be lost.</p>
        </ConfirmButton>
      ) : (
        <Button icon={LayoutList} disabled={air.fighting.value} onClick={leave}>
          All events
        </Button>
      )}
      {contest && <HostWarnings contest={contest} />}
      {unsaved && (
        <Alarm onRetry={() => attempt(() => day.refresh())}>
          <strong>The event is not being saved.</strong> {unsaved} The day can go on in this tab: keep it open, and
          export the event after each game.
        </Alarm>
      )}
    </div>
  );
}
