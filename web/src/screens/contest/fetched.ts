import { useEffect, useState } from "preact/hooks";
import { isPassing } from "../../host/organising";
import { messageOf } from "../../ui/errors";
import { pause } from "../../ui/waiting";

const [restMillis, retryMillis] = [700, 2000];

/** Does some work whenever it is asked to, but one run at a time and with a rest between, however fast a ladder moves. */
export function paced(work: () => Promise<unknown>): () => void {
  let [wanted, running] = [false, false];
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      await work();
      await pause(restMillis);
    }
    running = false;
  };
}

/** Asks the host now and whenever `edition` changes, and again while it is out of reach. The last answer stays meanwhile. */
export function useFetched<T>(ask: () => Promise<T>, edition?: unknown): { value?: T; problem?: string } {
  const [answer, setAnswer] = useState<{ value?: T; problem?: string }>({});
  const [fetcher] = useState(() => ({
    ask,
    shown: true,
    again: paced(async () => {
      try {
        if (fetcher.shown) setAnswer({ value: await fetcher.ask() });
      } catch (cause) {
        setAnswer(({ value }) => ({ value, problem: messageOf(cause) }));
        if (isPassing(cause)) setTimeout(fetcher.again, retryMillis);
      }
    }),
  }));
  fetcher.ask = ask;
  useEffect(() => void fetcher.again(), [edition]);
  useEffect(
    () => () => {
      fetcher.shown = false;
    },
    [fetcher],
  );
  return answer;
}
