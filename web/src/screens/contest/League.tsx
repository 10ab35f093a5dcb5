import { useState } from "preact/hooks";
import type { ContestEntrantView, ContestNamed, HostState } from "../../engine/service.gen";
import { EntrantReport, type Wanted } from "../../results/EntrantReport";
import { LeagueTable, meanInWords } from "../../results/LeagueTable";
import { Dialog } from "../../ui/Dialog";
import { isolated } from "../../ui/Name";
import { countOf } from "../../ui/words";
import { useFetched } from "./fetched";
import { HandIn } from "./HandIn";
import { OnAir } from "./OnAir";
import { Own } from "./Own";
import { Versions } from "./Versions";
import { useVisit } from "./visit";

export function League({ state }: { state: HostState }) {
  const own = useVisit().entrant.me.value?.entrant;
  return (
    <>
      {state.air && <OnAir key={state.air.id} air={state.air} />}
      <div class="hosted-columns">
        <div class="hosted-column">
          <Own state={state}>
            {(me) => (
              <>
                <Standing state={state} own={me.entrant} />
                <HandIn state={state} me={me} />
                <Versions own={me.entrant} />
              </>
            )}
          </Own>
          {own && own.handIns.length > 0 && (
            <section class="panel stack hosted-later" aria-label="Your results">
              <h2>Your results</h2>
              <Report key={own.id} state={state} id={own.id} handIns={own.handIns.at(-1)?.number} />
            </section>
          )}
        </div>
        <div class="hosted-column">
          <Ladder state={state} />
        </div>
      </div>
    </>
  );
}

function Standing({ state, own }: { state: HostState; own: ContestEntrantView }) {
  const { table } = state.standings;
  const row = table.find(({ id }) => id === own.id);
  if (own.version === 0) return <p class="muted">You have joined. Nothing of yours plays yet.</p>;
  return (
    <p class="hosted-standing">
      {row && row.matches > 0 && (
        <>
          <b>
            Place {row.place} of {table.length}
          </b>{" "}
          {state.measure} {meanInWords(row.mean, state)} ·{" "}
        </>
      )}
      {row?.version === own.version
        ? `Version ${own.version} plays`
        : `Version ${own.version} is not in this table yet`}
    </p>
  );
}

function Ladder({ state }: { state: HostState }) {
  const own = useVisit().entrant.me.value?.entrant.id;
  const [opened, setOpened] = useState<string>();
  const { standings } = state;
  const everyone: ContestNamed[] = [...standings.table, ...standings.satOut];
  const other = everyone.find(({ id }) => id === opened);
  return (
    <section class="panel stack" aria-label="Ladder">
      <div class="row hosted-between">
        <h2>{state.closed && !state.frozen && standings.settled ? "Final table" : "Ladder"}</h2>
        {!standings.settled && !state.frozen && (
          <span class="muted">
            Playing: {standings.played} of {countOf(standings.pairings, "pairing")}
          </span>
        )}
      </div>
      {everyone.length === 0 ? (
        <p class="muted">Nobody has handed in yet.</p>
      ) : (
        <LeagueTable standings={standings} measure={state} chosen={own} onChoose={setOpened} />
      )}
      {other && (
        <Dialog title={isolated(other.name)} onClose={() => setOpened(undefined)}>
          <Report state={state} id={other.id} />
        </Dialog>
      )}
    </section>
  );
}

function Report({ state, id, handIns }: { state: HostState; id: string; handIns?: number }) {
  const visit = useVisit();
  const { value: report, problem } = useFetched(
    () => visit.entrant.client.call("GET /api/contests/{code}/entrants/{id}/report", { code: visit.code, id }),
    `${state.stamp} ${handIns}`,
  );
  if (!report) return problem ? <p class="problem">{problem}</p> : <progress aria-label="Loading the results" />;
  const watch = ({ opponent, number, turn }: Wanted) =>
    visit.watch({ match: `${id}-${opponent.id}`, number: String(number), ...(turn && { turn: String(turn) }) });
  // The verdict above has just said what is wrong.
  const told = handIns !== undefined && "problems" in (visit.entrant.verdict.value ?? {});
  return (
    <>
      <EntrantReport report={told ? { ...report, problems: [] } : report} measure={state} onWatch={watch} />
      {report.meetings.length === 0 && <p class="muted">No matches yet.</p>}
    </>
  );
}
