import { Download, Printer, Trophy } from "lucide-preact";
import { noteOn } from "../../../broadcast/board";
import { Publish } from "../../../results/Publish";
import { Button } from "../../../ui/Button";
import { EmptyState } from "../../../ui/EmptyState";
import { Name } from "../../../ui/Name";
import { countOf, timeInWords } from "../../../ui/words";
import { type DayProps, usePapers } from "../common";
import { exportTable } from "../event/files";
import { Fixtures } from "./Fixtures";

/** More would not fit on one page under the standings. */
const mostGamesPrinted = 32;

export function ResultsTab({ day }: DayProps) {
  const papers = usePapers(day);
  const { board, setup, stage } = day.view.value;
  if (stage === "setup") {
    return (
      <EmptyState icon={Trophy} title="No results yet">
        <p>The standings appear here once the tournament has started.</p>
      </EmptyState>
    );
  }
  if (!papers) return <progress aria-label="Loading the results" />;
  const games = papers.fixtures.filter(({ done }) => done);
  const tables = { standings: papers.standingsCSV, games: papers.gamesCSV, fights: papers.fightsCSV };
  const tooMany = games.length > mostGamesPrinted;
  return (
    <>
      <div class="row no-print">
        <Button kind="primary" icon={Printer} onClick={() => print()}>
          Print
        </Button>
        {Object.entries(tables).map(([subject, csv]) => (
          <Button key={subject} icon={Download} onClick={() => exportTable(day, subject, csv)}>
            CSV of {subject}
          </Button>
        ))}
      </div>
      <section class="panel stack results">
        <h2>{board.over ? "Final standings" : "Standings so far"}</h2>
        <p class="muted">
          {countOf(setup.legs, "leg")}, {setup.settings.rules} rules. As of{" "}
          {timeInWords(papers.log.at(-1)?.at ?? Date.now())}.
        </p>
        <table class="table">
          <thead>
            <tr>
              <th>Place</th>
              <th>School</th>
              <th class="number">Game points</th>
              <th class="number">Fight points</th>
              <th class="number">Games played</th>
            </tr>
          </thead>
          <tbody>
            {board.standings.map((standing) => (
              <tr key={standing.index}>
                <td>{standing.place}</td>
                <th scope="row">
                  <Name>{standing.school}</Name> <small class="muted">{noteOn(standing)}</small>
                </th>
                <td class="number">{standing.gamePoints}</td>
                <td class="number">{standing.fightPoints}</td>
                <td class="number">{standing.played}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {games.length > 0 && (
          <div class={tooMany ? "stack no-print" : "stack"}>
            <h2>Games</h2>
            {tooMany && <p class="muted">These are too many for the printed page, which has the standings alone.</p>}
            <Fixtures fixtures={games} />
          </div>
        )}
      </section>
      <Publish title={setup.title} ready exported={() => day.ask("event.export", null)} />
    </>
  );
}
