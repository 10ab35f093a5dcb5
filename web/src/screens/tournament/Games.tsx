import { Play } from "lucide-preact";
import type { TournamentFightReport, TournamentGameReport } from "../../engine/service.gen";
import type { Pair } from "../../engine/types";
import { gameOf } from "../../games/games";
import { matchAddress } from "../../games/links";
import { Portrait } from "../../roster/Portrait";
import { labelOf } from "../../roster/picks";
import { useShell } from "../../shell/shell";
import { isolated, Name } from "../../ui/Name";
import { SideBadge } from "../../ui/SideBadge";
import { fightOf } from "./fights";
import type { Order, Played } from "./play";

interface Props {
  tournament: Order;
  played: Played;
}

/** Every game and rematch between two schools, with a link to each fight. */
export function Games({ schools, ...props }: Props & { schools: Pair<string> }) {
  const { games, rematches } = props.played.report;
  const between = [...games, ...rematches].filter((game) => schools.every((name) => game.schools.includes(name)));
  return (
    <div class="games">
      {between.map((game) => (
        <Game key={`${game.leg} ${game.round}`} game={game} {...props} />
      ))}
    </div>
  );
}

function Game({ game, ...props }: Props & { game: TournamentGameReport }) {
  return (
    <div class="game">
      <h3>
        <span class="game-stage">
          {game.leg > 0 ? `Leg ${game.leg}, round` : "Rematch, round"} {game.round}
        </span>
        <span class="game-school">
          <SideBadge side={0} /> <Name>{game.schools[0]}</Name>
        </span>
        <span class="game-score">{game.score.join("–")}</span>
        <span class="game-school">
          <Name>{game.schools[1]}</Name> <SideBadge side={1} />
        </span>
      </h3>
      <ol>
        {game.fights.map((fight) => (
          <li key={fight.result}>
            <FightLink game={game} report={fight} {...props} />
          </li>
        ))}
      </ol>
      {game.fights.length === 0 && <p class="muted">Not played yet.</p>}
    </div>
  );
}

const endings = { knockout: "Knockout", time: "More HP", loop: "Endless loop" };

function FightLink({ game, report, ...props }: Props & { game: TournamentGameReport; report: TournamentFightReport }) {
  const { catalog } = useShell();
  const fight = fightOf(game, report, props.played, props.tournament);
  if (!fight) return null;
  const team = (side: 0 | 1) => {
    const won = report.winner === game.schools[side];
    const names = fight.sides[side].map(labelOf);
    return (
      <span class={`fight-team side-${side} ${won ? "fight-won" : ""}`}>
        {names.map((name, place) => (
          <Portrait key={place === 0 ? "active" : "partner"} name={name} size={30} />
        ))}
        <span>{names.join("\n")}</span>
      </span>
    );
  };
  return (
    <a class="fight-link" href={matchAddress(catalog, gameOf(fight.game), fight)}>
      <span class="visually-hidden">Watch {report.winner === null ? "a tie" : `${isolated(report.winner)} win`}:</span>
      {team(0)}
      <span class="fight-ending">
        <Play size={13} aria-hidden="true" />
        {report.winner === null ? "Tie" : endings[report.reason]}
        <small>{report.turns} turns</small>
      </span>
      {team(1)}
    </a>
  );
}
