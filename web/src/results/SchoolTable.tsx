import type { TournamentStanding } from "../engine/service.gen";
import { Name } from "../ui/Name";
import { Place, Ranking } from "./Ranking";
import "./league-table.css";

/** A tournament's table. `chosen` is the name of the school to pick out. */
export function SchoolTable({ standings, chosen }: { standings: TournamentStanding[]; chosen?: string }) {
  const head = (
    <>
      <th scope="col">School</th>
      {["Games", "Game points", "Fight points"].map((title) => (
        <th key={title} scope="col" class="number">
          {title}
        </th>
      ))}
    </>
  );
  return (
    <Ranking head={head}>
      {standings.map((standing) => (
        <tr key={standing.index} class={standing.school === chosen ? "league-chosen" : undefined}>
          <Place place={standing.place} earned={standing.fightPoints > 0} />
          <th scope="row" class="standings-school">
            <Name>{standing.school}</Name> {standing.withdrawn && <span class="tag">withdrawn</span>}
            {standing.rematched && <span class="tag">rematch</span>}
          </th>
          <td class="number muted">{standing.played}</td>
          <td class="number ranking-points">{standing.gamePoints}</td>
          <td class="number">{standing.fightPoints}</td>
        </tr>
      ))}
    </Ranking>
  );
}
