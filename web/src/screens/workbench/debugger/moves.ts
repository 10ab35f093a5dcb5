import { ArrowDownToDot, ArrowUpFromDot, FastForward, type LucideIcon, RedoDot, Rewind, UndoDot } from "lucide-preact";
import type { DebugAction } from "../../../engine/service.gen";
import type { DebugSession } from "./session";

export const moves: { action: DebugAction; label: string; icon: LucideIcon; keys: string }[] = [
  { action: "runBack", label: "Run back to a breakpoint", icon: Rewind, keys: "Shift+F8" },
  { action: "back", label: "Step back a line", icon: UndoDot, keys: "Shift+F10" },
  { action: "over", label: "Step over", icon: RedoDot, keys: "F10" },
  { action: "into", label: "Step into", icon: ArrowDownToDot, keys: "F11" },
  { action: "out", label: "Step out", icon: ArrowUpFromDot, keys: "Shift+F11" },
  { action: "run", label: "Run to a breakpoint", icon: FastForward, keys: "F8" },
];

/** Hears the keys before the editor and the browser do, until the function that it returns is called. */
export function listenForMoves(session: DebugSession): () => void {
  const hear = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    if (event.key === "Escape" && session.progress.peek()) session.cancel();
    const move = moves.find(({ keys }) => keys === (event.shiftKey ? "Shift+" : "") + event.key);
    if (!move || session.outdated.peek()) return;
    event.preventDefault();
    event.stopPropagation();
    if (!(event.repeat && session.busy.peek())) session.move(move.action);
  };
  addEventListener("keydown", hear, true);
  return () => removeEventListener("keydown", hear, true);
}
