import { ChevronDown, ChevronUp } from "lucide-preact";
import { createContext } from "preact";
import { useContext, useEffect, useMemo } from "preact/hooks";
import type { EventBoard } from "../engine/service.gen";
import { noteOn } from "./board";
import { pagesOf, type Table, type TableRow } from "./link";
import { FittedName, usePage } from "./parts";

export function standingsTable(board: EventBoard, frozen = false): Table {
  return {
    heading: frozen ? "Frozen standings" : board.over ? "Final standings" : "Standings",
    columns: ["Game points", "Fight points", "Games played"],
    rows: board.standings.map((standing) => ({
      id: standing.index,
      place: standing.place,
      name: standing.school,
      note: noteOn(standing),
      figures: [standing.gamePoints, standing.fightPoints, standing.played],
    })),
  };
}

export interface Position {
  row: number;
  place: number;
}

/** Where each name stood when this screen last showed it, so that the hall sees who has moved since. */
export const LastSeen = createContext(new Map<string, Position>());

export function Standings({ table }: { table: Table }) {
  const { heading, columns, rows, revealed } = table;
  const pages = pagesOf(table);
  const perPage = Math.ceil(rows.length / pages);
  const turned = usePage(pages);
  const unrevealed = revealed === undefined ? 0 : rows.length - revealed;
  const page = revealed === undefined ? turned : Math.floor(unrevealed / perPage);
  const lastSeen = useContext(LastSeen);
  // As text, so that a cue which moves nobody does not play the moves again.
  const order = JSON.stringify(rows.map(({ name, place }, row) => [name, { row, place }]));
  const now = useMemo((): [string, Position][] => JSON.parse(order), [order]);
  const before = useMemo(() => now.map(([name, position]) => lastSeen.get(name) ?? position), [now, lastSeen]);
  useEffect(() => {
    for (const [name, position] of now) lastSeen.set(name, position);
  }, [now, lastSeen]);

  return (
    <div class="standings-scene" style={{ "--rows": Math.max(perPage, 5), "--figures": columns.length }}>
      <div class="standings-head">
        <h2>
          {heading} {pages > 1 && <small>{`${page + 1}/${pages}`}</small>}
        </h2>
        {columns.map((column) => (
          <span key={column} aria-hidden="true">
            {column}
          </span>
        ))}
      </div>
      <ol key={`${page} ${order}`}>
        {rows.map(
          (row, index) =>
            Math.floor(index / perPage) === page && (
              <Row
                key={row.id}
                row={row}
                reveal={revealed === undefined ? undefined : index < unrevealed ? "waiting" : "revealed"}
                columns={columns}
                climbed={(before[index]?.row ?? index) - index}
                gained={(before[index]?.place ?? row.place) - row.place}
              />
            ),
        )}
      </ol>
    </div>
  );
}

interface RowProps {
  row: TableRow;
  columns: string[];
  reveal?: "waiting" | "revealed";
  /** Rows slid past, and places gained. They differ where schools share a place. */
  climbed: number;
  gained: number;
}

function Row({ row, columns, reveal, climbed, gained }: RowProps) {
  if (reveal === "waiting") return <li class="waiting" aria-hidden="true" />;
  const leads = row.place === 1 && row.figures.some(Boolean);
  return (
    <li class={leads ? "leader" : undefined} data-reveal={reveal} style={{ "--climbed": climbed }}>
      <b class="standing-place">{row.place > 1 || leads ? row.place : "–"}</b>
      <span class="standing-name">
        <FittedName fits={26} least={0.62}>
          {row.name}
        </FittedName>
        {row.note && <small>{row.note}</small>}
        {gained > 0 && <ChevronUp class="up" role="img" aria-label="up" />}
        {gained < 0 && <ChevronDown class="down" role="img" aria-label="down" />}
      </span>
      {columns.map((column, index) => (
        <b key={column} class="figure">
          {row.figures[index]?.toLocaleString("en")}
          <span class="visually-hidden"> {column}</span>
        </b>
      ))}
    </li>
  );
}
