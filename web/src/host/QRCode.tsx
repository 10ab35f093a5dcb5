import type { HostInvitation } from "../engine/service.gen";

/** Scanners want this many light squares around a code. */
const margin = 4;

/** It is as wide as its parent, unless the class "qr-code" is given a width. */
export function QRCode({ qr }: Pick<HostInvitation, "qr">) {
  const size = qr.length + 2 * margin;
  const squares = qr.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      class="qr-code"
      viewBox={`${-margin} ${-margin} ${size} ${size}`}
      role="img"
      aria-label="QR code of the address"
    >
      <rect x={-margin} y={-margin} width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
