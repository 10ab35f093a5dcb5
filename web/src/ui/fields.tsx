import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, ComponentProps } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { Button } from "./Button";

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
  /** If it gives a promise, the field shows `value` again when that settles. Otherwise refused text stays, to be corrected. */
  onCommit: (value: string) => unknown;
  /** Beside a match, so that the next key goes to the viewer. */
  leaveOnEnter?: boolean;
};

/** A text input that reports on Enter or on leaving it. */
export function TextField({ label, value, onCommit, leaveOnEnter, ...rest }: TextProps) {
  const [typed, setTyped] = useState<string>();
  useEffect(() => setTyped(undefined), [value]);
  const commit = (text: string) => {
    const outcome = onCommit(text);
    if (outcome instanceof Promise) void outcome.finally(() => setTyped((now) => (now === text ? undefined : now)));
  };
  return (
    <Field label={label}>
      {(id) => (
        <input
          id={id}
          type="text"
          dir="auto"
          autocomplete="off"
          spellcheck={false}
          value={typed ?? value}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onChange={(event) => commit(event.currentTarget.value)}
          onKeyDown={(event) => leaveOnEnter && event.key === "Enter" && event.currentTarget.blur()}
          {...rest}
        />
      )}
    </Field>
  );
}

/** A link to copy by hand, where the browser does not allow a button to. */
export function LinkField({ link }: { link: string }) {
  return (
    <Field label="Link">
      {(id) => <input id={id} type="text" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />}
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
  /** Chooses a folder, and gives all the files in it. */
  folder?: boolean;
  kind?: "primary" | "plain" | "quiet";
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
}

export function FileButton({ accept, multiple, folder, onFiles, ...button }: FileButtonProps) {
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
        {...(folder && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
    </>
  );
}
