import type { ComponentChildren } from "preact";

export function Scrolling(props: { label: string; class: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard
    <section class={`bench-scrolling ${props.class}`} aria-label={props.label} tabIndex={0}>
      {props.children}
    </section>
  );
}
