import { useEffect, useState } from "preact/hooks";
import type { Answer, Method, Question } from "../engine/types";
import { messageOf } from "../ui/errors";
import { useShell } from "./shell";

/** Asks the engine whenever the parameters change. The last good value stays through a wait or an error. */
export function useAnswer<M extends Method>(method: M, params: Question<M>) {
  const { engine } = useShell();
  const [answer, setAnswer] = useState<{ value?: Answer<M>; error?: string }>({});
  const question = JSON.stringify(params);
  useEffect(() => {
    let current = true;
    engine.call(method, JSON.parse(question)).then(
      (value) => current && setAnswer({ value }),
      (cause: unknown) => current && setAnswer(({ value }) => ({ value, error: messageOf(cause) })),
    );
    return () => {
      current = false;
    };
  }, [method, question]);
  return answer;
}
