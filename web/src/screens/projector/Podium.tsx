import { Trophy } from "lucide-preact";
import type { Standing } from "../tournament/report";
import { Name } from "./parts";

const confetti = Array.from({ length: 36 }, (_, piece) => piece);

export function Podium({ standings }: { standings: Standing[] }) {
  return (
    <div class="podium-scene">
      <div class="confetti" aria-hidden="true">
        {confetti.map((piece) => (
          <i key={piece} style={{ "--x": (piece * 37) % 100, "--lag": (piece * 11) % 17 }} />
        ))}
      </div>
      <ol class="podium" aria-label="Podium">
        {[1, 2, 3].map((place) => (
          <Step key={place} place={place} schools={standings.filter((standing) => standing.place === place)} />
        ))}
      </ol>
    </div>
  );
}

const mostNamed = 4;

function Step({ place, schools }: { place: number; schools: Standing[] }) {
  const [first] = schools;
  if (!first) return null;
  const named = schools.slice(0, mostNamed).map(({ school }) => school);
  if (schools.length > mostNamed) named.push(`${schools.length - mostNamed} more`);
  return (
    <li class={`step step-${place}`}>
      <div class="step-school">
        {place === 1 && <Trophy aria-hidden="true" />}
        {place === 1 && <small>{schools.length > 1 ? "Joint champions" : "Champion"}</small>}
        <h2>
          <Name fits={12} least={0.42}>
            {named.join(" & ")}
          </Name>
        </h2>
      </div>
      <div class="step-block">
        <b>{place}</b>
        <p>
          Games won {first.gamePoints}
          <br />
          Fights won {first.fightPoints}
        </p>
        {first.rematched && <p>after a rematch</p>}
      </div>
    </li>
  );
}
