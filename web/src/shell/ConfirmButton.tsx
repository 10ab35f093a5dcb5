import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useShell } from "./shell";

interface Props {
  icon: LucideIcon;
  label: string;
  question: string;
  yes: string;
  onConfirm: () => unknown;
  disabled?: boolean;
  children: ComponentChildren;
}

/** A button that asks first. */
export function ConfirmButton({ icon, label, question, yes, onConfirm, disabled, children }: Props) {
  const { attempt } = useShell().notices;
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
