// The organiser's buttons, the same under the console's desk and under the single-screen show.
import {
  ArrowRight,
  FastForward,
  Flag,
  LockOpen,
  Pause,
  Play,
  RotateCcw,
  Shuffle,
  SkipForward,
  Square,
  Swords,
  Undo2,
  UserX,
  Volume2,
} from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { navigate } from "../../app/router";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { SelectField } from "../../ui/fields";
import { SideBadge } from "../../ui/SideBadge";
import { speeds } from "../../viewer/playback";
import { soundOn, toggleSound } from "../../viewer/sound";
import { type Team, teams } from "../projector/board";
import { mirrored, playing, scene, setSpeed, speed, togglePause } from "./air";
import type { View } from "./api";
import { attempt, ConfirmButton, type DayProps } from "./common";
import { cutTo, forfeit, goOn, lockPick, replayLast, startFight, submissionOf, undo } from "./director";
import { leagueShow, skipTo } from "./league-show";
import { MaskedPick } from "./MaskedPick";
import { OpenPick } from "./OpenPick";

/** What the organiser is attending to. It can lag the event's stage, as a result stays up until "Go on". */
export function phaseOf({ stage, board }: View) {
  if (playing.value?.kind === "fight") return "fighting";
  if (stage === "locked" || stage === "drawn" || stage === "sealed") return "ready";
  return scene.value === "result" && board.last ? "result" : stage;
}

/** When a step takes away the button that had the focus, the next main action gets it. */
export function useOnwardFocus(key: string) {
  const area = useRef<HTMLElement>(null);
  useEffect(() => {
    if (key && document.activeElement === document.body) {
      area.current?.querySelector<HTMLElement>(".button-primary:enabled")?.focus({ preventScroll: true });
    }
  }, [key]);
  return area;
}

/** For whatever is playing: a fight, a replay or a league. */
export function Transport() {
  const [now, league] = [playing.value, leagueShow.value];
  if (!now && !league) return null;
  const paused = now?.clock.since === null;
  const pairings = league?.report.pairings.length ?? 0;
  return (
    <div class="row">
      {now && (
        <Button kind="primary" icon={paused ? Play : Pause} onClick={togglePause}>
          {paused ? "Play" : "Pause"}
        </Button>
      )}
      {now && <Speed />}
      {now?.kind === "replay" && (
        <Button icon={Square} onClick={() => cutTo(scene.peek())}>
          Stop the replay
        </Button>
      )}
      {league && league.shown < pairings && (
        <>
          <Button icon={SkipForward} onClick={() => skipTo(league.shown + 1)}>
            Skip this pairing
          </Button>
          <Button icon={FastForward} onClick={() => skipTo(pairings)}>
            Final standings
          </Button>
        </>
      )}
      {league && (
        <Button icon={Square} onClick={() => cutTo("title")}>
          End the show
        </Button>
      )}
    </div>
  );
}

function Speed() {
  return (
    <>
      <select
        class="speed-choice"
        aria-label="Speed"
        value={speed.value}
        onChange={(event) => setSpeed(Number(event.currentTarget.value))}
      >
        {speeds.map((option) => (
          <option key={option} value={option}>
            {option}× speed
          </option>
        ))}
      </select>
      <IconButton icon={Volume2} label="Sound" aria-pressed={soundOn.value} onClick={toggleSound} />
    </>
  );
}

export function Controls({ day }: DayProps) {
  const view = day.view.value;
  const phase = phaseOf(view);
  const start = async () => {
    await day.do("start", {});
    cutTo("title");
    navigate("#/matchday?tab=fights");
  };
  return (
    <div class="row controls">
      <Transport />
      {phase === "setup" && (
        <Button kind="primary" icon={Flag} disabled={view.obstacles.length > 0} onClick={() => attempt(start)}>
          Start the tournament
        </Button>
      )}
      {phase === "ready" && (
        <Button
          kind="primary"
          icon={Swords}
          disabled={view.stage !== "sealed"}
          onClick={() => attempt(() => startFight(day))}
        >
          Start the fight
        </Button>
      )}
      {phase === "ready" && !playing.value && <Speed />}
      {phase === "result" && (
        <Button kind="primary" icon={ArrowRight} onClick={() => goOn(view)}>
          Go on
        </Button>
      )}
      {phase === "picking" && day.label.rehearsal && <PickForBoth day={day} />}
      {phase !== "fighting" && view.canReplay && !playing.value && (
        <Button icon={RotateCcw} onClick={() => attempt(() => replayLast(day))}>
          Replay last fight
        </Button>
      )}
      {phase === "picking" && <Absence day={day} />}
      {view.undo && (
        <ConfirmButton icon={Undo2} label="Undo" question="Undo?" yes="Undo it" onConfirm={() => undo(day)}>
          <p>
            This takes back <strong>{view.undo}</strong>.
          </p>
          <p class="muted">Any picks are made again, and a new seed is drawn. The undo stays in the event's log.</p>
        </ConfirmButton>
      )}
    </div>
  );
}

