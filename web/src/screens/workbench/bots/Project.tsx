import { strToU8, zipSync } from "fflate";
import { Download } from "lucide-preact";
import { useAnswer } from "../../../shell/use-answer";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { download } from "../../../ui/files";
import { Refusal } from "../../../ui/Warning";
import { useWorkbench } from "../state/workbench";
import type { ToolProps } from "../tools";

/** The bot with the game's classes, as a folder that javac compiles and an IDE opens. */
export default function Project({ onClose }: ToolProps) {
  const { bench } = useWorkbench();
  const { name, source } = bench.draft.value;
  const { value: project, error } = useAnswer("source.project", { file: `${name}.java`, source });
  const refusal = bench.planProblem.value ?? error;
  const save = () => {
    if (!project) return;
    const files = Object.entries(project.files).map(([path, text]) => [`${project.name}/${path}`, strToU8(text)]);
    download(`${project.name}-project.zip`, zipSync(Object.fromEntries(files)), "application/zip");
  };
  const actions = (
    <Button kind="primary" icon={Download} disabled={!project || refusal !== undefined} onClick={save}>
      Download the project
    </Button>
  );
  return (
    <Dialog title="Download a project" onClose={onClose} actions={actions}>
      {refusal ? (
        <Refusal listing>{refusal}</Refusal>
      ) : (
        <div class="stack">
          <p>
            A ZIP of your code and the game's classes. Unpack it, and open its folder in IntelliJ IDEA, Eclipse or VS
            Code. It needs a JDK, version 17 or later.
          </p>
          <p>To play what you write there, drop the .java file on this page. Or measure it every time that you save:</p>
          <p class="listing" translate={false}>
            botarena {bench.game.value} gauntlet {project?.bot} --watch
          </p>
        </div>
      )}
    </Dialog>
  );
}
