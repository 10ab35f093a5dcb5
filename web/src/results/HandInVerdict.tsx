import { CircleCheck, TriangleAlert } from "lucide-preact";
import type { Verdict } from "../host/handing-in";
import { Name } from "../ui/Name";
import { Problems } from "./EntrantReport";
import "./verdict.css";

/** A hand-in's receipt, or its problems by line. */
export function HandInVerdict({ verdict }: { verdict: Verdict }) {
  if ("problems" in verdict)
    return (
      <div class="callout callout-bad verdict" role="alert">
        <TriangleAlert size={20} aria-hidden="true" />
        <div>
          <strong>
            <Name>{verdict.file}</Name> cannot play.
          </strong>{" "}
          Any earlier version still counts.
          <Problems problems={verdict.problems} />
        </div>
      </div>
    );
  const { version, fingerprint, notes } = verdict.receipt;
  return (
    <div class="callout callout-good verdict" role="status">
      <CircleCheck size={20} aria-hidden="true" />
      <div>
        <strong>
          <Name>{verdict.file}</Name> is handed in, as version&nbsp;{version}.
        </strong>
        <p class="muted">
          Fingerprint <code class="verdict-fingerprint">{fingerprint}</code>
        </p>
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
    </div>
  );
}