function PickForBoth({ day }: DayProps) {
  const [busy, setBusy] = useState(false);
  const pickBoth = async () => {
    setBusy(true);
    try {
      for (const team of teams) {
        const view = day.view.peek();
        if (!view.board.next?.locked[team]) await lockPick(day, view, team, await day.ask("event.autoPick", { team }));
      }
    } finally {
      setBusy(false);
    }
  };
  return (
    <Button icon={Shuffle} disabled={busy} onClick={() => attempt(pickBoth)}>
      Pick for both
    </Button>
  );
}

/** Opens a school's form, which exists only while that school is at the keyboard. */
export function PickButton({ day, team }: DayProps & { team: Team }) {
  const [open, setOpen] = useState(false);
  const view = day.view.value;
  const [next, submission] = [view.board.next, submissionOf(view, team)];
  if (!next) return null;
  const school = next.names[team];
  if (next.locked[team]) {
    return (
      <Button
        key="unlock"
        icon={LockOpen}
        aria-label={`Unlock ${school}`}
        onClick={() => attempt(() => day.do("unlock", { team }))}
      >
        Unlock
      </Button>
    );
  }
  const Form = mirrored.value ? MaskedPick : OpenPick;
  return (
    <>
      <Button kind="primary" class="pick-button" disabled={!submission} onClick={() => setOpen(true)}>
        <SideBadge side={team} />
        <span>Pick for {school}</span>
      </Button>
      {open && submission && (
        <Form
          school={school}
          submission={submission}
          rules={view.setup.settings.rules}
          last={view.lastPicks[team]}
          autoPick={() => day.ask("event.autoPick", { team })}
          lock={(pick) => lockPick(day, view, team, pick)}
          close={() => setOpen(false)}
        />
      )}
    </>
  );
}

function Absence({ day }: DayProps) {
  const [open, setOpen] = useState(false);
  const [chosen, setChosen] = useState("");
  const { next, standings } = day.view.value.board;
  if (!next) return null;
  const noShow = (schools: number[]) => () => day.do("noShow", { schools });
  const choices = new Map([
    ...teams.map((team) => [`No-show: ${next.names[team]}`, noShow([next.schools[team]])] as const),
    ["No-show of both schools", noShow(next.schools)],
    ...standings
      .filter(({ withdrawn }) => !withdrawn)
      .map(({ school, index }) => [`Withdrawal: ${school}`, () => day.do("withdraw", { school: index })] as const),
  ]);
  const step = choices.get(chosen);
  const close = () => {
    setOpen(false);
    setChosen("");
  };
  const record = () => {
    close();
    if (step) attempt(() => forfeit(day, step()));
  };
  const options = [...choices.keys()].map((choice) => [choice, choice] as const);
  return (
    <>
      <Button icon={UserX} onClick={() => setOpen(true)}>
        No-show or withdrawal
      </Button>
      {open && (
        <Dialog
          title="No-show or withdrawal"
          onClose={close}
          actions={
            <Button kind="danger" disabled={!step} onClick={record}>
              Record it
            </Button>
          }
        >
          <div class="stack">
            <SelectField
              label="What happened"
              value={chosen}
              options={[["", "Choose…"], ...options]}
              onChange={setChosen}
            />
            <p class="muted">
              A no-show loses this game 0–3, or it is 0–0 if neither school is here. A school that withdraws loses every
              game that it has not finished. Either can be undone.
            </p>
          </div>
        </Dialog>
      )}
    </>
  );
}
