import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { timeInWords } from "../../../ui/words";
import { type DayProps, usePapers } from "../common";

const entriesAtOnce = 200;

export function LogTab({ day }: DayProps) {
  const log = usePapers(day)?.log ?? [];
  const [shown, setShown] = useState(entriesAtOnce);
  const latest = log.slice(-shown).toReversed();
  return (
    <section class="panel stack">
      <h2>Every step, the latest first</h2>
      <p class="muted">Nothing is ever taken out of the log, and it goes with the exported event.</p>
      <ul class="rows event-log">
        {latest.map(({ at, text }, back) => (
          <li key={log.length - back}>
            <time class="muted" dateTime={at}>
              {timeInWords(at)}
            </time>
            <p class="grow">{text}</p>
          </li>
        ))}
      </ul>
      {log.length > shown && <Button onClick={() => setShown(shown + entriesAtOnce)}>Show earlier steps</Button>}
    </section>
  );
}
