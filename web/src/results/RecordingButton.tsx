import { Download } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Cancelled } from "../engine/engine";
import { useShell } from "../shell/shell";
import { Button } from "../ui/Button";

interface Props {
  disabled: boolean;
  /** Progress is from 0 to 1. */
  save: (signal: AbortSignal, onProgress: (done: number) => void) => Promise<void>;
  children: string;
}

const unlessCancelled = (cause: unknown) => (cause instanceof Cancelled ? undefined : Promise.reject(cause));

/** Saves a file for which matches have to be played again. It shows how far it is, and can be cancelled. */
export function RecordingButton({ disabled, save, children }: Props) {
  const { attempt } = useShell().notices;
  const [done, setDone] = useState<number>();
  const run = useRef<AbortController>(undefined);
  useEffect(() => () => run.current?.abort(), []);
  const start = () => {
    run.current = new AbortController();
    setDone(0);
    return save(run.current.signal, setDone)
      .catch(unlessCancelled)
      .finally(() => setDone(undefined));
  };
  return (
    <div class="row">
      {done === undefined ? (
        <Button icon={Download} disabled={disabled} onClick={() => attempt(start)}>
          {children}
        </Button>
      ) : (
        <Button onClick={() => run.current?.abort()}>Cancel</Button>
      )}
      {done !== undefined && <progress aria-label="Recording the matches" value={done} />}
    </div>
  );
}
