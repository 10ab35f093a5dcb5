import type { Fixture, Team } from "../projector/board";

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
      {schools[team]}
      {absent[team] && <small> (absent)</small>}
    </span>
  );
}
