import { syntaxTree } from "@codemirror/language";
import type { EditorState, Extension } from "@codemirror/state";
import { activateHover, EditorView, hoverTooltip, keymap, type Tooltip } from "@codemirror/view";
import type { DebugVariable } from "../../../engine/service.gen";
import { show } from "./marks";
import type { DebugSession } from "./session";

type Node = ReturnType<typeof syntaxTree>["topNode"];

/** The name at a place, with what it is a field of and the indexes after it. */
function expressionAt(state: EditorState, at: number, side: -1 | 1): Node | undefined {
  let node = syntaxTree(state).resolveInner(at, side);
  if (!["Identifier", "Definition"].includes(node.name) || node.parent?.name === "MethodName") return undefined;
  if (node.parent?.name === "FieldAccess" && node.parent.to === node.to) node = node.parent;
  while (node.parent?.name === "ArrayAccess" && node.parent.from === node.from) node = node.parent;
  return node;
}

function methodAround(node: Node | null): Node | undefined {
  return node && !/^(Method|Constructor)Declaration$/.test(node.name) ? methodAround(node.parent) : (node ?? undefined);
}

async function tooltipAt(
  session: DebugSession,
  { state }: EditorView,
  at: number,
  side: -1 | 1,
): Promise<Tooltip | null> {
  const [view, node] = [session.view.peek(), expressionAt(state, at, side)];
  if (!view || !node || session.outdated.peek()) return null;
  const text = state.sliceDoc(node.from, node.to);
  // A name means what it does in its own method, which may be further up the stack or not running at all.
  const method = methodAround(node);
  const [first = 0, last = 0] = method ? [method.from, method.to].map((end) => state.doc.lineAt(end).number) : [];
  const frame = view.stack.findIndex(({ line }, index) => index >= view.frame && line >= first && line <= last);
  const local = `locals/${text.split(/[.[]/)[0]}`;
  if (frame < 0 && view.variables.some(({ path }) => path === local)) return null;
  const values = await session.valuesOf(text, frame < 0 ? view.frame : frame);
  if (values.length === 0 || session.view.peek() !== view) return null;
  return { pos: node.from, end: node.to, above: true, create: () => ({ dom: listOf(values) }) };
}

function listOf(values: DebugVariable[]): HTMLElement {
  const list = Object.assign(document.createElement("div"), { className: "cm-values", role: "tooltip" });
  for (const { name, value } of values) list.appendChild(document.createElement("div")).append(`${name} = ${value}`);
  return list;
}

const theme = EditorView.theme({
  ".cm-values": {
    maxWidth: "min(32rem, 80vw)",
    padding: "4px 10px",
    fontFamily: "var(--font-code)",
    overflowWrap: "anywhere",
  },
  ".cm-values div:last-child": { fontWeight: "700" },
});

/** Shows a variable's value under the pointer, or on Ctrl+I at the cursor. */
export function valuesOnPointing(session: DebugSession): Extension {
  const tooltip = hoverTooltip((editor, at, side) => tooltipAt(session, editor, at, side), {
    hoverTime: 150,
    hideOn: ({ docChanged, selection, effects }) =>
      docChanged || selection !== undefined || effects.some((effect) => effect.is(show)),
  });
  const atCursor = (editor: EditorView) => {
    const { head } = editor.state.selection.main;
    const side = expressionAt(editor.state, head, 1) ? 1 : -1;
    activateHover(editor, head, side, { tooltip });
    void tooltipAt(session, editor, head, side).then((found) => {
      const words = found?.create(editor).dom.lastChild?.textContent ?? "It has no value here.";
      editor.dispatch({ effects: EditorView.announce.of(words) });
    });
    return true;
  };
  return [tooltip, theme, keymap.of([{ key: "Mod-i", run: atCursor }])];
}
