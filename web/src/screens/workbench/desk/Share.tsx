import { Check, Copy } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { copyText } from "../../../ui/clipboard";
import { Dialog } from "../../../ui/Dialog";
import { messageOf } from "../../../ui/errors";
import { LinkField } from "../../../ui/fields";
import { isolated } from "../../../ui/Name";
import { Refusal } from "../../../ui/Warning";
import { useWorkbench } from "../state/workbench";

export function Share({ onClose }: { onClose: () => void }) {
  const { bench, trials, opening } = useWorkbench();
  const [state, setState] = useState((): { link: string; copied?: boolean; problem?: string } => {
    try {
      return { link: opening.shareLink() };
    } catch (cause) {
      return { link: "", problem: messageOf(cause) };
    }
  });
  const { link, copied, problem } = state;
  const turn = trials.lookingAt.peek();
  const copy = () =>
    copyText(link).then(
      () => setState({ link, copied: true }),
      (cause: unknown) => setState({ link, problem: messageOf(cause) }),
    );
  const actions = (
    <Button kind="primary" icon={copied ? Check : Copy} aria-live="polite" disabled={!link} onClick={copy}>
      {copied ? "Copied" : "Copy link"}
    </Button>
  );
  return (
    <Dialog title={`Share ${isolated(bench.label.value)}`} onClose={onClose} actions={actions}>
      <div class="stack">
        <p>
          The link holds your source as it is now, the opponent and the seed
          {turn !== undefined && `, and opens at turn ${turn}`}. Nothing is sent to a server.
        </p>
        <LinkField link={link} />
        {problem && <Refusal>{problem}</Refusal>}
      </div>
    </Dialog>
  );
}
