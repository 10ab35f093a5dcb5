import { Eye, Save, ShieldAlert, Swords, Trophy, UserRound } from "lucide-preact";
import { useState } from "preact/hooks";
import type { LabCounterReport } from "../../../engine/service.gen";
import type { Pair, Pick } from "../../../engine/types";
import { DigimonPicker } from "../../../roster/DigimonPicker";
import { labelOf, pickToText } from "../../../roster/picks";
import { StatsBar, StatsInWords } from "../../../roster/StatsBar";
import type { Shell } from "../../../shell/shell";
import { Button } from "../../../ui/Button";
import { Name } from "../../../ui/Name";
import { countOf } from "../../../ui/words";
import { scales } from "../gauntlet/scales";
import { playerShown } from "../state/matchup";
import { useWorkbench, type Workbench } from "../state/workbench";
import type { ToolProps } from "../tools";
import { Experiment } from "./experiment";
import { Fight, type Watched } from "./Fight";
import { Lab } from "./Lab";

class Countering extends Experiment<"series.openCounter", { target: Pair<Pick> }> {
  constructor(shell: Shell) {
    super(shell, "series.openCounter");
  }
}

const places = ["starts active", "starts on the bench"];

const movesOf = ({ name }: Pick) => name.slice(name.indexOf(":") + 1);

export default function Counter({ onClose }: ToolProps) {
  const workbench = useWorkbench();
  const { bench, library, trials, shell } = workbench;
  const countering = shell.get(Countering);
  const [watched, setWatched] = useState<Watched>();
  const { vs = "", vs2 = vs, partner, rules = "" } = trials.matchup.value;
  // A boss's name stands for whoever has that place in its team.
  const rival = (text: string, place: number) => {
    const boss = shell.catalog.rivals[bench.game.value]?.bosses.find(({ name }) => name === text);
    return playerShown(library, boss?.members[place]?.name ?? text);
  };
  const { target = [rival(vs, 0), rival(vs2, 1)] } = countering.choices.value;
  const aim = (...target: Pair<Pick>) => countering.choose({ target });
  const form = (
    <>
      <fieldset class="lab-target">
        <legend>The team to beat</legend>
        <DigimonPicker
          label="Its active digimon"
          value={target[0]}
          rules={rules}
          onChange={(pick) => aim(pick, target[1])}
        />
        <DigimonPicker
          label="Its partner"
          benched
          value={target[1]}
          rules={rules}
          onChange={(pick) => aim(target[0], pick)}
        />
      </fieldset>
      <Button
        icon={UserRound}
        onClick={() => aim(trials.entrant(), partner ? playerShown(library, partner) : trials.entrant())}
      >
        Take my own team
      </Button>
    </>
  );
  const { asked, report } = countering.run.value ?? {};
  const example = report?.example;
  const leaving = (work: (workbench: Workbench, team: Pick[]) => Promise<void>) => () => {
    onClose();
    work(workbench, example?.counter ?? []).catch(shell.notices.complain);
  };
  const watch = () => {
    if (!asked || !example) return;
    const { game = "", settings, target = [] } = asked;
    const { counter, names, seed } = example;
    setWatched({
      title: "The counter in a fight",
      matchup: { game, settings, sides: [target, counter], names, seed: `${seed}` },
    });
  };
  const actions = example && (
    <>
      <Button icon={Save} onClick={leaving(keep)}>
        Keep in My bots
      </Button>
      <Button icon={Swords} onClick={leaving(playAgainst)}>
        Play against it
      </Button>
      <Button kind="primary" icon={Eye} aria-haspopup="dialog" onClick={watch}>
        Watch why
      </Button>
    </>
  );
  return (
    <Lab title="Counter" experiment={countering} question={{ target }} {...{ form, actions, onClose }}>
      <div role="status">{report && <Verdict report={report} />}</div>
      {example ? (
        <div class="lab-plans">
          {example.counter.map((pick, index) => (
            <Plan key={index} place={places[index]} pick={pick} rules={asked?.settings?.rules ?? ""} />
          ))}
        </div>
      ) : (
        <p>
          The lab tries thousands of stats and move plans against a team, and shows one that beats it whoever starts.
          Aim it at a rival to learn what to pick, or at your own team to find its weak spot.
        </p>
      )}
      {watched && <Fight {...watched} onClose={() => setWatched(undefined)} />}
    </Lab>
  );
}

function playAgainst({ trials }: Workbench, team: Pick[]): Promise<void> {
  const [vs = "", vs2 = ""] = team.map(pickToText);
  return trials.changeMatchup({ ...trials.matchup.peek(), vs, vs2 });
}

async function keep({ bench, library, shell }: Workbench, team: Pick[]): Promise<void> {
  const game = bench.game.peek();
  const labels = [];
  for (const pick of team) {
    const [name, plan] = [labelOf(pick), { steps: movesOf(pick), stats: pick.stats }];
    const draft = { name, plan, source: await shell.engine.call("plan.java", { game, name, ...plan }) };
    labels.push((library.holding(game, draft) ?? library.add(game, draft)).label);
  }
  shell.notices.notify(`${labels.join(" and ")} are in My bots.`);
}

function Verdict({ report }: { report: LabCounterReport }) {
  const { beats, starting, following, example, tried, fights, seed } = report;
  if (!example) return null;
  const { write } = scales["win rate"];
  const Icon = beats ? Trophy : ShieldAlert;
  return (
    <div class={beats ? "callout callout-good" : "callout"}>
      <Icon size={22} aria-hidden="true" />
      <div>
        <h3>{beats ? "This team beats it, whoever starts" : "None was found that beats it. This came nearest"}</h3>
        <p>
          On fresh seeds it won {write(starting.mean)} of the fights that it started, and {write(following.mean)} of the
          others.
        </p>
        <p>{example.why}</p>
        <p class="muted">
          {countOf(tried, "team")} in {countOf(fights, "fight")}, from seed {seed}.
        </p>
      </div>
    </div>
  );
}

function Plan({ place, pick, rules }: { place?: string; pick: Pick; rules: string }) {
  const points = pick.stats?.split(",").map(Number) ?? [];
  const runs = movesOf(pick).match(/\b(\w+)(?:,\1\b)*/g) ?? [];
  return (
    <section class="stack">
      <h3>
        <Name>{labelOf(pick)}</Name> <span class="muted">{place}</span>
      </h3>
      <ol class="lab-moves" aria-label="Its moves, over and over" translate={false}>
        {runs.map((run, index) => {
          const moves = run.split(",");
          return <li key={index}>{moves.length > 1 ? `${moves[0]} × ${moves.length}` : run}</li>;
        })}
      </ol>
      <StatsBar points={points} />
      <p>
        <StatsInWords points={points} rules={rules} />
        <br />
        <code class="muted">{pick.stats}</code>
      </p>
    </section>
  );
}
