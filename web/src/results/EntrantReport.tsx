import { Play, TriangleAlert } from "lucide-preact";
import type { ContestNamed, ContestProblem, ContestReport } from "../engine/service.gen";
import { Button, IconButton } from "../ui/Button";
import { isolated, Name } from "../ui/Name";
import { countOf } from "../ui/words";
import { type Measure, meanInWords } from "./LeagueTable";
import "./league-table.css";

/** One of the report's matches. The turn is where to pause. */
export interface Wanted {
  opponent: ContestNamed;
  number: number;
  turn?: number;
}

interface Props {
  report: ContestReport;
  measure: Measure;
  onWatch: (match: Wanted) => void;
}

/** How one entrant did: its problems and faults, the worst loss, and results by opponent. It needs no engine. */
export function EntrantReport({ report: { row, problems, worst, faults, meetings }, measure, onWatch }: Props) {
  return (
    <div class="stack report">
      {problems.length > 0 && (
        <div class={row ? "callout" : "callout callout-bad"}>
          <TriangleAlert size={20} aria-hidden="true" />
          <div>
            <strong>{row ? `The last good version (version ${row.version}) plays on.` : "This entry sits out."}</strong>
            <Problems problems={problems} />
          </div>
        </div>
      )}
      {worst && (
        <div class="row report-line">
          <p>
            <strong>Worst loss:</strong> {measure.best > 1 && `${worst.score}–${worst.against} `}to{" "}
            <Name>{worst.opponent.name}</Name>, in {countOf(worst.turns, "turn")}
          </p>
          <Button icon={Play} onClick={() => onWatch({ opponent: worst.opponent, number: worst.match })}>
            Watch<span class="visually-hidden"> the worst loss</span>
          </Button>
        </div>
      )}
      {faults.map((fault) => (
        <div key={`${fault.kind} ${fault.file} ${fault.line}`} class="row report-line">
          <p>
            <strong class="problem">Fault</strong> against {countOf(fault.opponents, "opponent")}:{" "}
            <span class="listing">{problemInWords({ ...fault, column: 0 })}</span>
          </p>
          <Button
            icon={Play}
            onClick={() => onWatch({ opponent: fault.opponent, number: fault.match, turn: fault.turn })}
          >
            Watch<span class="visually-hidden"> the fault</span>
          </Button>
        </div>
      ))}
      {meetings.length > 0 && (
        <table class="table report-meetings" aria-label="Results by opponent">
          <thead>
            <tr>
              <th scope="col">Against, worst first</th>
              <th scope="col" class="number">
                {measure.measure}
              </th>
              <th scope="col" class="number league-record">
                Won–tied–lost
              </th>
              <th scope="col">
                <span class="visually-hidden">Watch</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {meetings.map((meeting) => (
              <tr key={meeting.id}>
                <th scope="row">
                  <Name>{meeting.name}</Name>
                </th>
                <td class={meeting.lost > meeting.won ? "number problem" : "number"}>
                  {meanInWords(meeting.mean, measure)}
                </td>
                <td class="number league-record">
                  {meeting.won}–{meeting.tied}–{meeting.lost}
                </td>
                <td>
                  <IconButton
                    icon={Play}
                    label={`Watch a match against ${isolated(meeting.name)}`}
                    onClick={() => onWatch({ opponent: meeting, number: 0 })}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}

function problemInWords({ file, line, column, message }: ContestProblem): string {
  const place = [isolated(file), line, column].filter(Boolean).join(":");
  return place ? `${place}: ${message}` : message;
}

export function Problems({ problems }: { problems: ContestProblem[] }) {
  return (
    <ul class="problems">
      {problems.map((problem, index) => (
        <li key={index} class={problem.line > 0 ? "listing" : problem.file ? undefined : "sentence"}>
          {problemInWords(problem)}
        </li>
      ))}
    </ul>
  );
}
