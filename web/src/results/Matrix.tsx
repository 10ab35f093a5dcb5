import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Name } from "../ui/Name";
import "./results.css";

interface Props<T> {
  label: string;
  class: string;
  rows: T[];
  columns: T[];
  nameOf: (entrant: T) => string;
  /** A link or button in a cell takes tabIndex -1: the table is one tab stop, and the arrow keys move in it. */
  cell: (row: T, column: T) => ComponentChildren;
}

const arrows: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function moveFocus(event: KeyboardEvent): void {
  const step = arrows[event.key];
  const from = (event.target as HTMLElement).closest("td");
  const row = from?.closest("tr");
  if (!step || !from || !row || event.altKey) return;
  event.preventDefault();
  // The second try hops over the diagonal.
  const [next] = [1, 2].flatMap((hop) => {
    const cell = row.closest("table")?.rows[row.rowIndex + hop * step[0]]?.cells[from.cellIndex + hop * step[1]];
    return cell?.querySelector<HTMLElement>("[tabindex]") ?? [];
  });
  if (!next) return;
  from.querySelector("[tabindex]")?.setAttribute("tabindex", "-1");
  next.tabIndex = 0;
  next.focus();
}

/** The class and style of a cell for a lead from -1 to 1. */
export const heatOf = (lead: number) => ({
  class: lead < 0 ? "heat heat-lost" : "heat",
  style: { "--strength": `${Math.round(100 * Math.abs(lead) ** 0.8)}%` },
});

/** Everyone against everyone, with names down the side and along the top. */
export function Matrix<T>({ label, class: extra, rows, columns, nameOf, cell }: Props<T>) {
  const table = useRef<HTMLTableElement>(null);
  useLayoutEffect(() => {
    if (!table.current?.querySelector('[tabindex="0"]'))
      table.current?.querySelector("[tabindex]")?.setAttribute("tabindex", "0");
  });
  const heading = (scope: "row" | "col") => (entrant: T) => (
    <th key={nameOf(entrant)} scope={scope}>
      <span title={nameOf(entrant)}>
        <Name>{nameOf(entrant)}</Name>
      </span>
    </th>
  );
  return (
    <div class="matrix-frame">
      <table
        ref={table}
        class={`matrix ${extra}`}
        style={{ "--columns": columns.length }}
        aria-label={label}
        onKeyDown={moveFocus}
      >
        <thead>
          <tr>
            <td />
            {columns.map(heading("col"))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={nameOf(row)}>
              {heading("row")(row)}
              {columns.map((column) => (
                <td key={nameOf(column)} class={row === column ? "matrix-self" : undefined}>
                  {row !== column && cell(row, column)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
