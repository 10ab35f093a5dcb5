import { BookmarkPlus, ClipboardCopy, Flag, LockOpen, Pause, Play, Send, Users } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Cancelled } from "../../engine/engine";
import type { ContestMatchRef, ContestStandings } from "../../engine/service.gen";
import type { Match } from "../../engine/types";
import { EntrantReport } from "../../results/EntrantReport";
import { LeagueTable, meanInWords } from "../../results/LeagueTable";
import { winnersOf } from "../../results/Ranking";
import { addressOf } from "../../shell/address";
import { ConfirmButton } from "../../shell/ConfirmButton";
import { useShell } from "../../shell/shell";
import { Button } from "../../ui/Button";
import { copyText } from "../../ui/clipboard";
import { Dialog } from "../../ui/Dialog";
import { EmptyState } from "../../ui/EmptyState";
import { isolated, Name } from "../../ui/Name";
import { countOf } from "../../ui/words";
import { type Candidate, HighlightsButton } from "../../viewer/Highlights";
import { Screening } from "../../viewer/Screening";
import { AskName } from "./AskName";
import type { OpenContest } from "./contest";
import { Freeze } from "./Freeze";
import { LocalLeague } from "./local";
import { type ContestProps, useAsked } from "./parts";
import { useWhichTable } from "./WhichTable";

export function TableTab({ contest }: ContestProps) {
  const view = contest.view.value;
  const { which, standings, picker } = useWhichTable(contest);
  const [picked, setPicked] = useState<string>();
  const side = useRef<HTMLElement>(null);
  const { table, satOut, settled } = standings;
  const chosen = [...table, ...satOut].find(({ id }) => id === picked)?.id ?? (settled ? table[0]?.id : undefined);
  const choose = (id: string) => {
    setPicked(id);
    side.current?.scrollIntoView({ block: "nearest" });
  };
  const tab = (tab: string) => addressOf("/organise", { ...contest.place, tab });
  const toLookAt = view.entrants.filter(
    ({ problems, alike, example }) => problems.length > 0 || alike.length > 0 || example,
  ).length;
  if (table.length < 2 && view.kept.length === 0 && !view.frozen)
    return (
      <EmptyState icon={Users} title="No table yet">
        <p>A league needs two entries that can play.</p>
        <a class="button button-plain" href={tab("entries")}>
          See the entries
        </a>
      </EmptyState>
    );
  return (
    <>
      <section class={settled ? "panel competition-status competition-done" : "panel competition-status"}>
        {view.frozen && which === 0 ? (
          <div>
            <h2>The table is frozen</h2>
            <p class="muted" role="status">
              Everyone sees it as it is here.{" "}
              {view.waiting > 0
                ? `Behind it, ${countOf(view.waiting, "pairing")} still to play.`
                : "Behind it, every pairing has been played."}
            </p>
          </div>
        ) : settled ? (
          <h2 aria-live="polite">{headline(standings, view.closed && which <= 0)}</h2>
        ) : (
          <Playing contest={contest} standings={standings} />
        )}
        {settled && table.length > 1 && (
          <div class="row">
            <HighlightsButton noun="league" candidates={() => leadersMatches(contest, which, standings)} />
            <a class="button button-primary" href={tab("send")}>
              <Send size={18} aria-hidden="true" /> Send the results
            </a>
          </div>
        )}
      </section>
      <div class="table-and-report">
        <section class="panel stack" aria-label="The table">
          <div class="row spread table-tools">
            {picker ?? (
              <h2>
                <Name>{standings.label || "The table"}</Name>
              </h2>
            )}
            {which <= 0 && <Ending contest={contest} />}
          </div>
          <LeagueTable standings={standings} measure={view} chosen={chosen} onChoose={choose} />
          <p class="competition-note">
            Everyone meets everyone, {view.duels === 1 ? "once" : `${view.duels} times`} from each side.{" "}
            {standings.since && `Rises and falls are since ${isolated(standings.since)}. `}
            {toLookAt > 0 && which <= 0 && (
              <a href={tab("entries")}>
                {toLookAt === 1 ? "1 entry is" : `${toLookAt} entries are`} missing, broken or the same as another.
              </a>
            )}
          </p>
        </section>
        <section ref={side} class="panel stack report-panel" aria-label="Report">
          {chosen ? (
            <Report contest={contest} table={which} entrant={chosen} />
          ) : (
            <p class="muted">Choose a name for its report.</p>
          )}
        </section>
      </div>
    </>
  );
}

function headline({ table }: ContestStandings, final: boolean): string {
  const first = table.filter(({ place }) => place === 1).map(({ name }) => name);
  if (table.length < 2) return "No table yet";
  return first.length === 1 && !final ? `${isolated(first[0] ?? "")} leads` : winnersOf(first, "league");
}

