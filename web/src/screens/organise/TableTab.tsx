import { Pause, Play, Send, Users } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import type { ContestStandings } from "../../engine/service.gen";
import { LeagueTable } from "../../results/LeagueTable";
import { winnersOf } from "../../results/Ranking";
import { addressOf } from "../../shell/address";
import { Button } from "../../ui/Button";
import { EmptyState } from "../../ui/EmptyState";
import { isolated, Name } from "../../ui/Name";
import { countOf } from "../../ui/words";
import { type Candidate, HighlightsButton } from "../../viewer/Highlights";
import type { OpenContest } from "./contest";
import { Ending } from "./Ending";
import { LocalLeague } from "./local";
import type { ContestProps } from "./parts";
import { Report } from "./Report";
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
  // The view's faults are those of the latest table, not of a frozen or a kept one.
  const isLatest = view.frozen ? which < 0 : which <= 0;
  const faulty = isLatest ? view.entrants.filter(({ faultsAgainst }) => faultsAgainst > 0).map(({ id }) => id) : [];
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
          <LeagueTable standings={standings} measure={view} chosen={chosen} faulty={faulty} onChoose={choose} />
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
