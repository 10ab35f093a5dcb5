import { Lock, MonitorOff } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { boutLabel, type Team, teams, verdictOf } from "../../../broadcast/board";
import type { TournamentBout as Bout, EventDesk } from "../../../engine/service.gen";
import { LateSubmission } from "../../../picks/PickDialog";
import { Portrait } from "../../../roster/Portrait";
import { isolated, Name } from "../../../ui/Name";
import { SideBadge } from "../../../ui/SideBadge";
import { Alarm, Warning } from "../../../ui/Warning";
import { countingOf, type DayProps } from "../common";
import { Controls, useOnwardFocus } from "./Controls";
import { Fixtures } from "./Fixtures";
import { PickButton } from "./PickButton";
import { Plan } from "./SetupTab";
import { useStation } from "./station";
import { Working } from "./Working";

const desks = { setup: Checklist, picking: Picking, ready: Ready, fighting: Fighting, result: Result, over: Over };

export function FightsTab({ day }: DayProps) {
  const view = day.view.value;
  const phase = useStation().director.phaseOf(view);
  const Desk = desks[phase];
  const area = useOnwardFocus(`${phase} ${view.steps}`);
  return (
    <>
      <section ref={area} class="panel stack desk" data-phase={phase} aria-label="Desk">
        <Desk day={day} />
        <Controls day={day} />
      </section>
      {view.board.fixtures.length > 0 && (
        <section class="panel stack">
          <h2>Order of play</h2>
          <Fixtures fixtures={view.board.fixtures} />
        </section>
      )}
    </>
  );
}

function Checklist({ day }: DayProps) {
  const { obstacles, schools } = day.view.value;
  const awaited = schools.filter((school) => !countingOf(school)).map(({ name }) => isolated(name));
  return (
    <>
      <h2>{obstacles.length > 0 ? "Not ready yet" : "Ready to start"}</h2>
      <Plan day={day} />
      {obstacles.map((obstacle) => (
        <Warning key={obstacle}>
          {obstacle} <a href="#/matchday?tab=submissions">Go to Submissions</a>
        </Warning>
      ))}
      {awaited.length > 0 && (
        <Warning>No submission counts yet for {awaited.join(", ")}. One can still be taken in after the start.</Warning>
      )}
      <p class="muted">Starting fixes the schools, the legs and the rules.</p>
    </>
  );
}

function Sides({
  day,
  bout,
  heading,
  children,
}: DayProps & { bout: Bout; heading: string; children: (team: Team) => ComponentChildren }) {
  return (
    <>
      <div class="desk-head">
        <h2 aria-live="polite">{heading}</h2>
        <p class="muted">{boutLabel(bout, day.view.value.board)}</p>
      </div>
      <div class="pair">
        {teams.map((team) => (
          <div key={team} class={`desk-side side-${team}`}>
            <h3>
              <SideBadge side={team} />{" "}
              <span class="grow">
                <Name>{bout.names[team]}</Name>
              </span>
              <span class="desk-score" title="Fights won in this game">
                {bout.score[team]}
              </span>
            </h3>
            {children(team)}
          </div>
        ))}
      </div>
    </>
  );
}

function Picking({ day }: DayProps) {
  const { board, desks } = day.view.value;
  const { next } = board;
  if (!next) return null;
  const waiting = next.rematch ? "Level on points: pick for a rematch" : "The schools pick";
  return (
    <Sides day={day} bout={next} heading={next.locked.every(Boolean) ? "Both have picked" : waiting}>
      {(team) => (
        <>
          {desks[team] && <Status desk={desks[team]} />}
          <PickButton day={day} team={team} />
        </>
      )}
    </Sides>
  );
}

function Status({ desk }: { desk: EventDesk }) {
  const { air } = useStation();
  const locked = desk.fights.filter((fight) => fight.locked).map(({ number }) => number);
  const where = air.mirrored.value ? "the keyboard. What it types is masked" : "the laptop, out of the other's sight";
  const call = air.contest.value ? `Wait for its phone, or call it to ${where}.` : `Call it to ${where}.`;
  return (
    <>
      {desk.fights[0]?.locked ? (
        <p class="muted">
          <Lock size={16} aria-hidden="true" /> Locked in{locked.length > 1 && ` for fights ${locked.join(", ")}`}, and
          hidden.
        </p>
      ) : (
        desk.submission && <p class="muted">{call}</p>
      )}
      <LateSubmission desk={desk}>
        <a href="#/matchday?tab=submissions">Decide on it</a>
      </LateSubmission>
    </>
  );
}

function Revealed({ day, heading }: DayProps & { heading: string }) {
  const { next } = day.view.value.board;
  if (!next) return null;
  return (
    <Sides day={day} bout={next} heading={heading}>
      {(team) => (
        <div class="row">
          {next.picks?.[team].map(({ name }, place) => (
            <span key={place} class="desk-digimon">
              <Portrait name={name} size={44} /> <Name>{name}</Name>
            </span>
          ))}
        </div>
      )}
    </Sides>
  );
}

function Unseen() {
  const { air, hall } = useStation();
  if (hall.projector.value === "on") return null;
  const remedy = hall.projector.value === "hidden" ? "Bring the projector's window back" : "Open the projector";
  return (
    <Warning icon={MonitorOff}>
      The hall cannot see this fight. {air.mirrored.value ? "Show it full screen" : remedy} first.
    </Warning>
  );
}

function Ready({ day }: DayProps) {
  const sealed = day.view.value.stage === "sealed";
  return (
    <>
      <Revealed day={day} heading={sealed ? "Ready to fight" : "Getting the fight ready…"} />
      <Working day={day} />
      {day.stuck.value && (
        <Alarm onRetry={() => day.advance()}>
          The fight could not be worked out. {day.stuck.value} Try again with the same seed, or undo the picks.
        </Alarm>
      )}
      <Unseen />
    </>
  );
}

function Fighting({ day }: DayProps) {
  const { air, hall } = useStation();
  const [now, turn] = [air.playing.value, hall.turn.value];
  return (
    <>
      <Revealed day={day} heading={now?.clock.since === null ? "The fight is paused" : "The fight is on"} />
      <p class="desk-commentary">
        <span class="chip">Turn {turn}</span> {now?.match?.story.turns[turn]?.commentary}
      </p>
      <Unseen />
    </>
  );
}

function Result({ day }: DayProps) {
  const { board, faults } = day.view.value;
  const { last } = board;
  if (!last) return null;
  const verdict = verdictOf(last);
  return (
    <>
      <Sides day={day} bout={{ ...last, score: last.after.score }} heading={verdict.fight}>
        {(team) => faults[team] && <p class="problem">First fault. {faults[team]}</p>}
      </Sides>
      <p>
        {last.reason} {verdict.game && <strong>{verdict.game}.</strong>}
      </p>
    </>
  );
}

function Over({ day }: DayProps) {
  const champions = day.view.value.board.standings
    .filter(({ place }) => place === 1)
    .map(({ school }) => isolated(school));
  return (
    <>
      <h2>The tournament is over</h2>
      <p>
        <strong>{champions.join(" and ")}</strong> {champions.length > 1 ? "share first place" : "is the champion"}.{" "}
        <a href="#/matchday?tab=results">Print the results</a>, and export the event so that anyone can check it.
      </p>
    </>
  );
}
