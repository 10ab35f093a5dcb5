// What the debugger shows in the editor: the line about to run, breakpoints, and each line's share of the steps.
import { type Extension, RangeSet, StateEffect, StateField, type Text } from "@codemirror/state";
import {
  type BlockInfo,
  Decoration,
  EditorView,
  GutterMarker,
  gutter,
  keymap,
  lineNumbers,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import { computed } from "@preact/signals";
import type { DebugView } from "../../../engine/service.gen";
import { tint } from "../editor/theme";
import type { DebugSession } from "./session";

interface Shown {
  view?: DebugView;
  breakpoints: readonly number[];
}

export const show = StateEffect.define<Shown>();
const shown = StateField.define<Shown>({
  create: () => ({ breakpoints: [] }),
  update: (value, { effects }) => effects.findLast((effect) => effect.is(show))?.value ?? value,
});

class Label extends GutterMarker {
  constructor(
    private readonly kind: string,
    private readonly title: string,
    private readonly text = "",
    private readonly share = 0,
  ) {
    super();
  }

  override eq(other: Label) {
    return other.title === this.title;
  }

  override toDOM() {
    const element = Object.assign(document.createElement("div"), { className: this.kind, title: this.title });
    element.style.setProperty("--share", `${this.share}%`);
    element.append(this.text);
    return element;
  }
}

const startOf = (doc: Text, line: number) => doc.line(Math.max(1, Math.min(line, doc.lines))).from;

function breakpointMarkers({ state }: EditorView) {
  const dot = new Label("cm-breakpoint", "A breakpoint: click to remove it");
  return RangeSet.of(
    state.field(shown).breakpoints.map((line) => dot.range(startOf(state.doc, line))),
    true,
  );
}

function shareMarkers({ state }: EditorView) {
  const { lines = [], allSteps = 0 } = state.field(shown).view ?? {};
  const markers = lines.map(({ line, steps }) => {
    const share = (100 * steps) / allSteps;
    const title = `${steps.toLocaleString("en")} of this move's ${allSteps.toLocaleString("en")} steps`;
    return new Label("cm-share", title, share < 1 ? "<1%" : `${Math.round(share)}%`, share).range(
      startOf(state.doc, line),
    );
  });
  return RangeSet.of(markers, true);
}

const lineOf = (view?: DebugView) => view?.stack[view.frame]?.line;

const currentLine = EditorView.decorations.compute([shown, "doc"], (state) => {
  const { view } = state.field(shown);
  const line = lineOf(view);
  const mark = Decoration.line({ class: view?.frame ? "cm-calling" : "cm-next" });
  return line ? Decoration.set(mark.range(startOf(state.doc, line))) : Decoration.none;
});

const theme = EditorView.theme({
  ".cm-content .cm-line.cm-next": { background: tint("--gold", 11), boxShadow: "inset 3px 0 var(--accent)" },
  ".cm-content .cm-line.cm-calling": { background: tint("--edge", 18), boxShadow: "inset 3px 0 var(--muted)" },
  ".cm-breakpoints": { width: "18px" },
  ".cm-breakpoints, .cm-lineNumbers": { cursor: "pointer" },
  ".cm-breakpoint": {
    width: "11px",
    height: "11px",
    margin: "0.35em 0 0 6px",
    borderRadius: "50%",
    background: "var(--bad)",
  },
  ".cm-shares": { width: "calc(4ch + 4px)", marginLeft: "4px", fontSize: "0.85em" },
  ".cm-share": {
    marginTop: "0.15em",
    paddingRight: "2px",
    background: `linear-gradient(to left, ${tint("--side-1", 30)} var(--share), transparent 0)`,
    color: "var(--text)",
    textAlign: "right",
  },
});

/** Keeps the editor up with the session, and the breakpoints with their lines as those are edited. */
const following = (session: DebugSession) =>
  ViewPlugin.define((editor) => {
    const wanted = computed<Shown>(() => ({
      view: session.outdated.value ? undefined : session.view.value,
      breakpoints: session.breakpoints.value,
    }));
    let alive = true;
    const catchUp = () => {
      if (!alive) return;
      const [now, before] = [wanted.peek(), editor.state.field(shown)];
      const line = now.view !== before.view && lineOf(now.view);
      const scroll = line ? [EditorView.scrollIntoView(startOf(editor.state.doc, line), { yMargin: 60 })] : [];
      editor.dispatch({ effects: [show.of(now), ...scroll] });
    };
    const unsubscribe = wanted.subscribe(() => queueMicrotask(catchUp));
    return {
      update({ docChanged, changes, startState, state }: ViewUpdate) {
        if (!docChanged || changes.touchesRange(1, startState.doc.length - 1) === "cover") return;
        const moved = session.breakpoints.peek().map((line) => changes.mapPos(startOf(startState.doc, line), 1));
        session.breakpoints.value = [...new Set(moved.map((at) => state.doc.lineAt(at).number))];
      },
      destroy() {
        alive = false;
        unsubscribe();
      },
    };
  });

export function marksInEditor(session: DebugSession): Extension {
  const toggleAt = ({ state }: EditorView, at: number) => {
    session.toggleBreakpoint(state.doc.lineAt(at).number);
    return true;
  };
  const domEventHandlers = { click: (editor: EditorView, line: BlockInfo) => toggleAt(editor, line.from) };
  const atCursor = (editor: EditorView) => toggleAt(editor, editor.state.selection.main.head);
  return [
    shown,
    theme,
    currentLine,
    following(session),
    gutter({ class: "cm-breakpoints", markers: breakpointMarkers, domEventHandlers, renderEmptyElements: true }),
    lineNumbers({ domEventHandlers }),
    gutter({ class: "cm-shares", markers: shareMarkers, domEventHandlers }),
    keymap.of(["F9", "Mod-b"].map((key) => ({ key, run: atCursor }))),
  ];
}
