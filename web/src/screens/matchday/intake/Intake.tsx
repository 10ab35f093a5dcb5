import { CircleAlert, CircleCheck, Copy, FileArchive, FolderOpen } from "lucide-preact";
import { useShell } from "../../../shell/shell";
import { TimeField } from "../../../shell/TimeField";
import { Button } from "../../../ui/Button";
import { copyText } from "../../../ui/clipboard";
import { FileButton, SelectField } from "../../../ui/fields";
import { isolated, Name } from "../../../ui/Name";
import type { DayProps } from "../common";
import { type Filed, Inbox } from "./inbox";
import { type Parcel, parcelOfFolder, parcelsOfFiles } from "./parcels";

export const channels = [
  ["online", "Online"],
  ["USB", "On USB"],
] as const;

export function Intake({ day }: DayProps) {
  const inbox = useShell().get(Inbox);
  const { channel, time, sender, loads, checking, receipts } = inbox;
  const { attempt } = useShell().notices;
  const takeIn = (parcels: Parcel[]) => attempt(() => inbox.takeIn(day, parcels));
  const schools = day.view.value.schools.map(({ name }, index) => [String(index), isolated(name)] as const);
  const set =
    <T,>(target: { value: T }) =>
    (value: T) => {
      target.value = value;
    };
  return (
    <section class="panel stack">
      <h2>Take in a submission</h2>
      <div class="intake-fields">
        <SelectField label="How it came" value={channel.value} options={channels} onChange={set(channel)} />
        <TimeField
          key={loads.value}
          label="When, if not just now"
          value={time.value ?? ""}
          onCommit={set(time)}
          onHalfTyped={() => set(time)(null)}
        />
        <SelectField
          label="From"
          value={sender.value}
          options={[["", "Go by its package"], ...schools]}
          onChange={set(sender)}
        />
      </div>
      <div class="drop-zone">
        <p>Drop RAR or ZIP archives, or a school's folder, anywhere on this page.</p>
        <div class="row">
          <FileButton kind="primary" icon={FileArchive} multiple onFiles={(files) => takeIn(parcelsOfFiles(files))}>
            Choose archives
          </FileButton>
          <FileButton icon={FolderOpen} folder onFiles={(files) => takeIn([parcelOfFolder(files)])}>
            Choose a folder
          </FileButton>
        </div>
      </div>
      <div class="stack receipts" role="status">
        {receipts.value.map((receipt, index) => (
          <Letter key={index} {...receipt} />
        ))}
        {checking.value && (
          <p class="row">
            <progress aria-label="Checking" /> Checking <Name>{checking.value}</Name>…
          </p>
        )}
      </div>
    </section>
  );
}

/** A verdict, with a way to forward it if it has anything to tell the school. */
export function Letter({ accepted, letter, verdict = letter, findings = [], note }: Filed) {
  const [{ notices }, attempt] = [useShell(), useShell().notices.attempt];
  const Icon = accepted ? CircleCheck : CircleAlert;
  const copy = async () => {
    await copyText(letter);
    notices.notify("Copied, ready to paste into a message to the school.");
  };
  return (
    <div class={accepted ? "callout callout-good" : "callout callout-bad"}>
      <Icon size={20} aria-hidden="true" />
      <div>
        <strong>{verdict}</strong>
        {findings.length > 0 && (
          <ul>
            {findings.map((finding, index) => (
              <li key={index}>{finding}</li>
            ))}
          </ul>
        )}
        {note && <p class="muted">{note}</p>}
      </div>
      {findings.length > 0 && (
        <Button icon={Copy} onClick={() => attempt(copy)}>
          Copy
        </Button>
      )}
    </div>
  );
}
