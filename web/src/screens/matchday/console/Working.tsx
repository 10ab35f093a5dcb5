import { useEffect, useState } from "preact/hooks";
import type { DayProps } from "../common";

/** Most fights are worked out sooner than this, and need no explaining. */
const quietSeconds = 2;

/** Shows that the console is alive while a fight is being worked out. */
export function Working({ day }: DayProps) {
  const [seconds, setSeconds] = useState(0);
  const working = day.view.value.stage === "drawn" && !day.stuck.value;
  useEffect(() => {
    if (!working) return;
    const started = performance.now();
    const timer = setInterval(() => setSeconds(Math.round((performance.now() - started) / 1000)), 1000);
    return () => {
      clearInterval(timer);
      setSeconds(0);
    };
  }, [working]);
  if (!working) return null;
  return (
    <p class="row working">
      <progress aria-label="Working the fight out" />
      {seconds >= quietSeconds && (
        <span>Working the fight out: {seconds} s. A digimon that thinks hard makes this slow. Undo gives it up.</span>
      )}
    </p>
  );
}
