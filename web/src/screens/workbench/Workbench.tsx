import { useEffect, useState } from "preact/hooks";
import { route } from "../../app/router";
import { useFileDrop } from "../../ui/files";
import { complain } from "../../ui/notices";
import { Arena } from "./Arena";
import { checkWhileTyping } from "./bench";
import { Desk } from "./Desk";
import { cancel } from "./gauntlet/measuring";
import { follow, importFiles, keepAddress } from "./opening";
import { rerun, runner, stop, trial } from "./trial";
import "./workbench.css";
import "./dialogs/dialogs.css";

/** Hears the chord before the editor does, which would insert a line. */
function runOnChord(event: KeyboardEvent): void {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  event.stopPropagation();
  void rerun();
}

function startWork(): () => void {
  const stops = [checkWhileTyping(), keepAddress(), stop, cancel, () => runner.stop()];
  addEventListener("keydown", runOnChord, true);
  return () => {
    removeEventListener("keydown", runOnChord, true);
    for (const end of stops) end();
    trial.value = undefined;
  };
}

export default function Workbench() {
  const { params } = route.value;
  const [ready, setReady] = useState(false);
  useEffect(() => void follow(params).then(() => setReady(true), complain), [params]);
  useEffect(() => (ready ? startWork() : undefined), [ready]);
  useFileDrop(importFiles);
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
