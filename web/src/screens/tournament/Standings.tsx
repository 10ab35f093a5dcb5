import type { TournamentReport } from "../../engine/service.gen";
import { Place, Ranking } from "../../results/Ranking";
import { Name } from "../../ui/Name";
import "./tournament.css";

export function Standings({ report }: { report: TournamentReport }) {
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
      {report.standings.map((standing) => (
        <tr key={standing.index}>
          <Place place={standing.place} earned={standing.fightPoints > 0} />
          <th scope="row" class="standings-school">
            <Name>{standing.school}</Name> {standing.withdrawn && <span class="tournament-tag">withdrew</span>}
            {standing.rematched && <span class="tournament-tag">rematch</span>}
          </th>
          <td class="number muted">{standing.played}</td>
          <td class="number ranking-points">{standing.gamePoints}</td>
          <td class="number">{standing.fightPoints}</td>
        </tr>
      ))}
    </Ranking>
  );
}
