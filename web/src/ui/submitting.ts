import { useState } from "preact/hooks";
import { messageOf } from "./errors";

/** Does a form's work, once at a time. What the work throws becomes the problem to show. */
export function useSubmit(work: () => unknown) {
  const [progress, setProgress] = useState<{ busy?: boolean; problem?: string }>({});
  const submit = async (event: Event) => {
    event.preventDefault();
    if (progress.busy) return;
    setProgress({ busy: true });
    try {
      await work();
      setProgress({});
    } catch (cause) {
      setProgress({ problem: messageOf(cause) });
    }
  };
  return { ...progress, submit };
}
