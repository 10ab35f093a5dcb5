import { useEffect, useState } from "preact/hooks";
import { useFileDrop } from "../../ui/files";
import { Arena } from "./arena/Arena";
import { importFiles } from "./bots/importing";
import { listenForChords } from "./desk/chords";
import { Desk } from "./desk/Desk";
import { useWorkbench } from "./state/workbench";
import "./workbench.css";
import "./dialogs.css";

export default function WorkbenchScreen() {
  const workbench = useWorkbench();
  const { address, notices } = workbench.shell;
  const { params } = address.route.value;
  const [ready, setReady] = useState(false);
  useEffect(() => void workbench.follow(params).then(() => setReady(true), notices.complain), [params]);
  useEffect(() => (ready ? workbench.start() : undefined), [ready]);
  useEffect(() => (ready ? listenForChords(workbench) : undefined), [ready]);
  useFileDrop((files) => importFiles(workbench, files));
  if (!ready) {
    return (
      <div class="loading">
        <h1>Opening the workbench</h1>
        <progress aria-label="Opening the workbench" />
      </div>
    );
  }
  return (
    <div class="workbench">
      <h1 class="visually-hidden">Workbench</h1>
      <Desk />
      <Arena />
    </div>
  );
}
