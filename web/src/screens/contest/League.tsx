import { CodeXml, Download } from "lucide-preact";
import { useState } from "preact/hooks";
import type { ContestEntrantView, ContestNamed, HostState } from "../../engine/service.gen";
import { EntrantReport, type Wanted } from "../../results/EntrantReport";
import { LeagueTable, meanInWords } from "../../results/LeagueTable";
import { IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { download } from "../../ui/files";
import { isolated, Name } from "../../ui/Name";
import { countOf, timeInWords } from "../../ui/words";
import { useFetched } from "./fetched";
import { HandIn } from "./HandIn";
import { OnAir } from "./OnAir";
import { Own } from "./Own";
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
                {me.entrant.handIns.length > 0 && <HandIns own={me.entrant} />}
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

function HandIns({ own }: { own: ContestEntrantView }) {
  const visit = useVisit();
  const save = (number: number) =>
    visit.shell.notices.attempt(async () => {
      const place = { code: visit.code, id: own.id, number };
      const file = await visit.entrant.client.download("GET /api/contests/{code}/entrants/{id}/entry", place);
      download(file.name, file);
    });
  return (
    <details>
      <summary>Your versions</summary>
      <ul class="hosted-list" aria-label="Your versions">
        {own.handIns.toReversed().map(({ number, version, file, at, fingerprint, hasSource }) => {
          const called = version > 0 ? `version ${version}` : `the broken hand-in of ${timeInWords(at)}`;
          const open = () => visit.shell.address.navigate(visit.inWorkbench({ handIn: String(number) }));
          return (
            <li key={number}>
              <div>
                {version > 0 ? <strong>Version {version}</strong> : <strong class="problem">Cannot play</strong>}{" "}
                <Name>{file}</Name>
                <p class="muted">
                  {timeInWords(at)} {version > 0 && <code title={fingerprint}>{fingerprint.slice(0, 8)}</code>}
                </p>
              </div>
              {hasSource && <IconButton icon={CodeXml} label={`Open ${called} in the workbench`} onClick={open} />}
              {hasSource && <IconButton icon={Download} label={`Download ${called}`} onClick={() => save(number)} />}
            </li>
          );
        })}
      </ul>
    </details>
  );
}
