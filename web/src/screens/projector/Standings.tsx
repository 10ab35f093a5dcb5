import { ChevronDown, ChevronUp } from "lucide-preact";
import { createContext } from "preact";
import { useContext, useEffect, useMemo } from "preact/hooks";
import type { Standing } from "../tournament/report";
import type { Board } from "./board";
import { pagesOf, type Table, type TableRow } from "./link";
import { Name, usePage } from "./parts";

export function noteOn({ withdrawn, rematched }: Standing): string | undefined {
  if (withdrawn) return "withdrawn";
  return rematched ? "after a rematch" : undefined;
}

export function standingsTable(board: Board): Table {
  return {
    heading: board.over ? "Final standings" : "Standings",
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

/** Each name's row when this screen last showed it, so that the hall sees who has moved since. */
export const LastSeen = createContext(new Map<string, number>());

export function Standings({ table }: { table: Table }) {
  const { heading, columns, rows } = table;
  const pages = pagesOf(table);
  const perPage = Math.ceil(rows.length / pages);
  const page = usePage(pages);
  const lastSeen = useContext(LastSeen);
  const order = rows.map((row) => row.name).join("\n");
  const before = useMemo(() => order.split("\n").map((name, row) => lastSeen.get(name) ?? row), [order, lastSeen]);
  useEffect(() => {
    for (const [row, name] of order.split("\n").entries()) lastSeen.set(name, row);
  }, [order, lastSeen]);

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
              <Row key={row.id} row={row} columns={columns} climbed={(before[index] ?? index) - index} />
            ),
        )}
      </ol>
    </div>
  );
}

function Row({ row, columns, climbed }: { row: TableRow; columns: string[]; climbed: number }) {
  const leads = row.place === 1 && row.figures.some(Boolean);
  return (
    <li class={leads ? "leader" : undefined} style={{ "--climbed": climbed }}>
      <b class="standing-place">{row.place > 1 || leads ? row.place : "–"}</b>
      <span class="standing-name">
        <Name fits={26} least={0.62}>
          {row.name}
        </Name>
        {row.note && <small>{row.note}</small>}
        {climbed > 0 && <ChevronUp class="up" role="img" aria-label="up" />}
        {climbed < 0 && <ChevronDown class="down" role="img" aria-label="down" />}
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
