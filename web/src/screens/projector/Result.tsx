import { Portrait } from "../../roster/Portrait";
import { SideBadge } from "../../ui/SideBadge";
import { type LastFight, teams, verdictOf } from "./board";
import { Name, Score } from "./parts";

export function Result({ last }: { last: LastFight }) {
  const { winner, names, after } = last;
  const verdict = verdictOf(last);
  const featured = winner === null ? last.picks.map(([active]) => active) : last.picks[winner === 0 ? 0 : 1];
  return (
    <div class={winner === null ? "result" : `result side-${winner}`}>
      <div class="result-portraits">
        {featured.map(({ name }, place) => (
          <Portrait key={place} name={name} />
        ))}
      </div>
      <h2>
        <Name fits={20}>{verdict.fight}</Name>
      </h2>
      <p class="result-reason">{last.reason}</p>
      <div class="score-bar">
        {teams.map((team) => (
          <h3 key={team} class={`side-${team}`}>
            <SideBadge side={team} />
            <Name fits={20} least={0.6}>
              {names[team]}
            </Name>
          </h3>
        ))}
        <Score score={after.score} />
      </div>
      {verdict.game && (
        <p class="result-game">
          <Name fits={44} least={0.7}>
            {verdict.game}
          </Name>
        </p>
      )}
    </div>
  );
}
