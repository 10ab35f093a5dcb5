import { LayoutList } from "lucide-preact";
import { LeagueTable } from "../../../results/LeagueTable";
import { Button } from "../../../ui/Button";
import { Name } from "../../../ui/Name";
import { ProjectorPanel } from "../console/ProjectorPanel";
import { SavedShows } from "../console/ShowsTab";
import { useStation } from "../console/station";
import { type HostedProps, HostWarnings, OrganiseLink } from "./HostedParts";
import "../../../results/results.css";

/** The console of a hosted league, which has nothing to run but the projector. */
export function LadderConsole({ contest }: HostedProps) {
  const station = useStation();
  const state = contest.state.value;
  const { table, satOut } = state.standings;
  return (
    <div class="console">
      <div class="console-head">
        <h1>
          <Name>{state.title}</Name>
        </h1>
        <OrganiseLink contest={contest} />
        <Button icon={LayoutList} onClick={() => station.showAllEvents()}>
          All events
        </Button>
        <HostWarnings contest={contest} />
      </div>
      <div class="console-main stack">
        <SavedShows />
        <section class="panel stack">
          <h2>The ladder</h2>
          <p class="muted">
            The projector shows how to join until two have handed in, and then the ladder as it moves.
          </p>
          {table.length + satOut.length > 0 && <LeagueTable standings={state.standings} measure={state} />}
        </section>
      </div>
      <ProjectorPanel withTransport />
    </div>
  );
}
