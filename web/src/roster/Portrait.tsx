import { useEffect, useRef, useState } from "preact/hooks";
import { useAnswer } from "../shell/use-answer";
import "./roster.css";

/** The creature that a digimon of this name is drawn as. `size` is in pixels; CSS may override it. */
export function Portrait({ name, size = 48 }: { name: string; size?: number }) {
  const svg = useAnswer("digiwar.portrait", name).value ?? '<svg xmlns="http://www.w3.org/2000/svg"/>';
  return (
    <img class="portrait" alt="" width={size} height={size} src={`data:image/svg+xml,${encodeURIComponent(svg)}`} />
  );
}

/** A portrait that is drawn only once it is in view, for a gallery that may hold hundreds. */
export function LazyPortrait({ name, size }: { name: string; size: number }) {
  const gap = useRef<HTMLSpanElement>(null);
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const watcher = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setSeen(true),
    );
    if (gap.current) watcher.observe(gap.current);
    return () => watcher.disconnect();
  }, []);
  return seen ? (
    <Portrait name={name} size={size} />
  ) : (
    <span ref={gap} style={{ width: `${size}px`, height: `${size}px` }} />
  );
}
