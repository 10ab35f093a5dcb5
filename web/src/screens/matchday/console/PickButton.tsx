import { LockOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Team } from "../../../broadcast/board";
import { MaskedPick } from "../../../picks/MaskedPick";
import { OpenPick } from "../../../picks/OpenPick";
import type { PickProps } from "../../../picks/pick";
import { Button } from "../../../ui/Button";
import { isolated, Name } from "../../../ui/Name";
import { SideBadge } from "../../../ui/SideBadge";
import type { DayProps } from "../common";
import { useStation } from "./station";

/** Opens a school's form, which exists only while that school is at the keyboard. */
export function PickButton({ day, team }: DayProps & { team: Team }) {
  const { air, director, attempt } = useStation();
  const [open, setOpen] = useState(false);
  const { desks, setup } = day.view.value;
  const desk = desks[team];
  const due = desk?.fights[0];
  if (!desk || !due) return null;
  const { school, fixture, name } = desk;
  if (due.locked && !due.planned) {
    return (
      <Button
        key="unlock"
        icon={LockOpen}
        aria-label={`Unlock ${isolated(name)}`}
        onClick={() => attempt(() => day.do({ unlock: { team } }))}
      >
        Unlock
      </Button>
    );
  }
  if (!desk.submission) {
    return (
      <p class="problem">
        <Name>{name}</Name> has no submission to pick from. Take one in, or record a no-show.
      </p>
    );
  }
  const form: PickProps = {
    desk,
    rules: setup.settings.rules,
    autoPick: () => day.ask("event.autoPick", { school }),
    lock: (chosen) => director.pick(day, day.do({ lock: { team, ...chosen } })),
    plan: (picks) => director.pick(day, day.do({ plan: { school, fixture, picks } })),
    close: () => setOpen(false),
  };
  return (
    <>
      <Button
        key={due.locked}
        kind={due.locked ? "plain" : "primary"}
        class="pick-button"
        onClick={() => setOpen(true)}
      >
        <SideBadge side={team} />
        <span>
          {due.locked ? "Change picks for" : "Pick for"} <Name>{name}</Name>
        </span>
      </Button>
      {open &&
        (air.mirrored.value ? (
          <MaskedPick {...form} read={(keyed) => day.ask("event.keyed", { school, ...keyed })} />
        ) : (
          <OpenPick {...form} />
        ))}
    </>
  );
}
