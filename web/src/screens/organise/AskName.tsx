import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/fields";
import { useSubmit } from "../../ui/submitting";
import { Refusal } from "../../ui/Warning";

interface FormProps {
  title: string;
  yes: string;
  onSubmit: () => Promise<unknown>;
  onClose: () => void;
  children?: ComponentChildren;
}

/** A dialog that closes once what it asks for has been done, and otherwise says why not. */
export function FormDialog({ title, yes, onSubmit, onClose, children }: FormProps) {
  const form = useId();
  const { busy, problem, submit } = useSubmit(() => onSubmit().then(onClose));
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button kind="primary" type="submit" form={form} disabled={busy}>
        {yes}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <form id={form} class="stack" onSubmit={submit}>
        {children}
        {problem && <Refusal>{problem}</Refusal>}
      </form>
    </Dialog>
  );
}

type Props = Omit<FormProps, "onSubmit"> & {
  label: string;
  value?: string;
  onName: (name: string) => Promise<unknown>;
};

export function AskName({ label, value = "", onName, children, ...dialog }: Props) {
  const [name, setName] = useState(value);
  return (
    <FormDialog {...dialog} onSubmit={() => onName(name)}>
      <Field label={label}>
        {(id) => (
          <input
            id={id}
            type="text"
            dir="auto"
            autocomplete="off"
            autofocus
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        )}
      </Field>
      {children}
    </FormDialog>
  );
}
