import { type LucideIcon, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";

export function Warning({ children, icon: Icon = TriangleAlert }: { children: ComponentChildren; icon?: LucideIcon }) {
  return (
    <div class="callout">
      <Icon size={20} aria-hidden="true" />
      <p>{children}</p>
    </div>
  );
}
