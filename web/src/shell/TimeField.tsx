import { useState } from "preact/hooks";
import { Field } from "../ui/fields";
import { useShell } from "./shell";

interface Props {
  label: string;
  value: string;
  /** The field shows `value` again once this has settled. */
  onCommit: (time: string) => unknown;
  onHalfTyped?: () => void;
}

/** It reports on Enter or when it is left, since a date is nonsense while half typed. */
export function TimeField(props: Props) {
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
          onKeyDown={(event) => event.key === "Enter" && commit(event)}
        />
      )}
    </Field>
  );
}
