import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Library } from "../../../library/library";
import { type Shell, useShell } from "../../../shell/shell";
import { Bench } from "./bench";
import { EditorControl } from "./editor";
import { Opening } from "./opening";
import { Trials } from "./trials";

/** All that the workbench and its tools share. */
export class Workbench {
  readonly library: Library;
  readonly editor = new EditorControl();
  readonly bench: Bench;
  readonly trials: Trials;
  readonly opening: Opening;
  /** The id of the tool that is open as a dialog, and of the one under the editor. */
  readonly dialog = signal<string | undefined>(undefined);
  readonly panel = signal<string | undefined>(undefined);
  /** The tab under the match. */
  readonly details = signal("log");
  /** What a tool lays over the picture, for as long as it wants to. */
  readonly overlay = signal<ComponentChildren>(null);

  constructor(readonly shell: Shell) {
    this.library = shell.get(Library);
    this.bench = new Bench(shell, this.library);
    this.trials = new Trials(shell, this.library, this.bench, this.editor);
    this.opening = new Opening(shell, this.library, this.bench, this.trials);
  }

  /** Does the work that goes on while the screen is shown, until the function that it returns is called. */
  start(): () => void {
    const stops = [this.bench.checkWhileTyping(), this.opening.keepAddress()];
    return () => {
      for (const stop of stops) stop();
      this.bench.leave();
      this.trials.close();
      this.dialog.value = this.panel.value = undefined;
    };
  }
}

export const useWorkbench = () => useShell().get(Workbench);
