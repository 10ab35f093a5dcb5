import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

const symbolsByPlace: Record<string, string> = { BracketLeft: "[", BracketRight: "]", Minus: "-", Equal: "=" };

/** The key's name, with letters in lower case. A key of another script is read by its place on a Latin keyboard. */
function nameOf({ key = "", code, shiftKey }: KeyboardEvent): string {
  if (/^[\p{ASCII}\p{Script=Latin}]/u.test(key)) return key.length === 1 ? key.toLowerCase() : key;
  if (code === "Slash" && shiftKey) return "?";
  return symbolsByPlace[code] ?? code?.match(/^Key(.)$/)?.[1]?.toLowerCase() ?? key;
}

/** Many keyboards type [ and ] with Option, or with AltGr, which may arrive as Ctrl and Alt. */
function isChord(event: KeyboardEvent): boolean {
  if (event.metaKey) return true;
  if (event.getModifierState("AltGraph")) return false;
  return event.altKey ? event.key !== "[" && event.key !== "]" : event.ctrlKey;
}

/** Whether the focused control has its own use for the key. `pressed` is what the pointer last pressed. */
function controlUses(control: HTMLElement, key: string, pressed?: Node): boolean {
  if (control.isContentEditable) return true;
  // A click leaves the focus behind, and whoever then presses a key means the match, not that control again.
  const clicked = pressed && (control.closest("label") ?? control).contains(pressed);
  if (clicked && control.matches("button:not([role=tab]), select, [type=radio]")) return false;
  const moves = /^(Arrow|Home|End)/.test(key);
  if (control.matches("[type=range]")) return moves;
  if (control.matches("[type=radio], [role=tab]")) return moves || key === " ";
  if (control.matches("button, summary, [type=checkbox]")) return key === " ";
  return control.matches("input, select, textarea");
}

/** Binds keys for the whole page, but for a dialog that their owner is not in. */
export function useKeys(owner: RefObject<HTMLElement | null>, actions: Record<string, () => void>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useEffect(() => {
    let pressed: Node | undefined;
    const onPointer = ({ target }: PointerEvent) => {
      pressed = target instanceof Node ? target : undefined;
    };
    const onKey = (event: KeyboardEvent) => {
      if (event.key === "Tab") pressed = undefined;
      const [action, control] = [latest.current[nameOf(event)], event.composedPath()[0]];
      if (!action || isChord(event) || event.defaultPrevented) return;
      if (control instanceof HTMLElement) {
        if (control.closest("dialog")?.contains(owner.current) === false) return;
        if (controlUses(control, event.key, pressed)) return;
      }
      event.preventDefault();
      action();
    };
    const listening = new AbortController();
    addEventListener("pointerdown", onPointer, { signal: listening.signal });
    addEventListener("keydown", onKey, { signal: listening.signal });
    return () => listening.abort();
  }, [owner]);
}
