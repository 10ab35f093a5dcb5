import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isolated } from "../ui/Name";
import "./results.css";

/** A table of standings whose keyed rows slide to their new places. */
export function Ranking({ head, children }: { head: ComponentChildren; children: ComponentChildren }) {
  const body = useRef<HTMLTableSectionElement>(null);
  const before = useRef<HTMLTableRowElement[]>([]);
  useLayoutEffect(() => {
    const rows = [...(body.current?.rows ?? [])];
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    for (const [was, row] of calm ? [] : before.current.entries()) {
      const now = rows.indexOf(row);
      if (now >= 0 && now !== was)
        row.animate({ translate: [`0 ${100 * (was - now)}%`, "0 0"] }, { duration: 240, easing: "ease-out" });
    }
    before.current = rows;
  });
  return (
    <table class="table ranking" aria-label="Standings">
      <thead>
        <tr>
          <th scope="col">
            <span aria-hidden="true">#</span>
            <span class="visually-hidden">Place</span>
          </th>
          {head}
        </tr>
      </thead>
      <tbody ref={body}>{children}</tbody>
    </table>
  );
}

/** A row's first cell. The first three places are medals, once anything has been earned. */
export function Place({ place, earned }: { place: number; earned: boolean }) {
  return (
    <td>
      <span class={earned ? `place place-${place}` : "place"}>{place}</span>
    </td>
  );
}

/** Such as "Sniper wins the league", or who shares first place. */
export function winnersOf(winners: string[], noun: string): string {
  const names = winners.map(isolated);
  if (names.length === 1) return `${names[0]} wins the ${noun}`;
  return `${names.length > 3 ? `${names.length} entrants` : new Intl.ListFormat("en-GB").format(names)} share first place`;
}
