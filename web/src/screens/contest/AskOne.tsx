import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/fields";
import { useSubmit } from "../../ui/submitting";
import { Refusal } from "../../ui/Warning";

interface Props {
  label: string;
  action: string;
  capitals?: boolean;
  /** What it throws is shown, and the text stays. */
  onAnswer: (text: string) => unknown;
}

/** A form of one field. */
export function AskOne({ label, action, capitals, onAnswer }: Props) {
  const [text, setText] = useState("");
  const { busy, problem, submit } = useSubmit(() => onAnswer(text.trim()));
  return (
    <form class="ask-one" onSubmit={submit}>
      <Field label={label}>
        {(id) => (
          <input
            id={id}
            type="text"
            dir="auto"
            required
            autocomplete="off"
            autocapitalize={capitals ? "characters" : "words"}
            spellcheck={false}
            aria-invalid={problem !== undefined}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        )}
      </Field>
      <Button kind="primary" type="submit" aria-disabled={busy}>
        {action}
      </Button>
      {problem && <Refusal>{problem}</Refusal>}
    </form>
  );
}
