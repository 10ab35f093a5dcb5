import { Hourglass, Lock } from "lucide-preact";
import type { DigiwarPicked, EventNextFight } from "../engine/service.gen";
import type { Pair } from "../engine/types";
import { Portrait } from "../roster/Portrait";
import { StatsBar } from "../roster/StatsBar";
import { SideBadge } from "../ui/SideBadge";
import { countOf } from "../ui/words";
import { teams } from "./board";
import { FittedName, Score } from "./parts";

/** The next fight: two schools that are choosing, and then both picks at once. */
export function Versus({ next, split }: { next: EventNextFight; split?: Pair<number> }) {
  return (
    <div class="versus">
      {teams.map((team) => (
        <section key={team} class={`corner side-${team}`}>
          <h2>
            <SideBadge side={team} />
            <FittedName fits={12} room={20}>
              {next.names[team]}
            </FittedName>
          </h2>
          {next.picks ? (
            <div class="fighters">
              <Fighter picked={next.picks[team][0]} buys={next.buys?.[team][0]} part="Active" />
              <Fighter picked={next.picks[team][1]} buys={next.buys?.[team][1]} part="Partner" />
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
      {split && split[0] + split[1] > 0 && <Split split={split} />}
    </div>
  );
}

/** Who the hall thinks will win. */
function Split({ split: [a, b] }: { split: Pair<number> }) {
  const percent = Math.round((100 * a) / (a + b));
  return (
    <p class="split" style={{ "--share": `${percent}%` }}>
      <b>{percent}%</b> <span>{countOf(a + b, "prediction")}</span> <b>{100 - percent}%</b>
    </p>
  );
}

function Fighter({ picked, buys, part }: { picked: DigiwarPicked; buys?: string; part: "Active" | "Partner" }) {
  return (
    <div class={`fighter fighter-${part.toLowerCase()}`}>
      <Portrait name={picked.name} />
      <div>
        <small>{part}</small>
        <h3>
          <FittedName fits={11}>{picked.name}</FittedName>
        </h3>
        <StatsBar points={picked.points} />
        <p>{buys}</p>
      </div>
    </div>
  );
}
