import type { LucideIcon } from "lucide-preact";
import type { ComponentProps } from "preact";

type Props = Omit<ComponentProps<"button">, "icon" | "class"> & {
  icon?: LucideIcon;
  kind?: "primary" | "plain" | "quiet" | "danger";
  class?: string;
};

export function Button({ icon: Icon, kind = "plain", class: extra = "", children, ...rest }: Props) {
  return (
    <button type="button" class={`button button-${kind} ${extra}`} {...rest}>
      {Icon && <Icon size={18} aria-hidden="true" />}
      {children}
    </button>
  );
}

/** A button that shows only its icon. The label is its accessible name, and with `keys` its tooltip. */
export function IconButton({ label, keys, ...rest }: Props & { icon: LucideIcon; label: string; keys?: string }) {
  const title = keys ? `${label} (${keys})` : label;
  return <Button kind="quiet" aria-label={label} title={title} {...rest} class={`button-icon ${rest.class ?? ""}`} />;
}
