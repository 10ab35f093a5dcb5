import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/fields";
import { clearProblems, complain } from "../../ui/notices";
import type { Papers } from "./api";
import type { Session } from "./session";

export interface DayProps {
  day: Session;
}

/** Runs something that may be refused, and says why if it is. */
export function attempt(work: () => unknown): void {
  clearProblems();
  (async () => work())().catch(complain);
}

interface ConfirmProps {
  icon: LucideIcon;
  label: string;
  question: string;
  yes: string;
  onConfirm: () => unknown;
  disabled?: boolean;
  children: ComponentChildren;
}

/** A button that asks first. */
export function ConfirmButton({ icon, label, question, yes, onConfirm, disabled, children }: ConfirmProps) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const confirm = () => {
    close();
    attempt(onConfirm);
  };
  return (
    <>
      <Button icon={icon} disabled={disabled} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <Dialog
          title={question}
          onClose={close}
          actions={
            <>
              <Button onClick={close}>Cancel</Button>
              <Button kind="danger" onClick={confirm}>
                {yes}
              </Button>
            </>
          }
        >
          <div class="stack">{children}</div>
        </Dialog>
      )}
    </>
  );
}

/** It reports when it is left, since a date is nonsense while half typed. */
export function TimeField(props: { label: string; value: string; onCommit: (time: string) => void }) {
  const [typed, setTyped] = useState(props.value);
  useEffect(() => setTyped(props.value), [props.value]);
  const commit = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.validity.badInput) complain(`${props.label} needs its date, hour and minute.`);
    else if (input.value !== props.value) props.onCommit(input.value);
  };
  return (
    <Field label={props.label}>
      {(id) => (
        <input
          id={id}
          type="datetime-local"
          max="9999-12-31T23:59"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onBlur={commit}
        />
      )}
    </Field>
  );
}

/** Takes a time of day, or a datetime-local value. */
export function timeInWords(time: string | number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** The long lists, which are fetched only by the views that show them. */
export function usePapers(day: Session): Papers | undefined {
  const [papers, setPapers] = useState<Papers>();
  const { steps } = day.view.value;
  useEffect(() => {
    let wanted = steps >= 0;
    day.ask("event.papers", null).then(
      (answer) => wanted && setPapers(answer),
      (cause: unknown) => wanted && complain(cause),
    );
    return () => {
      wanted = false;
    };
  }, [day, steps]);
  return papers;
}
