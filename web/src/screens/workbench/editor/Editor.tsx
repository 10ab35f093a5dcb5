import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  insertBracket,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { java } from "@codemirror/lang-java";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { type Diagnostic, lintGutter, nextDiagnostic, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Compartment, type Text, Transaction } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import { importFiles } from "../bots/importing";
import type { Checked } from "../methods";
import type { Place } from "../state/editor";
import { useWorkbench, type Workbench } from "../state/workbench";
import { completeJava } from "./completion";
import { theme } from "./theme";

const mostRemovedUnkept = 200;

const isPaste = ({ transactions }: ViewUpdate) => transactions.some((change) => change.isUserEvent("input.paste"));

/** Undo does not outlast the tab, so what is about to be pasted over or cleared becomes a version. */
function losesCode(update: ViewUpdate): boolean {
  const { changes, startState } = update;
  let removed = 0;
  changes.iterChangedRanges((from, to) => (removed += to - from));
  return removed > (isPaste(update) ? 0 : Math.min(mostRemovedUnkept, startState.doc.length / 2));
}

const extensionsFor = (workbench: Workbench) => [
  java(),
  theme,
  lineNumbers(),
  EditorView.lineWrapping,
  lintGutter(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  history(),
  indentUnit.of("    "),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  autocompletion({ override: [completeJava(workbench.shell.engine)], icons: false, filterStrict: true }),
  keymap.of([
    { key: "Tab", run: acceptCompletion },
    { key: "F8", run: nextDiagnostic },
    indentWithTab,
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...historyKeymap,
    ...searchKeymap,
  ]),
  EditorView.contentAttributes.of({
    "aria-label": "Java source",
    "aria-description": "Tab indents. To leave the editor, press Escape and then Tab.",
    tabindex: "0",
  }),
  EditorView.updateListener.of((update) => {
    const { docChanged, state, transactions } = update;
    if (!docChanged || transactions.some((change) => change.annotation(Transaction.remote))) return;
    if (losesCode(update)) void workbench.bench.keepVersion();
    workbench.bench.editSource(state.doc.toString());
    if (isPaste(update)) workbench.bench.checkAtOnce();
  }),
  EditorView.domEventHandlers({
    // Chromium types over a selection by copying its colour inline, which the page's policy forbids.
    beforeinput({ inputType, data }, view) {
      if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
      const typing = { ...view.state.replaceSelection(data), userEvent: "input.type", scrollIntoView: true };
      view.dispatch(insertBracket(view.state, data) ?? view.state.update(typing));
      return true;
    },
    // Left to itself, the editor would paste a dropped file into the bot that is open.
    drop({ dataTransfer }) {
      const files = [...(dataTransfer?.files ?? [])];
      if (files.length > 0) void importFiles(workbench, files);
      return files.length > 0;
    },
  }),
];

/** Edits the bot on the bench. Give it a new key for another bot, so that Undo starts afresh. */
export function Editor({ hidden }: { hidden?: boolean }) {
  const workbench = useWorkbench();
  const { draft, checked } = workbench.bench;
  const { goingTo, extras } = workbench.editor;
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // In a shadow root the editor's styles are adopted sheets, which the page's policy allows.
    const root = (host.current as HTMLDivElement).attachShadow({ mode: "open" });
    const added = new Compartment();
    const extensions = [added.of([]), extensionsFor(workbench)];
    const view = new EditorView({ root, parent: root, doc: draft.peek().source, extensions });
    goingTo.value = undefined;
    const stops = [
      draft.subscribe(({ source }) => queueMicrotask(() => source === draft.peek().source && show(view, source))),
      checked.subscribe((result) => queueMicrotask(() => underline(view, result))),
      extras.subscribe((all) => view.dispatch({ effects: added.reconfigure([...all]) })),
      goingTo.subscribe((place) => place && goTo(view, place)),
    ];
    return () => {
      for (const stop of stops) stop();
      view.destroy();
    };
  }, []);
  return <div ref={host} class="bench-editor" hidden={hidden} />;
}

/** Takes in a change from elsewhere, such as another tab or the stats dialog. */
function show(view: EditorView, source: string): void {
  if (source === view.state.doc.toString()) return;
  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert: source },
    selection: { anchor: Math.min(view.state.selection.main.head, source.length) },
    annotations: Transaction.remote.of(true),
  });
}

function offsetOf(doc: Text, line: number, column: number): number {
  const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return Math.max(from, Math.min(from + column - 1, to));
}

function underline(view: EditorView, result?: Checked & { source: string }): void {
  const { doc } = view.state;
  if (result?.source !== doc.toString()) return;
  const slips = (result.pitfalls ?? []).filter(({ doubtful }) => !doubtful);
  const severity = result.problems.length > 0 ? "error" : "warning";
  const diagnostics = [...result.problems, ...slips].map((problem): Diagnostic => {
    const from = offsetOf(doc, problem.line, problem.column);
    const to = Math.max(from, offsetOf(doc, problem.endLine, problem.endColumn));
    return {
      // A missing semicolon has no width, so the character before it is marked.
      from: from === to ? Math.max(doc.lineAt(from).from, from - 1) : from,
      to,
      severity,
      message: [problem.message, problem.hint].filter(Boolean).join("\n"),
    };
  });
  view.dispatch(setDiagnostics(view.state, diagnostics));
}

function goTo(view: EditorView, { line, column }: Place): void {
  const at = offsetOf(view.state.doc, line, column ?? 1);
  const { text, to } = view.state.doc.lineAt(at);
  view.dispatch({
    selection: column ? { anchor: at } : { anchor: to - text.trimStart().length, head: to },
    effects: EditorView.scrollIntoView(at, { y: "nearest", yMargin: 80 }),
  });
  view.focus();
}
