import { type LucideIcon, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Button } from "./Button";

export function Warning({ children, icon: Icon = TriangleAlert }: { children: ComponentChildren; icon?: LucideIcon }) {
  return (
    <div class="callout">
      <Icon size={20} aria-hidden="true" />
      <p>{children}</p>
    </div>
  );
}

/** Something that has gone wrong, and stays so until it is seen to. */
export function Alarm({ onRetry, children }: { onRetry?: () => void; children: ComponentChildren }) {
  return (
    <div class="callout callout-bad" role="alert">
      <TriangleAlert size={20} aria-hidden="true" />
      <p>{children}</p>
      {onRetry && <Button onClick={onRetry}>Try again</Button>}
    </div>
  );
}

/** Why what was just asked for has not been done. A listing keeps its lines, as a compiler's message needs. */
export function Refusal({ listing, children }: { listing?: boolean; children: string }) {
  return (
    <p class={listing ? "problem listing" : "problem"} role="alert">
      {children}
    </p>
  );
}
