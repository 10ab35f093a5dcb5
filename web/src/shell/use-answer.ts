import { useEffect, useState } from "preact/hooks";
import { Refused } from "../engine/engine";
import type { Answer, Method, Question } from "../engine/types";
import { messageOf } from "../ui/errors";
import { useShell } from "./shell";

/** Asks the engine whenever the parameters change. The last good value stays through a wait or an error. */
export function useAnswer<M extends Method>(method: M, params: Question<M>) {
  const { engine } = useShell();
  const [answer, setAnswer] = useState<{ value?: Answer<M>; error?: string; code?: string }>({});
  const question = JSON.stringify(params);
  useEffect(() => {
    let current = true;
    engine.call(method, JSON.parse(question)).then(
      (value) => current && setAnswer({ value }),
      (cause: unknown) => {
        const code = cause instanceof Refused ? cause.code : undefined;
        if (current) setAnswer(({ value }) => ({ value, error: messageOf(cause), code }));
      },
    );
    return () => {
      current = false;
    };
  }, [method, question]);
  return answer;
}
