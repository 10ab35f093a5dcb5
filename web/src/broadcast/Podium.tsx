import { Trophy } from "lucide-preact";
import type { TournamentStanding } from "../engine/service.gen";
import { isolated } from "../ui/Name";
import { countOf } from "../ui/words";
import { Fitted } from "./parts";

const confetti = Array.from({ length: 36 }, (_, piece) => piece);

export function Podium({ standings }: { standings: TournamentStanding[] }) {
  const inPlace = (place: number) =>
    standings.filter((standing) => standing.place === place && !(standing.withdrawn && place > 1));
  return (
    <div class="podium-scene">
      <div class="confetti" aria-hidden="true">
        {confetti.map((piece) => (
          <i key={piece} style={{ "--x": (piece * 37) % 100, "--lag": (piece * 11) % 17 }} />
        ))}
      </div>
      <Champion schools={inPlace(1)} />
      <ol class="podium" aria-label="Podium">
        {[1, 2, 3].map((place) => (
          <Step key={place} place={place} schools={inPlace(place)} />
        ))}
      </ol>
    </div>
  );
}

const mostNamed = 3;

function namesOf(schools: TournamentStanding[]): string {
  const named = schools.slice(0, mostNamed).map(({ school }) => isolated(school));
  if (schools.length > mostNamed) named.push(`${schools.length - mostNamed} more`);
  return named.join(" & ");
}

function Champion({ schools }: { schools: TournamentStanding[] }) {
  return (
    <div class="champion">
      <small>{schools.length > 1 ? "Joint champions" : "Champion"}</small>
      <h2>
        <Fitted fits={18} room={26} least={0.36}>
          {namesOf(schools)}
        </Fitted>
      </h2>
    </div>
  );
}

function Step({ place, schools }: { place: number; schools: TournamentStanding[] }) {
  const [first] = schools;
  if (!first) return null;
  return (
    <li class={`step step-${place}`}>
      <b>{place}</b>
      {place === 1 ? (
        <Trophy aria-hidden="true" />
      ) : (
        <h3>
          <Fitted fits={13} room={22}>
            {namesOf(schools)}
          </Fitted>
        </h3>
      )}
      <p>
        {countOf(first.gamePoints, "game point")}
        <small>{countOf(first.fightPoints, "fight point")}</small>
        {first.rematched && <small>Placed after a rematch</small>}
      </p>
    </li>
  );
}
