import { BookmarkPlus, Flag, LockOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import { ConfirmButton } from "../../shell/ConfirmButton";
import { useShell } from "../../shell/shell";
import { Button } from "../../ui/Button";
import { AskName } from "./AskName";
import { Freeze } from "./Freeze";
import type { ContestProps } from "./parts";

export function Ending({ contest }: ContestProps) {
  const { attempt } = useShell().notices;
  const { closed, waiting, standings } = contest.view.value;
  const [keeping, setKeeping] = useState(false);
  if (closed)
    return (
      <div class="row">
        <Freeze contest={contest} />
        <Button icon={LockOpen} onClick={() => attempt(() => contest.do("reopen", null))}>
          Reopen
        </Button>
      </div>
    );
  return (
    <div class="row">
      <Freeze contest={contest} />
      <Button icon={BookmarkPlus} disabled={waiting > 0} onClick={() => setKeeping(true)}>
        Keep this table
      </Button>
      <ConfirmButton
        icon={Flag}
        label="Play the final"
        question="Close the league?"
        yes="Close and play the final"
        onConfirm={() => contest.do("close", null)}
      >
        <p>
          No more entries are taken. Everyone meets everyone once more, on a seed that nobody has seen, so that fitting
          a bot to the earlier matches does not pay. The table so far is kept.
        </p>
      </ConfirmButton>
      {keeping && (
        <AskName
          title="Keep this table"
          label="Name"
          value={standings.label}
          yes="Keep"
          onName={(label) => contest.do("keep", { label })}
          onClose={() => setKeeping(false)}
        >
          <p class="muted">
            Rises and falls are told from the latest table that was kept. A new round keeps the last one by itself.
          </p>
        </AskName>
      )}
    </div>
  );
}
