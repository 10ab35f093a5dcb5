import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Library } from "../../../library/library";
import type { Params } from "../../../shell/address";
import { type Shell, useShell } from "../../../shell/shell";
import { Bench } from "./bench";
import { EditorControl } from "./editor";
import { Missions } from "./missions";
import { Opening } from "./opening";
import { Trials } from "./trials";

/** All that the workbench and its tools share. */
export class Workbench {
  readonly library: Library;
  readonly editor = new EditorControl();
  readonly bench: Bench;
  readonly trials: Trials;
  readonly opening: Opening;
  readonly missions: Missions;
  /** The id of the tool that is open as a dialog, and of the one under the editor. */
  readonly dialog = signal<string | undefined>(undefined);
  readonly panel = signal<string | undefined>(undefined);
  /** The turn of a fault that the debugger is to go to, until it has. */
  readonly faultToDebug = signal<number | undefined>(undefined);
  /** The tab under the match. */
  readonly details = signal("log");
  /** What a tool lays over the picture, for as long as it wants to. */
  readonly overlay = signal<ComponentChildren>(null);

  private following: Promise<unknown>;

  constructor(readonly shell: Shell) {
    this.library = shell.get(Library);
    this.bench = new Bench(shell, this.library);
    this.trials = new Trials(shell, this.library, this.bench, this.editor);
    this.opening = new Opening(shell, this.library, this.bench, this.trials);
    this.missions = new Missions(shell, this.library, this.bench, this.trials, this.opening);
    this.following = this.library.loaded;
  }

  /** Addresses are opened in turn, or a slow one would replace the one that came after it. */
  follow(params: Params): Promise<void> {
    const opened = this.following.then(() => this.open(params));
    this.following = opened.catch(() => undefined);
    return opened;
  }

  /** Opens what an address describes. One that describes nothing goes back to the latest work, even on a mission. */
  private async open(params: Params): Promise<void> {
    const [latest] = this.library.work.peek();
    const mission = Object.keys(params).length > 0 ? params.mission : latest?.mission?.id;
    if (mission === undefined) return this.opening.follow(params);
    try {
      await this.missions.follow(mission);
    } catch (cause) {
      this.shell.notices.complain(cause);
      if (!this.trials.trial.peek()) await this.opening.follow({});
    }
  }

  /** What the main button does. */
  run(): Promise<void> {
    return this.missions.current.peek() ? this.missions.check() : this.trials.rerun();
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
