import type { Invitation } from "./link";

/** Scanners want this many light squares around a code. */
const margin = 4;

export function Join({ address, code, qr }: Invitation) {
  const size = qr.length + 2 * margin;
  const squares = qr.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <div class="join-scene">
      <svg viewBox={`${-margin} ${-margin} ${size} ${size}`} role="img" aria-label="QR code of the address">
        <rect x={-margin} y={-margin} width={size} height={size} fill="#fff" />
        <path d={squares.join("")} shape-rendering="crispEdges" />
      </svg>
      <div>
        <h2>Scan to join</h2>
        <p>
          Or open <b>{address}</b>
        </p>
        <p>
          and type the code <b class="join-code">{code}</b>
        </p>
      </div>
    </div>
  );
}
