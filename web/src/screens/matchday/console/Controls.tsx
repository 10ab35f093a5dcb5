// The organiser's buttons, the same under the console's desk and under the single-screen show.
import { ArrowRight, Clapperboard, Flag, Megaphone, RotateCcw, Shuffle, Swords, Undo2 } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { teams } from "../../../broadcast/board";
import { confirming } from "../../../picks/pick";
import { ConfirmButton } from "../../../shell/ConfirmButton";
import { useShell } from "../../../shell/shell";
import { Button } from "../../../ui/Button";
import type { DayProps } from "../common";
import { Absence } from "./Absence";
import { useStation } from "./station";
import { Pace, Speed, Transport } from "./Transport";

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

export function Controls({ day }: DayProps) {
  const { address } = useShell();
  const { air, director, attempt } = useStation();
  const view = day.view.value;
  const [phase, playing] = [director.phaseOf(view), air.playing.value];
  const bothLocked = phase === "picking" && view.board.next?.locked.every(Boolean);
  const start = async () => {
    await day.do({ start: true });
    // Phones pick and predict at once, and no pick at the laptop may come to end the title.
    air.cutTo(air.contest.peek() ? "next" : "title");
    address.navigate("#/matchday?tab=fights");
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
          onClick={() => attempt(() => director.startFight(day))}
        >
          Start the fight
        </Button>
      )}
      {phase === "ready" && !playing && (
        <>
          <Pace />
          <Speed />
        </>
      )}
      {phase === "result" && (
        <Button kind="primary" icon={ArrowRight} onClick={() => director.goOn(view)}>
          Go on
        </Button>
      )}
      {bothLocked && (
        <Button
          kind="primary"
          icon={Megaphone}
          onClick={() => attempt(() => director.pick(day, day.take("event.draw", null)))}
        >
          Call the fight
        </Button>
      )}
      {phase === "picking" && !bothLocked && day.keeper.rehearsal && <PickForBoth day={day} />}
      {phase !== "fighting" && view.canReplay && !playing && (
        <>
          <Button icon={RotateCcw} onClick={() => attempt(() => director.replayLast(day, "whole"))}>
            Replay last fight
          </Button>
          {phase === "result" && (
            <Button icon={Clapperboard} onClick={() => attempt(() => director.replayLast(day, "highlights"))}>
              Highlights
            </Button>
          )}
        </>
      )}
      {phase === "picking" && <Absence day={day} />}
      {view.undo && (
        <ConfirmButton icon={Undo2} label="Undo" question="Undo?" yes="Undo it" onConfirm={() => director.undo(day)}>
          <p>
            This takes back <strong>{view.undo}</strong>.
          </p>
          <p class="muted">
            That fight's picks are made again, and a new seed is drawn. The undo stays in the event's log.
          </p>
        </ConfirmButton>
      )}
    </div>
  );
}

function PickForBoth({ day }: DayProps) {
  const { director, attempt } = useStation();
  const [busy, setBusy] = useState(false);
  const pickBoth = async () => {
    setBusy(true);
    try {
      for (const team of teams) {
        const desk = day.view.peek().desks[team];
        if (!desk || desk.fights[0]?.locked) continue;
        const pick = await day.ask("event.autoPick", { school: desk.school });
        await director.pick(day, day.do({ lock: { team, ...confirming(desk, pick) } }));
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
