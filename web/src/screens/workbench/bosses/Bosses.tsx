import { CircleStop, Crown, Eye, Swords } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import type { Catalog } from "../../../engine/types";
import { gameOf } from "../../../games/games";
import type { Win } from "../../../library/format";
import { Portrait } from "../../../roster/Portrait";
import { useShell } from "../../../shell/shell";
import { Button } from "../../../ui/Button";
import { Name } from "../../../ui/Name";
import { interval, scales } from "../gauntlet/scales";
import { useWorkbench } from "../state/workbench";
import { Scrolling } from "../understand/Scrolling";
import { type Challenge, Challenges, SEEDS } from "./challenges";
import { Emblem } from "./Emblem";
import "./bosses.css";

type Boss = Catalog["rivals"][string]["bosses"][number];

export default function Bosses() {
  const { bench, library, shell } = useWorkbench();
  const game = bench.game.value;
  const ladder = shell.catalog.rivals[game]?.bosses ?? [];
  const wins = library.beaten(game);
  const winOver = ({ name }: Boss) => wins.find((win) => win.boss === name);
  const next = ladder.find((boss) => !winOver(boss));
  return (
    <Scrolling label="Bosses" class="panel bosses">
      <header>
        <h2>{gameOf(game).title} bosses</h2>
        <p class="muted">
          You have beaten {ladder.filter(winOver).length} of {ladder.length}. A challenge is {2 * SEEDS}{" "}
          {shell.catalog.games[game]?.match}s, and to win it you must come out ahead by a margin that luck cannot
          explain.
        </p>
      </header>
      <ol>
        {ladder.map((boss) => (
          <Rung key={boss.name} boss={boss} win={winOver(boss)} isNext={boss === next} />
        ))}
      </ol>
    </Scrolling>
  );
}

function Rung({ boss, win, isNext }: { boss: Boss; win?: Win & { bot: { label: string } }; isNext: boolean }) {
  const { name, habit, hint, members } = boss;
  const challenges = useShell().get(Challenges);
  const challenge = challenges.latest.value?.boss === name ? challenges.latest.value : undefined;
  const playing = challenge && !challenge.outcome;
  const rung = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (challenge) rung.current?.scrollIntoView({ block: "nearest" });
  }, [!challenge, playing]);
  return (
    <li ref={rung} class="boss" aria-label={name}>
      <span class="boss-picture">
        {members.length > 1 ? (
          members.map((member) => <Portrait key={member.name} name={member.name} size={52} />)
        ) : (
          <Emblem boss={name} />
        )}
      </span>
      <div class="boss-words">
        <h3>
          {name}
          {win && (
            <span class="boss-beaten">
              <Crown size={15} aria-hidden="true" />
              <span>
                Beaten by <Name>{win.bot.label}</Name> ({Math.round(100 * win.mean)}%)
              </span>
            </span>
          )}
        </h3>
        <p>{habit}</p>
        <details>
          <summary>Hint</summary>
          {hint}
        </details>
      </div>
      <div class="boss-actions">
        <Button
          kind={isNext && !playing ? "primary" : "plain"}
          icon={playing ? CircleStop : Swords}
          aria-label={playing ? `Cancel the challenge to ${name}` : `Challenge ${name}`}
          onClick={() => (playing ? challenges.cancel() : challenges.challenge(name))}
        >
          {playing ? "Cancel" : "Challenge"}
        </Button>
        <Button kind="quiet" icon={Eye} aria-label={`Watch ${name}`} onClick={() => challenges.watch(name)}>
          Watch
        </Button>
      </div>
      <div class="boss-outcome" role="status" data-verdict={challenge?.outcome?.result.verdict}>
        {playing && <progress aria-label="Matches played" value={challenge.progress} />}
        {challenge?.outcome && <Outcome {...challenge} outcome={challenge.outcome} />}
      </div>
    </li>
  );
}

const headlines = { beaten: "Beaten!", "too close": "Ahead, but that could be luck.", stands: "Not yet." };

function Outcome({ boss, source, outcome: { report, result } }: Required<Challenge>) {
  const { bench, shell } = useWorkbench();
  const { overall } = report;
  const scale = scales[report.measure];
  const shown = overall.worst ?? overall.closest;
  return (
    <>
      <p>
        <strong>{headlines[result.verdict]}</strong> {scale.title} {scale.write(overall.mean)}
        {scale.outOf} ({interval(overall, scale)}).
        {result.verdict !== "beaten" && ` All of that range must be above ${scale.write(scale.best / 2)}.`}
        {source !== bench.draft.value.source && " The bot has changed since."}
      </p>
      {shown && (
        <Button icon={Eye} onClick={() => shell.get(Challenges).watch(boss, shown)}>
          {overall.worst ? "Watch the worst loss" : "Watch the closest"}
        </Button>
      )}
    </>
  );
}