/** The first match between each two of the leaders. */
function leadersMatches(contest: OpenContest, table: number, standings: ContestStandings): Candidate[] {
  const leaders = standings.table.slice(0, 7);
  return leaders.flatMap((lower, place) =>
    leaders.slice(0, place).map(
      (higher): Candidate =>
        async (engine) =>
          engine.call(
            "contest.record",
            await contest.ask("contest.match", { table, ids: [higher.id, lower.id], number: 0 }),
          ),
    ),
  );
}

function Playing({ contest, standings: { played, pairings } }: ContestProps & { standings: ContestStandings }) {
  const local = contest instanceof LocalLeague ? contest : undefined;
  const [halted, timeLeft] = [local?.halted.value, local?.timeLeft.value];
  return (
    <>
      <p>
        <strong>
          {played.toLocaleString("en")} of {countOf(pairings, "pairing")} played
        </strong>
        {halted ? `. ${halted}` : timeLeft && `, ${timeLeft}`}
      </p>
      <progress aria-label="Pairings played" value={played} max={pairings} />
      {local && (
        <Button icon={halted ? Play : Pause} onClick={() => (halted ? local.play() : local.pause())}>
          {halted ? "Play on" : "Pause"}
        </Button>
      )}
    </>
  );
}

function Ending({ contest }: ContestProps) {
  const { attempt } = useShell().notices;
  const { closed, waiting, standings } = contest.view.value;
  const [keeping, setKeeping] = useState(false);
  if (closed)
    return (
      <div class="row">
        <Freeze contest={contest} />
        <Button icon={LockOpen} onClick={() => attempt(() => contest.do("reopen", null))}>
          Reopen
        </Button>
      </div>
    );
  return (
    <div class="row">
      <Freeze contest={contest} />
      <Button icon={BookmarkPlus} disabled={waiting > 0} onClick={() => setKeeping(true)}>
        Keep this table
      </Button>
      <ConfirmButton
        icon={Flag}
        label="Play the final"
        question="Close the league?"
        yes="Close and play the final"
        onConfirm={() => contest.do("close", null)}
      >
        <p>
          No more entries are taken. Everyone meets everyone once more, on a seed that nobody has seen, so that fitting
          a bot to the earlier matches does not pay. The table so far is kept.
        </p>
      </ConfirmButton>
      {keeping && (
        <AskName
          title="Keep this table"
          label="Name"
          value={standings.label}
          yes="Keep"
          onName={(label) => contest.do("keep", { label })}
          onClose={() => setKeeping(false)}
        >
          <p class="muted">
            Rises and falls are told from the latest table that was kept. A new round keeps the last one by itself.
          </p>
        </AskName>
      )}
    </div>
  );
}

function Report({ contest, table, entrant }: ContestProps & { table: number; entrant: string }) {
  const { attempt, notify } = useShell().notices;
  const view = contest.view.value;
  const report = useAsked(contest, "contest.report", { table, entrant });
  const [watched, setWatched] = useState<Watched>();
  if (!report) return null;
  const copy = async () => {
    await copyText(report.letter);
    notify(`Copied the report for ${isolated(report.name)}, in words that can be forwarded.`);
  };
  return (
    <>
      <div class="row spread">
        <div>
          <h2>
            <Name>{report.name}</Name>
          </h2>
          {report.row && (
            <p class="muted">
              Place {report.row.place} · {view.measure} {meanInWords(report.row.mean, view)} · Version{" "}
              {report.row.version}
            </p>
          )}
        </div>
        <Button icon={ClipboardCopy} onClick={() => attempt(copy)}>
          Copy report
        </Button>
      </div>
      <EntrantReport
        report={report}
        measure={view}
        onWatch={({ opponent, number, turn }) =>
          setWatched({
            title: `${isolated(report.name)} v ${isolated(opponent.name)}`,
            match: { table, ids: [report.id, opponent.id], number },
            turn,
          })
        }
      />
      {watched && <MatchDialog contest={contest} watched={watched} onClose={() => setWatched(undefined)} />}
    </>
  );
}

interface Watched {
  title: string;
  match: ContestMatchRef;
  turn?: number;
}

/** The match is played again on an engine of its own, which closing stops. */
function MatchDialog({ contest, watched, onClose }: ContestProps & { watched: Watched; onClose: () => void }) {
  const shell = useShell();
  const [match, setMatch] = useState<Match>();
  useEffect(() => {
    const engine = shell.newEngine();
    let open = true;
    contest
      .ask("contest.match", watched.match)
      .then(async (job) => open && setMatch(await engine.call("contest.record", job)))
      .catch((cause: unknown) => {
        if (cause instanceof Cancelled) return;
        shell.notices.complain(cause);
        onClose();
      })
      .finally(() => engine.stop());
    return () => {
      open = false;
      engine.stop();
    };
  }, [watched]);
  return (
    <Dialog wide title={watched.title} onClose={onClose}>
      {match ? <Screening match={match} turn={watched.turn} /> : <p role="status">Playing the match again…</p>}
    </Dialog>
  );
}
