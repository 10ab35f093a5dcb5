import { signal } from "@preact/signals";
import { CircleAlert, CircleCheck, Copy, FileArchive, FolderOpen } from "lucide-preact";
import { useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import { messageOf } from "../../ui/errors";
import { FileButton, SelectField } from "../../ui/fields";
import { notify } from "../../ui/notices";
import type { Delivery, Receipt, View } from "./api";
import { attempt, type DayProps, TimeField, timeInWords } from "./common";
import { type Parcel, parcelOfFolder, parcelsOfFiles } from "./files";
import type { Session } from "./session";

/** A receipt, with what only the organiser needs to be told. */
interface Filed extends Receipt {
  note?: string;
}

export const channels = [
  ["online", "Online"],
  ["USB", "On USB"],
] as const;

const channel = signal<Delivery["channel"]>("online");
/** Empty for the minute in which it is loaded. */
const time = signal("");
/** A school's index, or empty to go by the package. */
const sender = signal("");
/** Counts the loads. Each gets a fresh time field, which forgets what was typed for the last. */
const loads = signal(0);
const checking = signal<string>();
/** What became of the latest files. */
export const receipts = signal<Filed[]>([]);

const lateLine = "- It came after the deadline, so it counts only if the organiser accepts it late.\n";

function thisMinute(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export async function takeIn(day: Session, parcels: Parcel[]): Promise<void> {
  const marks = {
    channel: channel.peek(),
    time: time.peek() || thisMinute(),
    school: sender.peek() ? Number(sender.peek()) : null,
  };
  if (!checking.peek()) receipts.value = [];
  // Left as they were, these would file the next archive under the wrong school, or make a late one look punctual.
  sender.value = "";
  time.value = "";
  loads.value++;
  for (const parcel of parcels) {
    checking.value = parcel.name;
    let receipt: Filed;
    try {
      const handedIn = await parcel.read(await day.ask("event.limits", null));
      const before = day.view.peek();
      const { accepted, letter, view } = await day.take("event.submit", { ...handedIn, ...marks });
      receipt = accepted ? filed(letter, before, view) : { accepted, letter };
    } catch (cause) {
      receipt = { accepted: false, letter: `${parcel.name} was not taken in. ${messageOf(cause)}` };
    }
    receipts.value = [...receipts.peek(), receipt];
  }
  checking.value = undefined;
}

/** Says where and how an accepted submission was filed, since either can be a guess or an oversight. */
function filed(letter: string, before: View, { schools }: View): Filed {
  const index = schools.findIndex(
    ({ submissions }, school) => submissions.length > (before.schools[school]?.submissions.length ?? 0),
  );
  const [school, submission] = [schools[index], schools[index]?.submissions.at(-1)];
  if (!school || !submission) return { accepted: true, letter };
  let note = `Filed under ${school.name}: ${submission.channel}, ${timeInWords(submission.time)}.`;
  if (index >= before.schools.length && schools.some(({ submissions }) => submissions.length === 0)) {
    note += " That is a new school. If you had added it under another name, remove the empty one under Set up.";
  }
  return { accepted: true, letter: submission.state === "undecided" ? letter + lateLine : letter, note };
}

export function Intake({ day }: DayProps) {
  const folderInput = useRef<HTMLInputElement>(null);
  const schools = day.view.value.schools.map(({ name }, index) => [String(index), name] as const);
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
        <TimeField key={loads.value} label="When, if not just now" value={time.value} onCommit={set(time)} />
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
          <FileButton
            kind="primary"
            icon={FileArchive}
            multiple
            onFiles={(files) => takeIn(day, parcelsOfFiles(files))}
          >
            Choose archives
          </FileButton>
          <Button icon={FolderOpen} onClick={() => folderInput.current?.click()}>
            Choose a folder
          </Button>
          <input
            ref={folderInput}
            type="file"
            hidden
            {...{ webkitdirectory: true }}
            onChange={({ currentTarget }) => {
              void takeIn(day, [parcelOfFolder([...(currentTarget.files ?? [])])]);
              currentTarget.value = "";
            }}
          />
        </div>
      </div>
      <div class="stack receipts" role="status">
        {receipts.value.map((receipt, index) => (
          <Letter key={index} {...receipt} />
        ))}
        {checking.value && (
          <p class="row">
            <progress aria-label="Checking" /> Checking {checking.value}…
          </p>
        )}
      </div>
    </section>
  );
}

/** A verdict, with a way to forward it if it has anything to tell the school. */
export function Letter({ accepted, letter, note }: Filed) {
  const [verdict, ...findings] = letter.trimEnd().split("\n- ");
  const Icon = accepted ? CircleCheck : CircleAlert;
  const copy = async () => {
    if (!navigator.clipboard) throw new Error("This browser will not copy from here: select the text and copy it.");
    await navigator.clipboard.writeText(letter);
    notify("Copied, ready to paste into a message to the school.");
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
