import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { EventPapers, EventSchoolView } from "../../engine/service.gen";
import { useShell } from "../../shell/shell";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/fields";
import type { Notices } from "../../ui/notices";
import type { Session } from "./event/session";

export interface DayProps {
  day: Session;
}

/** Runs something that may be refused, and says why if it is. */
export async function attemptWith(notices: Notices, work: () => unknown): Promise<void> {
  notices.clearProblems();
  try {
    await work();
  } catch (cause) {
    notices.complain(cause);
  }
}

export function useAttempt() {
  const { notices } = useShell();
  return (work: () => unknown) => attemptWith(notices, work);
}

export const countingOf = ({ submissions }: EventSchoolView) => submissions.find(({ state }) => state === "counts");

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
  const attempt = useAttempt();
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const confirm = () => {
    close();
    void attempt(onConfirm);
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

interface TimeProps {
  label: string;
  value: string;
  /** The field shows `value` again once this has settled. */
  onCommit: (time: string) => unknown;
  onHalfTyped?: () => void;
}

/** It reports when it is left, since a date is nonsense while half typed. */
export function TimeField(props: TimeProps) {
  const { complain } = useShell().notices;
  const [typed, setTyped] = useState<string>();
  const commit = async ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.validity.badInput) {
      props.onHalfTyped?.();
      return complain(`“${props.label}” needs its date, hour and minute.`);
    }
    const time = input.value;
    if (time !== props.value || props.onHalfTyped) await props.onCommit(time);
    setTyped((now) => (now === time ? undefined : now));
  };
  return (
    <Field label={props.label}>
      {(id) => (
        <input
          id={id}
          type="datetime-local"
          max="9999-12-31T23:59"
          value={typed ?? props.value}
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
export function usePapers(day: Session): EventPapers | undefined {
  const [papers, setPapers] = useState<EventPapers>();
  const { complain } = useShell().notices;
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
  }, [day, steps, complain]);
  return papers;
}
