import { Snowflake, Sun } from "lucide-preact";
import { ConfirmButton } from "../../shell/ConfirmButton";
import { useShell } from "../../shell/shell";
import { Button } from "../../ui/Button";
import type { ContestProps } from "./parts";
import { RemoteContest } from "./remote";

/** Only a host has anyone to hide a table from, but a contest may have been exported while frozen. */
export function Freeze({ contest }: ContestProps) {
  const { attempt } = useShell().notices;
  const set = (frozen: boolean) => contest.do("freeze", { frozen });
  if (contest.view.value.frozen)
    return (
      <ConfirmButton
        icon={Sun}
        label="Unfreeze"
        question="Unfreeze the table?"
        yes="Show everyone"
        onConfirm={() => set(false)}
      >
        <p>Everyone will see at once what has happened since the freeze.</p>
      </ConfirmButton>
    );
  if (!(contest instanceof RemoteContest)) return null;
  return (
    <Button icon={Snowflake} onClick={() => attempt(() => set(true))}>
      Freeze the table
    </Button>
  );
}
