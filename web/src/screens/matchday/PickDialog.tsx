import { Fingerprint, History, Shuffle } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { messageOf } from "../../ui/errors";
import type { SchoolPick, Submission } from "./api";

export interface PickProps {
  school: string;
  submission: Submission;
  rules: string;
  last: SchoolPick | null;
  autoPick: () => Promise<SchoolPick>;
  lock: (pick: SchoolPick) => Promise<void>;
  close: () => void;
}

interface Props extends PickProps {
  /** Puts a ready-made pick into the form. */
  fill: (pick: SchoolPick) => void;
  /** The pick in the form. What it throws is shown. */
  read: () => Promise<SchoolPick>;
  children: ComponentChildren;
}

export const places = [0, 1] as const;
export const placeNames = ["Active digimon", "Partner"] as const;

/** What the open and the masked form have in common. */
export function PickDialog({ school, submission, last, autoPick, lock, close, fill, read, children }: Props) {
  const form = useId();
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  useEffect(() => document.getElementById(form)?.querySelector<HTMLElement>("input, select")?.focus(), [form]);
  const run = async (work: () => unknown) => {
    setProblem("");
    setBusy(true);
    try {
      await work();
    } catch (cause) {
      setProblem(messageOf(cause));
    }
    setBusy(false);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (!busy) void run(async () => lock(await read()).then(close));
  };
  const actions = (
    <>
      <p class="problem pick-problem" role="alert">
        {problem}
      </p>
      <Button icon={History} disabled={!last} onClick={() => run(() => last && fill(last))}>
        Same as last fight
      </Button>
      <Button icon={Shuffle} onClick={() => run(async () => fill(await autoPick()))}>
        Pick for me
      </Button>
      <Button kind="primary" type="submit" form={form} icon={Fingerprint} disabled={busy}>
        Confirm fingerprints and lock
      </Button>
    </>
  );
  return (
    <Dialog wide title={`${school} picks`} onClose={close} actions={actions}>
      <form id={form} class="stack" autocomplete="off" onSubmit={submit}>
        <p class="muted">
          Compare the fingerprints with those that you noted at home. Your {submission.channel} submission as a whole is{" "}
          <code class="fingerprint">{submission.short}</code>.
        </p>
        {children}
      </form>
    </Dialog>
  );
}
