import type { EventLastFight } from "../engine/service.gen";
import { Portrait } from "../roster/Portrait";
import { SideBadge } from "../ui/SideBadge";
import { teams, verdictOf } from "./board";
import { Fitted, FittedName, Score } from "./parts";

export function Result({ last }: { last: EventLastFight }) {
  const { winner, names, after } = last;
  const verdict = verdictOf(last);
  const featured = winner === null ? last.picks.map(([active]) => active) : (last.picks[winner] ?? []);
  return (
    <div class={winner === null ? "result" : `result side-${winner}`}>
      <div class="result-portraits">
        {featured.map(({ name }, place) => (
          <Portrait key={place} name={name} />
        ))}
      </div>
      <h2>
        <Fitted fits={20}>{verdict.fight}</Fitted>
      </h2>
      <p class="result-reason">{last.reason}</p>
      <div class="score-bar">
        {teams.map((team) => (
          <h3 key={team} class={`side-${team}`}>
            <SideBadge side={team} />
            <FittedName fits={20} least={0.6}>
              {names[team]}
            </FittedName>
          </h3>
        ))}
        <Score score={after.score} />
      </div>
      {verdict.game && (
        <p class="result-game">
          <Fitted fits={44} least={0.7}>
            {verdict.game}
          </Fitted>
        </p>
      )}
    </div>
  );
}
