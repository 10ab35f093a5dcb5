import type { TournamentGameReport, TournamentReport } from "../../engine/service.gen";
import type { Pair } from "../../engine/types";
import { Matrix } from "../../results/Matrix";
import { isolated } from "../../ui/Name";
import "./tournament.css";

interface Props {
  report: TournamentReport;
  selected?: Pair<string>;
  /** With it, each cell is a button. */
  onSelect?: (schools: Pair<string>) => void;
}

/** Each school's games against each other, one score a leg. */
export function CrossTable({ report, selected, onSelect }: Props) {
  const keyOf = (schools: string[]) => schools.toSorted().join("\n");
  const meetings = new Map<string, TournamentGameReport[]>();
  for (const game of report.games)
    meetings.set(keyOf(game.schools), [...(meetings.get(keyOf(game.schools)) ?? []), game]);

  const cell = (row: string, column: string) => {
    const games = meetings.get(keyOf([row, column])) ?? [];
    const scores = games.map((game) => (
      <span key={game.leg} class={`cross-score cross-${outcomeFor(row, game)}`}>
        {scoreFor(row, game)}
      </span>
    ));
    if (!onSelect) return <span class="cross-cell">{scores}</span>;
    return (
      <button
        type="button"
        class="cross-cell"
        tabIndex={-1}
        aria-label={`${isolated(row)} against ${isolated(column)}: ${games.map((game) => scoreFor(row, game)).join(" ")}`}
        aria-pressed={selected?.[0] === row && selected[1] === column}
        onClick={() => onSelect([row, column])}
      >
        {scores}
      </button>
    );
  };
  const schools = report.standings.map(({ school }) => school);
  return (
    <Matrix
      label="Cross table"
      class={schools.length > 5 ? "cross-table matrix-upright" : "cross-table"}
      rows={schools}
      columns={schools}
      nameOf={(school) => school}
      cell={cell}
    />
  );
}

function outcomeFor(school: string, game: TournamentGameReport): string {
  if (!game.done) return "open";
  if (game.winner === null) return "level";
  return game.winner === school ? "won" : "lost";
}

function scoreFor(school: string, { schools, score, done, fights }: TournamentGameReport): string {
  if (!done && fights.length === 0) return "·";
  return (schools[0] === school ? score : score.toReversed()).join("–");
}
