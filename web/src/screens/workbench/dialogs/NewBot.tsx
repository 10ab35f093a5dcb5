import { FileCode2, FolderOpen, MousePointerClick } from "lucide-preact";
import { useAnswer } from "../../../engine/use-answer";
import { Portrait } from "../../../roster/Portrait";
import { Dialog } from "../../../ui/Dialog";
import { FileButton } from "../../../ui/fields";
import { complain } from "../../../ui/notices";
import { game } from "../bench";
import { games } from "../games";
import type { Example } from "../methods";
import { fork, importFiles, startPlan } from "../opening";

export function NewBot({ onClose }: { onClose: () => void }) {
  const id = game.value;
  const { noun, firstPlan } = games[id];
  const [template, ...examples] = useAnswer("source.examples", id).value ?? [];
  const forking = (example?: Example) => () => {
    onClose();
    if (example) fork(id, example);
  };
  const planning = () => {
    onClose();
    startPlan(id).catch(complain);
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
              {id === "digiwar" ? (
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
  const take = (files: File[]) => {
    onDone();
    void importFiles(files);
  };
  return (
    <FileButton icon={FolderOpen} accept=".java" multiple onFiles={take}>
      Import .java files
    </FileButton>
  );
}
