import { LockOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { SideBadge } from "../../ui/SideBadge";
import type { Team } from "../projector/board";
import { mirrored } from "./air";
import { attempt, type DayProps } from "./common";
import { lockPick, submissionOf } from "./director";
import { MaskedPick } from "./MaskedPick";
import { OpenPick } from "./OpenPick";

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
          autoPick={() => day.ask("event.autoPick", { school: next.schools[team] })}
          lock={(pick) => lockPick(day, view, team, pick)}
          close={() => setOpen(false)}
        />
      )}
    </>
  );
}
