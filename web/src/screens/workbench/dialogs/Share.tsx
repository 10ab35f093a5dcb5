import { Check, Copy } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Field } from "../../../ui/fields";
import { draft } from "../bench";
import { shareLink } from "../opening";
import { lookingAt } from "../trial";

export function Share({ onClose }: { onClose: () => void }) {
  const link = useMemo(shareLink, []);
  const [copied, setCopied] = useState<boolean>();
  const turn = lookingAt.peek();
  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      setCopied(false);
    }
  }
  const actions = (
    <Button kind="primary" icon={copied ? Check : Copy} aria-live="polite" onClick={copy}>
      {copied ? "Copied" : "Copy link"}
    </Button>
  );
  return (
    <Dialog title={`Share ${draft.value.name}`} onClose={onClose} actions={actions}>
      <div class="stack">
        <p>
          The link holds your source as it is now, the opponent and the seed
          {turn !== undefined && `, and opens at turn ${turn}`}. Nothing is sent to a server.
        </p>
        <Field label="Link">
          {(id) => (
            <input id={id} type="text" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
          )}
        </Field>
        {copied === false && (
          <p class="problem" role="alert">
            The browser does not allow copying here. Select the link above and copy it yourself.
          </p>
        )}
      </div>
    </Dialog>
  );
}
