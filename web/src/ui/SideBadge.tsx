/** The triangle of side 0 or the diamond of side 1, as on the canvas. */
export function SideBadge({ side }: { side: number }) {
  return <span class={`side-badge side-${side}`} aria-hidden="true" />;
}
