import { Flag, LockOpen } from "lucide-preact";
import { Publish } from "../../results/Publish";
import { SchoolTable } from "../../results/SchoolTable";
import { ConfirmButton } from "../../shell/ConfirmButton";
import { useShell } from "../../shell/shell";
import { Button } from "../../ui/Button";
import { Freeze } from "./Freeze";
import type { ContestProps } from "./parts";

/** A hosted tournament's standings as the phones have them. Its fights are run from the console. */
export function TournamentTab({ contest }: ContestProps) {
  const { attempt } = useShell().notices;
  const { title, board, frozen, closed } = contest.view.value;
  const standings = board?.standings ?? [];
  return (
    <div class="table-and-report">
      <section class="panel stack" aria-label="The table">
        <div class="row spread">
          <h2>{frozen ? "Frozen standings" : board?.over ? "Final standings" : "Standings so far"}</h2>
          <div class="row">
            <Freeze contest={contest} />
            {closed ? (
              <Button icon={LockOpen} onClick={() => attempt(() => contest.do("reopen", null))}>
                Reopen
              </Button>
            ) : (
              <ConfirmButton
                icon={Flag}
                label="Close"
                question="Close the tournament?"
                yes="Close it"
                onConfirm={() => contest.do("close", null)}
              >
                <p>Nobody can join or hand in any more. The fights go on, and everyone can still follow them.</p>
              </ConfirmButton>
            )}
          </div>
        </div>
        {frozen && (
          <p class="muted">Phones show the tournament as it was at the freeze. Unfreeze it to publish the results.</p>
        )}
        {standings.length === 0 ? (
          <p class="muted">The standings appear once you have started the tournament in the console.</p>
        ) : (
          <SchoolTable standings={standings} />
        )}
      </section>
      <Publish
        title={title}
        ready={standings.length > 1 && !frozen}
        exported={async () => (await contest.exported()).text}
      />
    </div>
  );
}
