import { useEffect, useRef } from "preact/hooks";

/** What the pointer last pressed, until the keyboard moves the focus. */
let pressed: Node | undefined;

addEventListener("pointerdown", ({ target }) => {
  pressed = target instanceof Node ? target : undefined;
});
addEventListener("keydown", ({ key }) => {
  if (key === "Tab") pressed = undefined;
});

/** A click leaves the focus behind, and whoever then presses Space means to pause, not to click again. */
function wasClicked(control: HTMLElement): boolean {
  if (!pressed || !control.matches("button:not([role=tab]), select, [type=radio]")) return false;
  return (control.closest("label") ?? control).contains(pressed);
}

/** Whether the focused control has its own use for the key. */
function controlUses(event: KeyboardEvent): boolean {
  const control = event.composedPath()[0];
  if (!(control instanceof HTMLElement)) return false;
  if (control.isContentEditable || control.closest("dialog")) return true;
  if (wasClicked(control) && /^( |ArrowLeft|ArrowRight)$/.test(event.key)) return false;
  const moves = /^(Arrow|Home|End)/.test(event.key);
  if (control.matches("[type=range]")) return moves;
  if (control.matches("[type=radio], [role=tab]")) return moves || event.key === " ";
  if (control.matches("button, summary, [type=checkbox]")) return event.key === " ";
  return control.matches("input, select, textarea");
}

/** Binds keys for the whole page, by KeyboardEvent.key with letters in lower case. */
export function useKeys(actions: Record<string, () => void>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      // AltGr, which types [ and ] on many keyboards, arrives as Ctrl and Alt.
      const chord = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
      const action = latest.current[event.key?.length === 1 ? event.key.toLowerCase() : event.key];
      if (!action || chord || event.defaultPrevented || controlUses(event)) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
