import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, ComponentProps } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { Button } from "./Button";
import { problem } from "./notices";

/** A label above the one input or select inside it. */
export function Field({ label, children }: { label: ComponentChildren; children: (id: string) => ComponentChildren }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children(id)}
    </div>
  );
}

interface Choice<T> {
  label: ComponentChildren;
  value: T;
  options: readonly (readonly [value: T, text: string])[];
  onChange: (value: T) => void;
}

export function SelectField<T extends string>({ label, value, options, onChange }: Choice<T>) {
  return (
    <Field label={label}>
      {(id) => (
        <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
          {options.map(([option, text]) => (
            <option key={option} value={option}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** Radio buttons drawn as one switch. */
export function Segmented<T extends string>({ label, value, options, onChange }: Choice<T>) {
  const name = useId();
  return (
    <fieldset class="segmented">
      <legend class="visually-hidden">{label}</legend>
      {options.map(([option, text]) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {text}
        </label>
      ))}
    </fieldset>
  );
}

type TextProps = Pick<ComponentProps<"input">, "inputMode" | "placeholder" | "maxLength"> & {
  label: ComponentChildren;
  value: string;
  onCommit: (value: string) => void;
};

/** A text input that reports on Enter or on leaving it, and keeps what was typed if that is refused. */
export function TextField({ label, value, onCommit, ...rest }: TextProps) {
  const [typed, setTyped] = useState(value);
  const committed = useRef<string>(undefined);
  useEffect(() => setTyped(value), [value]);
  // A refused number gives way to the one in force. Longer text stays, to be corrected.
  const refusal = problem.value;
  useEffect(() => {
    if (refusal && rest.inputMode) setTyped((text) => (text === committed.current ? value : text));
  }, [refusal]);
  return (
    <Field label={label}>
      {(id) => (
        <input
          id={id}
          type="text"
          autocomplete="off"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onChange={(event) => {
            committed.current = event.currentTarget.value;
            onCommit(committed.current);
          }}
          {...rest}
        />
      )}
    </Field>
  );
}

export function Checkbox(props: { label: ComponentChildren; checked: boolean; onChange: (checked: boolean) => void }) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

interface FileButtonProps {
  icon: LucideIcon;
  accept?: string;
  multiple?: boolean;
  kind?: "primary" | "plain" | "quiet";
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
}

export function FileButton({ accept, multiple, onFiles, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
    </>
  );
}
