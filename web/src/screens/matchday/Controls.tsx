// The organiser's buttons, the same under the console's desk and under the single-screen show.
import { ArrowRight, Flag, RotateCcw, Shuffle, Swords, Undo2 } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { navigate } from "../../app/router";
import { Button } from "../../ui/Button";
import { teams } from "../projector/board";
import { Absence } from "./Absence";
import { playing, scene } from "./air";
import type { View } from "./api";
import { attempt, ConfirmButton, type DayProps } from "./common";
import { cutTo, goOn, lockPick, replayLast, startFight, undo } from "./director";
import { Speed, Transport } from "./Transport";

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
        if (!view.board.next?.locked[team]) await lockPick(day, view, team, await day.ask("event.autoPick", { school: view.board.next?.schools[team] ?? 0 }));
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
