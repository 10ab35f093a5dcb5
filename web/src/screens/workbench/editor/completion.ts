import {
  type Completion,
  type CompletionSource,
  ifNotIn,
  insertBracket,
  insertCompletionText,
} from "@codemirror/autocomplete";
import type { EditorView } from "@codemirror/view";
import type { Engine } from "../../../engine/engine";
import type { Suggestion } from "../methods";

/** A signature as it reads after the name: "(int i): boolean", ": int", or where a class is imported from. */
function detailOf({ name, kind, signature = "", import: needed }: Suggestion): string {
  if (kind === "class" || kind === "package") return needed ? ` from ${needed.slice(0, -name.length - 1)}` : "";
  const at = signature.lastIndexOf(signature.endsWith(")") ? `${name}(` : name);
  const type = signature.slice(0, Math.max(0, at)).trim();
  return signature.slice(at + name.length) + (type && `: ${type}`);
}

/** Brackets go in as if typed, so that typing the closing one steps over it. */
function addBrackets(view: EditorView, brackets: string): void {
  for (const bracket of brackets) {
    const typing = insertBracket(view.state, bracket);
    if (typing) view.dispatch(typing);
  }
}

/** The compiler lists the nearest names first, and that order breaks ties. */
function optionOf(suggestion: Suggestion, rank: number): Completion {
  const { name, kind, signature, doc, import: needed, importAt = 0 } = suggestion;
  return {
    label: name,
    detail: detailOf(suggestion),
    info: doc,
    // Everyday classes have short names: ArrayList comes before ArrayStoreException.
    boost: kind === "class" ? -name.length : 0,
    sortText: String(rank).padStart(5, "0"),
    apply(view, _, from, to) {
      view.dispatch(insertCompletionText(view.state, name, from, to));
      if (kind === "method") addBrackets(view, signature?.endsWith("()") ? "()" : "(");
      if (needed) view.dispatch({ changes: { from: importAt, insert: `import ${needed};\n` } });
    },
  };
}

/** Asks the compiler what may stand at the cursor. */
export const completeJava = (engine: Engine): CompletionSource =>
  ifNotIn(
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
      // Or else Enter after "do" or "null" would turn the keyword into a class.
      const classesFit = context.explicit || !/^[a-z]/.test(typed);
      return {
        from: word.from,
        options: suggestions.filter(({ kind }) => classesFit || kind !== "class").map(optionOf),
        validFor: (text) => text.startsWith(typed) && /^[\w$]*$/.test(text),
      };
    },
  );
