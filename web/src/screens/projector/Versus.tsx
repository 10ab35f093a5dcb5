import { Hourglass, Lock } from "lucide-preact";
import { Portrait } from "../../roster/Portrait";
import { StatsBar, statsInBrief } from "../../roster/StatsBar";
import { SideBadge } from "../../ui/SideBadge";
import { type NextFight, type Picked, teams } from "./board";
import { Name, Score } from "./parts";

/** The next fight: two schools that are choosing, and then both picks at once. */
export function Versus({ next }: { next: NextFight }) {
  return (
    <div class="versus">
      {teams.map((team) => (
        <section key={team} class={`corner side-${team}`}>
          <h2>
            <SideBadge side={team} />
            <Name fits={12} room={20}>
              {next.names[team]}
            </Name>
          </h2>
          {next.picks ? (
            <div class="fighters">
              <Fighter picked={next.picks[team][0]} part="Active" />
              <Fighter picked={next.picks[team][1]} part="Partner" />
            </div>
          ) : (
            <p class={next.locked[team] ? "choosing locked" : "choosing"}>
              {next.locked[team] ? <Lock aria-hidden="true" /> : <Hourglass aria-hidden="true" />}
              {next.locked[team] ? "Locked in" : "Choosing"}
            </p>
          )}
        </section>
      ))}
      <div class="versus-middle">
        <strong>VS</strong>
        {next.rematch ? <span class="decider">One fight</span> : <Score score={next.score} />}
      </div>
    </div>
  );
}

function Fighter({ picked, part }: { picked: Picked; part: "Active" | "Partner" }) {
  return (
    <div class={`fighter fighter-${part.toLowerCase()}`}>
      <Portrait name={picked.name} />
      <div>
        <small>{part}</small>
        <h3>
          <Name fits={11}>{picked.name}</Name>
        </h3>
        <StatsBar points={picked.points} />
        <p>{statsInBrief(picked.points)}</p>
      </div>
    </div>
  );
}
