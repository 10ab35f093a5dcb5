import { History, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { isSameDraft, type Version } from "../../../library/format";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { EmptyState } from "../../../ui/EmptyState";
import { useWorkbench } from "../state/workbench";
import { when } from "./when";

const longestChange = 28;

/** The first line that a version brought in, since the time alone does not tell one try from the next. */
function changeIn({ number, source }: Version, versions: Version[]): string {
  const before = versions.findLast((other) => other.number < number)?.source ?? source;
  const linesBefore = new Set(before.split("\n").map((line) => line.trim()));
  const line =
    source
      .split("\n")
      .map((line) => line.trim())
      .find((line) => line && !linesBefore.has(line)) ?? "";
  return line.length > longestChange ? `${line.slice(0, longestChange)}…` : line;
}

export const versionLabel = (version: Version, versions: Version[]) =>
  [`Version ${version.number}, ${when(version.kept)}`, changeIn(version, versions)].filter(Boolean).join(" · ");

export function Versions({ onClose }: { onClose: () => void }) {
  const workbench = useWorkbench();
  const { bench } = workbench;
  const [now, versions] = [bench.draft.value, bench.versions.value];
  const isNow = (version: Version) => isSameDraft(version, now);
  const newestFirst = versions.toReversed();
  const [picked, setPicked] = useState<number>();
  const shown =
    newestFirst.find(({ number }) => number === picked) ??
    newestFirst.find((version) => !isNow(version)) ??
    newestFirst[0];
  if (!shown) {
    return (
      <Dialog title="Earlier versions" onClose={onClose}>
        <EmptyState icon={History} title="None yet">
          <p>A version is kept each time that you run a change.</p>
        </EmptyState>
      </Dialog>
    );
  }
  const restore = () => {
    onClose();
    bench.replaceDraft(shown);
    void workbench.run();
  };
  const actions = (
    <Button kind="primary" icon={Undo2} disabled={isNow(shown)} onClick={restore}>
      Go back to version {shown.number}
    </Button>
  );
  const linesNow = new Set(now.source.split("\n"));
  return (
    <Dialog wide title="Earlier versions" onClose={onClose} actions={actions}>
      <p class="muted">
        Marked lines are not in the bot as it is now. Going back keeps what you have now as a version.
      </p>
      <div class="bench-versions">
        <ul class="bench-list" aria-label="Versions">
          {newestFirst.map((version) => (
            <li key={version.number}>
              <button
                type="button"
                class="bench-entry"
                aria-current={version === shown}
                onClick={() => setPicked(version.number)}
              >
                <strong>Version {version.number}</strong>{" "}
                <small>
                  {when(version.kept)}
                  {version.plan && " · without code"}
                  {isNow(version) && " · as it is now"}
                </small>
                <small>{changeIn(version, versions)}</small>
              </button>
            </li>
          ))}
        </ul>
        <pre class="listing">
          {shown.source
            .split("\n")
            .map((line, index) => (linesNow.has(line) ? `${line}\n` : <mark key={index}>{`${line}\n`}</mark>))}
        </pre>
      </div>
    </Dialog>
  );
}
