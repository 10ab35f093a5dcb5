import type { ContestRow, ContestStandings, ContestView } from "../engine/service.gen";
import { Name } from "../ui/Name";
import { Place, Ranking } from "./Ranking";
import "./league-table.css";

/** What a contest's means are. */
export type Measure = Pick<ContestView, "best" | "measure">;

export const meanInWords = (mean: number, { best }: Measure) =>
  best === 1 ? `${(Math.round(1000 * mean) / 10).toFixed(1)}%` : (Math.round(100 * mean) / 100).toFixed(2);

interface Props {
  standings: ContestStandings;
  measure: Measure;
  /** The ID of the entrant to pick out. */
  chosen?: string;
  /** The IDs of the entrants to mark as having faults, which the standings do not tell. */
  faulty?: string[];
  /** With it, each name is a button. */
  onChoose?: (id: string) => void;
}

/** A league contest's table, with who rose and fell, and who sits out. It needs no engine. */
export function LeagueTable({ standings, measure, chosen, faulty, onChoose }: Props) {
  const name = ({ id, name }: Pick<ContestRow, "id" | "name">) =>
    onChoose ? (
      <button type="button" class="link" aria-pressed={id === chosen} onClick={() => onChoose(id)}>
        <Name>{name}</Name>
      </button>
    ) : (
      <Name>{name}</Name>
    );
  const head = (
    <>
      <th scope="col">Entrant</th>
      <th scope="col" class="number">
        {measure.measure}
      </th>
      <th scope="col" class="number league-record">
        Won–tied–lost
      </th>
    </>
  );
  return (
    <div class="league-table">
      <Ranking head={head}>
        {standings.table.map((row) => (
          <tr key={row.id} class={row.id === chosen ? "league-chosen" : undefined}>
            <Place place={row.place} earned={row.score > 0} />
            <th scope="row">
              {name(row)} {standings.since && row.matches > 0 && <Move row={row} />}{" "}
              {row.stale && <span class="tag">last good version</span>}{" "}
              {faulty?.includes(row.id) && <span class="tag league-faulty">has faults</span>}
              <span class="league-share" style={{ width: `${(100 * row.mean) / measure.best}%` }} />
            </th>
            <td class="number ranking-points">{row.matches > 0 ? meanInWords(row.mean, measure) : "–"}</td>
            <td class="number league-record">
              {row.won}–{row.matches - row.won - row.lost}–{row.lost}
            </td>
          </tr>
        ))}
        {standings.satOut.map((entrant) => (
          <tr key={entrant.id} class={entrant.id === chosen ? "league-chosen league-out" : "league-out"}>
            <td>–</td>
            <th scope="row">{name(entrant)}</th>
            <td class="number">sits out</td>
            <td class="league-record" />
          </tr>
        ))}
      </Ranking>
    </div>
  );
}

function Move({ row: { was, place } }: { row: ContestRow }) {
  if (was === 0) return <span class="tag">new</span>;
  if (was === place) return null;
  const [rose, places] = [place < was, Math.abs(was - place)];
  return (
    <span class={rose ? "league-rose" : "league-fell"} role="img" aria-label={`${rose ? "up" : "down"} ${places}`}>
      {rose ? "▲" : "▼"}
      {places}
    </span>
  );
}
