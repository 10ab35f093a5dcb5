import type { LeagueReport, LeagueStanding } from "../../engine/service.gen";
import { Place, Ranking } from "../../results/Ranking";
import { Name } from "../../ui/Name";
import "./league.css";

export const bestFirst = (report: LeagueReport) => report.table.toSorted((a, b) => a.place - b.place);

const whole = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });

export function LeagueStandings({ report }: { report: LeagueReport }) {
  const longest = Math.max(1, ...report.table.map(({ high }) => high));
  const head = (
    <>
      <th scope="col">Bot</th>
      <th scope="col" class="number">
        Score
      </th>
      <th scope="col" class="number">
        95% interval
      </th>
    </>
  );
  return (
    <Ranking head={head}>
      {bestFirst(report).map((standing) => (
        <tr key={standing.name}>
          <Place place={standing.place} earned={standing.score > 0} />
          <th scope="row" class="league-bot">
            <Name>{standing.name}</Name>
            <Bar standing={standing} longest={longest} />
          </th>
          <td class="number ranking-points">{whole.format(standing.score)}</td>
          <td class="number league-interval">{intervalOf(standing)}</td>
        </tr>
      ))}
    </Ranking>
  );
}

function intervalOf({ low, high, score }: LeagueStanding): string {
  if (low < high) return `${whole.format(low)} to ${whole.format(high)}`;
  return score > 0 ? "exact" : "–";
}

function Bar({ standing, longest }: { standing: LeagueStanding; longest: number }) {
  const width = `${(100 * standing.score) / longest}%`;
  return <span class={standing.place === 1 ? "league-bar league-bar-first" : "league-bar"} style={{ width }} />;
}
