import { useMemo, useState } from "preact/hooks";
import type { League, LeaguePairing, LeagueReport, LeagueStanding } from "../../engine/service.gen";
import { gameOf } from "../../games/games";
import { matchAddress } from "../../games/links";
import { heatOf, Matrix } from "../../results/Matrix";
import { useShell } from "../../shell/shell";
import { SelectField } from "../../ui/fields";
import { isolated } from "../../ui/Name";
import { duelOf } from "./duels";
import { bestFirst } from "./LeagueStandings";

/** A larger league is shown so many rows and columns at a time. */
const pageSize = 15;

export function HeatMap({ report, league }: { report: LeagueReport; league: League }) {
  const { catalog } = useShell();
  const ranked = bestFirst(report);
  const [rows, rowPager] = usePage("Rows", ranked);
  const [columns, columnPager] = usePage("Columns", ranked);
  const pairings = new Map(report.pairings.map((pairing) => [pairing.bots.join(), pairing]));
  // Packing a Java bot into a link takes a while, so each is done once.
  const addresses = useMemo(() => new Map<number, string>(), [league]);

  const addressOf = (pairing: LeaguePairing) => {
    const address =
      addresses.get(pairing.seed) ?? matchAddress(catalog, gameOf(league.game), duelOf(pairing, report, league));
    addresses.set(pairing.seed, address);
    return address;
  };
  const cell = (row: LeagueStanding, column: LeagueStanding) => {
    const [own, other] = [report.table.indexOf(row), report.table.indexOf(column)];
    const pairing = pairings.get([Math.min(own, other), Math.max(own, other)].join());
    if (!pairing) return <span class="heat" />;
    const points = pairing.score[own < other ? 0 : 1];
    const lead = (2 * points) / (pairing.score[0] + pairing.score[1]) - 1;
    const mean = (points / report.duels).toFixed(1);
    const label = `${isolated(row.name)} scores ${mean} against ${isolated(column.name)}: watch a duel`;
    return (
      <a {...heatOf(lead)} href={addressOf(pairing)} tabIndex={-1} aria-label={label} title={label}>
        {mean}
      </a>
    );
  };
  return (
    <section class={ranked.length > pageSize ? "panel stack competition-large" : "panel stack"}>
      <h2>Head to head</h2>
      {ranked.length > pageSize && (
        <div class="competition-pair">
          {rowPager}
          {columnPager}
        </div>
      )}
      <Matrix
        label="Head to head"
        class={ranked.length > 4 ? "matrix-upright" : ""}
        rows={rows}
        columns={columns}
        nameOf={({ name }) => name}
        cell={cell}
      />
      <p class="competition-note">
        The row's mean score against the column, from{" "}
        <span class="heat-key">
          0 <span class="heat-scale" /> 6.
        </span>{" "}
        Click a cell to watch the pairing's first duel.
      </p>
    </section>
  );
}

function usePage(label: string, ranked: LeagueStanding[]) {
  const [wanted, setWanted] = useState(0);
  const start = wanted < ranked.length ? wanted : 0;
  const options = Array.from({ length: Math.ceil(ranked.length / pageSize) }, (_, page) => {
    const from = page * pageSize;
    return [String(from), `Places ${from + 1} to ${Math.min(from + pageSize, ranked.length)}`] as const;
  });
  const pager = (
    <SelectField label={label} value={String(start)} options={options} onChange={(from) => setWanted(Number(from))} />
  );
  return [ranked.slice(start, start + pageSize), pager] as const;
}
