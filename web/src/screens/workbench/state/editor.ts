import type { Extension } from "@codemirror/state";
import { signal } from "@preact/signals";

/** Lines and columns start at 1. Without a column, the line's code is selected. */
export interface Place {
  line: number;
  column?: number;
}

/** What the rest of the workbench may ask of the editor. */
export class EditorControl {
  readonly goingTo = signal<Place | undefined>(undefined);
  readonly extras = signal<readonly Extension[]>([]);

  goTo({ line, column }: Place): void {
    this.goingTo.value = { line, column };
  }

  /** Adds to the editor, such as a gutter, until the function that it returns is called. */
  extend(extension: Extension): () => void {
    this.extras.value = [...this.extras.peek(), extension];
    return () => {
      this.extras.value = this.extras.peek().filter((other) => other !== extension);
    };
  }
}
