import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";

/** What stands where there is nothing to show yet, or where something failed. */
export function EmptyState(props: { icon: LucideIcon; title: string; children?: ComponentChildren }) {
  return (
    <div class="empty-state">
      <props.icon size={36} aria-hidden="true" />
      <h2>{props.title}</h2>
      {props.children}
    </div>
  );
}
