import type { Team } from "../../../broadcast/board";
import type { EventFixture as Fixture } from "../../../engine/service.gen";
import { Name } from "../../../ui/Name";

export function Fixtures({ fixtures }: { fixtures: Fixture[] }) {
  return (
    <ol class="fixtures">
      {fixtures.map((fixture) => {
        const { leg, number, score, done, due } = fixture;
        return (
          <li key={`${leg}-${number}`} aria-current={due ? "step" : undefined}>
            <span class="muted">{leg === 0 ? `Rematch ${number}` : number}</span>
            <School fixture={fixture} team={0} />
            <span class="fixture-score">{done || due ? score.join("–") : "v"}</span>
            <School fixture={fixture} team={1} />
          </li>
        );
      })}
    </ol>
  );
}

function School({ fixture: { schools, winner, absent }, team }: { fixture: Fixture; team: Team }) {
  return (
    <span class={schools[team] === winner ? "fixture-school won" : "fixture-school"}>
      <Name>{schools[team]}</Name>
      {absent[team] && <small> (absent)</small>}
    </span>
  );
}
