import type { TrialFinding } from "../../engine/service.gen";
import { Warning } from "../../ui/Warning";

const mostListed = 5;

export function Faults({ faults }: { faults: TrialFinding[] }) {
  const others = faults.length - mostListed;
  return (
    faults.length > 0 && (
      <section class="panel stack league-faults" aria-label="Faults">
        {faults.slice(0, mostListed).map(({ turn, text, fault }, index) => (
          <Warning key={index}>
            {text}{" "}
            <span class="muted">
              · {fault?.line && `line ${fault.line}, `}turn {turn} of a trial duel
            </span>
          </Warning>
        ))}
        <p class="competition-note">
          A fault costs a bot its shot. {others > 0 && `${others} more had one too. `}The workbench shows each on its
          timeline.
        </p>
      </section>
    )
  );
}
