import { Play, Trophy } from "lucide-preact";
import { useState } from "preact/hooks";
import { verdictOf } from "../../broadcast/board";
import type { ContestShownFight, EventBoard, HostPredictions, HostState } from "../../engine/service.gen";
import { HostClient } from "../../host/client";
import { Place, winnersOf } from "../../results/Ranking";
import { SchoolTable } from "../../results/SchoolTable";
import { Button } from "../../ui/Button";
import { Name } from "../../ui/Name";
import { useFetched } from "./fetched";
import { NextFight } from "./NextFight";
import { OnAir } from "./OnAir";
import { Own } from "./Own";
import { School } from "./School";
import { useVisit } from "./visit";

const [upcomingShown, gamesAtFirst] = [4, 3];

export function Tournament({ state, board }: { state: HostState; board: EventBoard }) {
  const { entrant, spectator, code } = useVisit();
  const { air, predictions, frozen } = state;
  // These change only with a result, and a whole hall asks at once.
  const results = JSON.stringify([predictions?.fight, board.last, board.standings]);
  useFetched(() => spectator.refresh(), results);
  const fights =
    useFetched(() => new HostClient().call("GET /api/contests/{code}/fights", { code }), results).value ?? [];
  const winners = board.standings.filter(({ place }) => place === 1).map(({ school }) => school);
  return (
    <div class="hosted-columns">
      <div class="hosted-column">
        {air && <OnAir key={air.id} air={air} />}
        {board.over && (
          <h2 class="panel row hosted-winner">
            <Trophy size={24} aria-hidden="true" /> {winnersOf(winners, "tournament")}
          </h2>
        )}
        <Own state={state}>{(me) => me.school && <School state={state} me={me} school={me.school} />}</Own>
        {board.next && predictions && !frozen && (
          <NextFight board={board} next={board.next} predictions={predictions} />
        )}
        {!board.next && !board.over && (
          <p class="panel muted">The tournament has not started. This page will follow it when it does.</p>
        )}
        {board.last && <LastFight board={board} fights={fights} />}
      </div>
      <div class="hosted-column">
        {board.standings.length > 0 && (
          <section class="panel stack" aria-label="Schools">
            <h2>Standings</h2>
            <SchoolTable standings={board.standings} chosen={entrant.me.value?.entrant.name} />
          </section>
        )}
        <Upcoming board={board} />
        {predictions && <Predictors predictions={predictions} />}
        {fights.length > 0 && <Fights state={state} fights={fights} />}
      </div>
    </div>
  );
}

function LastFight({ board: { last }, fights }: { board: EventBoard; fights: ContestShownFight[] }) {
  const visit = useVisit();
  if (!last) return null;
  const { fight, game } = verdictOf(last);
  const result = last.after.fights.at(-1)?.result;
  return (
    <section class="panel stack" aria-label="Last fight">
      <div class="row hosted-between">
        <h2>Last fight: {fight}</h2>
        {fights.some((shown) => shown.result === result) && (
          <Button icon={Play} onClick={() => visit.watch({ fight: String(result) })}>
            Watch
          </Button>
        )}
      </div>
      <p>
        {last.reason} {game && <strong>{game}.</strong>}
      </p>
    </section>
  );
}

function Upcoming({ board }: { board: EventBoard }) {
  const games = board.fixtures.filter(({ done, due }) => !done && !due).slice(0, upcomingShown);
  if (games.length === 0 || !board.next) return null;
  return (
    <section class="panel stack" aria-label="Coming up">
      <h2>Coming up</h2>
      <ul class="hosted-list">
        {games.map(({ number, schools }) => (
          <li key={number}>
            <div>
              <Name>{schools[0]}</Name> v <Name>{schools[1]}</Name>
            </div>
            <span class="muted">Game {number}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Predictors({ predictions: { best } }: { predictions: HostPredictions }) {
  const own = useVisit().spectator.own.value;
  if (best.length === 0 && !own) return null;
  const rows = own?.of && !best.some(({ name }) => name === own.name) ? [...best, own] : best;
  return (
    <section class="panel stack" aria-label="Best predictors">
      <h2>Best predictors</h2>
      {own && (
        <p>
          You are <strong>{own.name}</strong>.
        </p>
      )}
      {rows.length > 0 && (
        <table class="table ranking hosted-predictors">
          <tbody>
            {rows.map(({ name, place, right, of }) => (
              <tr key={name} class={name === own?.name ? "league-chosen" : undefined}>
                <Place place={place} earned={right > 0} />
                <th scope="row">{name}</th>
                <td class="number">
                  {right} of {of} right
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

/** Every fight that the hall has seen, by game, the latest first. */
function Fights({ state, fights }: { state: HostState; fights: ContestShownFight[] }) {
  const visit = useVisit();
  const [all, setAll] = useState(false);
  const nameOf = (id: string) => state.standings.table.find((row) => row.id === id)?.name ?? "";
  const firsts = fights.filter(({ game }, index) => game !== fights[index - 1]?.game).toReversed();
  return (
    <section class="panel stack" aria-label="Fights so far">
      <h2>Fights so far</h2>
      {(all ? firsts : firsts.slice(0, gamesAtFirst)).map(({ game, ids }) => {
        const own = fights.filter((fight) => fight.game === game);
        return (
          <fieldset key={game} class="row hosted-game">
            <legend>
              <Name>{nameOf(ids[0])}</Name>{" "}
              <b>{ids.map((id) => own.filter(({ winner }) => winner === id).length).join("–")}</b>{" "}
              <Name>{nameOf(ids[1])}</Name>
            </legend>
            {own.map(({ result }, index) => (
              <Button key={result} icon={Play} onClick={() => visit.watch({ fight: String(result) })}>
                Fight {index + 1}
              </Button>
            ))}
          </fieldset>
        );
      })}
      {!all && firsts.length > gamesAtFirst && (
        <Button onClick={() => setAll(true)}>Show all {firsts.length} games</Button>
      )}
    </section>
  );
}
