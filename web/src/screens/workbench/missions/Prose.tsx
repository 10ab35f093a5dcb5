import { javaLanguage } from "@codemirror/lang-java";
import { highlightCode, tagHighlighter } from "@lezer/highlight";
import type { ComponentChildren } from "preact";
import { codeColours } from "../editor/theme";

/** One paragraph, in which backticks mark code. */
export function Inline({ text }: { text: string }) {
  return <>{text.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>;
}

/** A mission's text: paragraphs, and code between lines of three backticks. It is never read as HTML. */
export function Prose({ text }: { text: string }) {
  const blocks = text.split(/^```.*$/m).map((block, index) =>
    index % 2 ? (
      <Code key={index} source={block} />
    ) : (
      block
        .split(/\n[ \t]*\n/)
        .filter((paragraph) => paragraph.trim())
        .map((paragraph, nth) => (
          <p key={`${index} ${nth}`} dir="auto">
            <Inline text={paragraph} />
          </p>
        ))
    ),
  );
  return <div class="mission-prose">{blocks}</div>;
}

/** Java is coloured as in the editor. Without a semicolon it is taken for a table or a diagram. */
export function Code({ source }: { source: string }) {
  const code = source.replace(/^\n+/, "").trimEnd();
  if (!code.includes(";")) return <pre>{code}</pre>;
  const parts: ComponentChildren[] = [];
  highlightCode(
    code,
    javaLanguage.parser.parse(code),
    tagHighlighter(codeColours.map(({ tag, color }) => ({ tag, class: color }))),
    (text, color) => parts.push(color ? <span style={{ color }}>{text}</span> : text),
    () => parts.push("\n"),
  );
  return <pre>{parts}</pre>;
}
