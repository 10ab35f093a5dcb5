/** An error as a sentence. The engine's messages follow Go's habit of no capital and no full stop. */
export function messageOf(cause: unknown): string {
  const text = (cause instanceof Error ? cause.message : String(cause)).trim();
  if (text.includes("\n")) return text;
  const sentence = text.replace(/^[a-z]+(?= )/, (word) => word.charAt(0).toUpperCase() + word.slice(1));
  return /[.!?]$/.test(sentence) ? sentence : `${sentence}.`;
}
