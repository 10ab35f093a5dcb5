import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { messageOf } from "../../ui/errors";
import { Field } from "../../ui/fields";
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
  const [state, setState] = useState<{ busy?: boolean; problem?: string }>({});
  const submit = (event: Event) => {
    event.preventDefault();
    setState({ busy: true });
    onSubmit().then(onClose, (cause: unknown) => setState({ problem: messageOf(cause) }));
  };
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button kind="primary" type="submit" form={form} disabled={state.busy}>
        {yes}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <form id={form} class="stack" onSubmit={submit}>
        {children}
        {state.problem && <Refusal>{state.problem}</Refusal>}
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
