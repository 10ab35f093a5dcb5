import type { EventBoard, EventFixture } from "../engine/service.gen";
import { countOf } from "../ui/words";
import { FittedName, usePage } from "./parts";

/** Long names need the whole width of the screen, and so more pages. */
const longName = 14;
const rowsShown = 6;

export function Title({ board }: { board: EventBoard }) {
  const { fixtures, standings, games } = board;
  const columns = fixtures.length > rowsShown && standings.every(({ school }) => school.length <= longName) ? 2 : 1;
  const perPage = columns * rowsShown;
  const page = usePage(Math.ceil(fixtures.length / perPage));
  return (
    <div class="title-scene">
      <div class="title-block">
        <h2>
          <FittedName fits={22}>{board.title}</FittedName>
        </h2>
        <p>
          {games > 0
            ? `${standings.length} schools · ${countOf(games, "game")} · first to three fights`
            : "The schools are on their way"}
        </p>
      </div>
      <ol
        key={page}
        class="schedule"
        aria-label="Schedule"
        style={{ "--columns": columns, "--rows": Math.min(fixtures.length, rowsShown) }}
      >
        {fixtures.slice(page * perPage, (page + 1) * perPage).map((fixture) => (
          <Row key={`${fixture.leg}-${fixture.number}`} fixture={fixture} fits={columns === 1 ? 26 : 10} />
        ))}
      </ol>
    </div>
  );
}

function Row({ fixture, fits }: { fixture: EventFixture; fits: number }) {
  const { schools, score, done, due, winner } = fixture;
  const played = done || score[0] + score[1] > 0;
  const school = (name: string) => (
    <span class={name === winner ? "schedule-school won" : "schedule-school"}>
      <FittedName fits={fits} room={1.2 * fits} least={0.66}>
        {name}
      </FittedName>
    </span>
  );
  return (
    <li class={due ? "due" : undefined}>
      <span class="schedule-number">{`${fixture.leg === 0 ? "R" : ""}${fixture.number}`}</span>
      {school(schools[0])}
      <span class={played ? "schedule-score played" : "schedule-score"}>{played ? score.join("–") : "v"}</span>
      {school(schools[1])}
    </li>
  );
}
