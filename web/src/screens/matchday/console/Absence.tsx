import { UserX } from "lucide-preact";
import { useState } from "preact/hooks";
import { teams } from "../../../broadcast/board";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { SelectField } from "../../../ui/fields";
import { isolated } from "../../../ui/Name";
import type { DayProps } from "../common";
import { useStation } from "./station";

export function Absence({ day }: DayProps) {
  const { attempt, director } = useStation();
  const [open, setOpen] = useState(false);
  const [chosen, setChosen] = useState("");
  const { next, standings } = day.view.value.board;
  if (!next) return null;
  const noShow = (schools: number[]) => () => day.do({ noShow: { schools } });
  const choices = new Map([
    ...teams.map((team) => [`No-show: ${isolated(next.names[team])}`, noShow([next.schools[team]])] as const),
    ["No-show of both schools", noShow(next.schools)],
    ...standings
      .filter(({ withdrawn }) => !withdrawn)
      .map(
        ({ school, index }) =>
          [`Withdrawal: ${isolated(school)}`, () => day.do({ withdraw: { school: index } })] as const,
      ),
  ]);
  const step = choices.get(chosen);
  const close = () => {
    setOpen(false);
    setChosen("");
  };
  const record = () => {
    close();
    if (step) void attempt(() => director.forfeit(day, step()));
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
              A no-show loses this {next.rematch ? "rematch" : "game 0–3, whatever the score so far"}, or it is 0–0 if
              neither school is here. A school that withdraws loses every game that it has not finished. Either can be
              undone.
            </p>
          </div>
        </Dialog>
      )}
    </>
  );
}
