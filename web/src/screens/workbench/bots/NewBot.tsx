import { FileCode2, FolderOpen, MousePointerClick } from "lucide-preact";
import { gameOf } from "../../../games/games";
import { useAnswer } from "../../../shell/use-answer";
import { Dialog } from "../../../ui/Dialog";
import { FileButton } from "../../../ui/fields";
import type { Example } from "../methods";
import { useWorkbench } from "../state/workbench";
import { importable, importFiles } from "./importing";

export function NewBot({ onClose }: { onClose: () => void }) {
  const { bench, opening, shell } = useWorkbench();
  const id = bench.game.value;
  const { noun, firstPlan, Portrait } = gameOf(id);
  const [template, ...examples] = useAnswer("source.examples", id).value ?? [];
  const forking = (example?: Example) => () => {
    onClose();
    if (example) opening.fork(id, example);
  };
  const planning = () => {
    onClose();
    opening.startPlan(id).catch(shell.notices.complain);
  };
  return (
    <Dialog wide title={`A new ${noun}`} onClose={onClose} actions={<ImportButton onDone={onClose} />}>
      <div class="stack">
        <div class="bench-cards bench-starts">
          <button type="button" onClick={planning}>
            <MousePointerClick size={28} aria-hidden="true" />
            <span>
              <strong>Without code</strong> {firstPlan.idea} Turn it into Java whenever you like.
            </span>
          </button>
          <button type="button" disabled={!template} onClick={forking(template)}>
            <FileCode2 size={28} aria-hidden="true" />
            <span>
              <strong>From the template</strong> A short Java class, with comments that say what to change.
            </span>
          </button>
        </div>
        <h3>Or copy an example, from the simplest to the strongest</h3>
        <div class="bench-cards">
          {examples.map((example, index) => (
            <button key={example.name} type="button" onClick={forking(example)}>
              {Portrait ? (
                <Portrait name={example.name} />
              ) : (
                <span class="bench-number" aria-hidden="true">
                  {index + 1}
                </span>
              )}
              <span>
                <strong>{example.name}</strong> {example.idea}
              </span>
            </button>
          ))}
        </div>
      </div>
    </Dialog>
  );
}

export function ImportButton({ onDone }: { onDone: () => void }) {
  const workbench = useWorkbench();
  const take = (files: File[]) => {
    onDone();
    void importFiles(workbench, files);
  };
  return (
    <FileButton icon={FolderOpen} accept={importable} multiple onFiles={take}>
      Import .java or .zip
    </FileButton>
  );
}
