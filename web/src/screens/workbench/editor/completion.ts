import { type Completion, type CompletionSource, ifNotIn, snippet } from "@codemirror/autocomplete";
import type { EditorView } from "@codemirror/view";
import { engine } from "../../../engine/engine";
import type { Suggestion } from "../methods";

/** Puts an import above the first one, or else below the package line. */
function addImport(view: EditorView, name: string): void {
  const source = view.state.doc.toString();
  const packageLine = /^\s*package\b.*\n+/m.exec(source);
  const from = /^import\b/m.exec(source)?.index ?? (packageLine ? packageLine.index + packageLine[0].length : 0);
  view.dispatch({ changes: { from, insert: `import ${name};\n` } });
}

/** The compiler lists the nearest names first, and that order breaks ties. */
function optionOf({ name, kind, signature = "", doc, import: needed }: Suggestion, rank: number): Completion {
  const write = snippet(kind !== "method" ? name : signature.endsWith("()") ? `${name}()` : `${name}(#{})`);
  return {
    label: name,
    detail: signature === name ? undefined : signature,
    info: doc || undefined,
    sortText: String(rank).padStart(5, "0"),
    apply(view, completion, from, to) {
      write(view, completion, from, to);
      if (needed) addImport(view, needed);
    },
  };
}

/** Asks the compiler what may stand at the cursor. */
export const completeJava: CompletionSource = ifNotIn(
  ["LineComment", "BlockComment", "StringLiteral", "TextBlock", "CharacterLiteral", "Definition"],
  async (context) => {
    const word = context.matchBefore(/[\w$]*/);
    const afterDot = context.matchBefore(/[A-Za-z_$][\w$]*\.|[)\]"]\./);
    if (!word || /^\d/.test(word.text) || !(word.text || afterDot || context.explicit)) return null;
    const suggestions = await engine.call("source.complete", {
      source: context.state.doc.toString(),
      offset: context.pos,
    });
    const typed = word.text;
    return {
      from: word.from,
      options: suggestions.map(optionOf),
      validFor: (text) => text.startsWith(typed) && /^[\w$]*$/.test(text),
    };
  },
);
