import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

export const tint = (token: string, percent: number) => `color-mix(in srgb, var(${token}) ${percent}%, transparent)`;

// The page's colour tokens reach into the shadow root, so one theme serves light and dark.
const frame = EditorView.theme({
  "&": { height: "100%", color: "var(--text)", fontSize: "var(--code-size)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--font-code)", fontVariantLigatures: "none", lineHeight: "1.55" },
  ".cm-content": { padding: "10px 0", caretColor: "var(--accent)" },
  // The rest of a long line hangs to the right of most code, so that it is not taken for a new one.
  ".cm-line": { paddingLeft: "calc(4px + min(14ch, 20cqi))", textIndent: "max(-14ch, -20cqi)" },
  ".cm-content ::selection": { background: tint("--side-0", 30) },
  ".cm-gutters": { border: "none", background: "none", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 2px 0 10px" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "none" },
  "&.cm-focused .cm-activeLine": { background: tint("--edge", 14) },
  "&.cm-focused .cm-activeLineGutter": { color: "var(--text)" },
  "&.cm-focused .cm-matchingBracket": { background: "none", outline: "1px solid var(--edge)" },
  ".cm-lintRange-warning, .cm-lint-marker-warning, .cm-diagnostic-warning": { "--bad": "var(--accent)" },
  ".cm-lintRange-error, .cm-lintRange-warning": {
    backgroundImage: "none",
    paddingBottom: "0",
    textDecoration: "underline wavy var(--bad)",
    textDecorationSkipInk: "none",
    textUnderlineOffset: "3px",
  },
  ".cm-lintPoint:after": { borderBottomColor: "var(--bad)", borderWidth: "0 5px 7px", left: "-4px" },
  ".cm-gutter-lint": { width: "14px" },
  ".cm-gutter-lint .cm-gutterElement": { display: "grid", alignContent: "start", padding: "0.5em 3px 0" },
  ".cm-lint-marker": { content: "normal", width: "8px", height: "8px", borderRadius: "50%", background: "var(--bad)" },
  ".cm-tooltip": {
    border: "1px solid var(--edge)",
    borderRadius: "var(--radius)",
    background: "var(--panel)",
    boxShadow: "var(--shadow)",
  },
  ".cm-diagnostic": { maxWidth: "32rem", padding: "6px 10px", borderLeft: "none", fontFamily: "var(--font-text)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { padding: "4px", maxHeight: "15em", fontFamily: "var(--font-code)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "3px 8px", borderRadius: "5px" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": {
    background: "var(--raised)",
    color: "var(--accent)",
  },
  ".cm-completionMatchedText": { fontWeight: "700", textDecoration: "none" },
  ".cm-completionDetail": { marginLeft: "0", color: "var(--muted)", fontStyle: "normal" },
  ".cm-tooltip.cm-completionInfo": { padding: "6px 10px", fontFamily: "var(--font-text)" },
  ".cm-panels": {
    fontSize: "0.75rem",
    borderColor: "var(--line) !important",
    background: "var(--raised)",
    color: "var(--text)",
  },
  ".cm-panel.cm-search :is(.cm-button, .cm-textfield)": {
    border: "1px solid var(--edge)",
    borderRadius: "5px",
    background: "var(--panel)",
    color: "inherit",
    font: "inherit",
  },
  ".cm-panel.cm-search input": { accentColor: "var(--gold)", verticalAlign: "middle" },
  ".cm-panel.cm-search [name=close]": { width: "24px", height: "24px", color: "inherit" },
  ".cm-searchMatch, .cm-searchMatch-selected": { background: tint("--gold", 25) },
});

export const codeColours = [
  { tag: [tags.keyword, tags.null, tags.bool], color: "var(--magic)" },
  { tag: tags.typeName, color: "var(--side-0)" },
  { tag: [tags.string, tags.character], color: "var(--good)" },
  { tag: tags.number, color: "var(--side-1)" },
  { tag: tags.function(tags.variableName), color: "var(--accent)" },
  { tag: tags.comment, color: "var(--muted)" },
];

export const theme = [frame, syntaxHighlighting(HighlightStyle.define(codeColours))];
