import { signal } from "@preact/signals";
import type { EventDelivery, EventLetterParts } from "../../../engine/service.gen";
import { messageOf } from "../../../ui/errors";
import { isolated } from "../../../ui/Name";
import { wallTimeOf } from "../../../ui/words";
import type { Session } from "../event/session";
import type { Parcel } from "./parcels";

/** What became of one submission. The letter is for the school, and the note for the organiser. */
export interface Filed extends Partial<EventLetterParts> {
  accepted: boolean;
  letter: string;
  note?: string;
}

/** How the next submissions are to be filed, and what became of the latest. */
export class Inbox {
  readonly channel = signal<EventDelivery["channel"]>("online");
  /** Empty for the minute in which it is loaded, and null while it is half typed. */
  readonly time = signal<string | null>("");
  /** A school's index, or empty to go by the package. */
  readonly sender = signal("");
  /** Counts the loads. Each gets a fresh time field, which forgets what was typed for the last. */
  readonly loads = signal(0);
  readonly checking = signal<string>();
  readonly receipts = signal<Filed[]>([]);

  async takeIn(day: Session, parcels: Parcel[]): Promise<void> {
    const [time, sender] = [this.time.peek(), this.sender.peek()];
    if (time === null) throw new Error("Nothing was taken in. Finish the time under “When”, or clear it.");
    if (sender && parcels.length > 1)
      throw new Error("Nothing was taken in. With a school chosen under “From”, load one submission at a time.");
    const marks = {
      channel: this.channel.peek(),
      time: time || wallTimeOf(new Date()),
      school: sender ? Number(sender) : null,
    };
    if (!this.checking.peek()) this.receipts.value = [];
    this.clearMarks();
    for (const parcel of parcels) {
      this.checking.value = parcel.name;
      let receipt: Filed;
      try {
        const handedIn = await parcel.read(await day.ask("event.limits", null));
        receipt = await day.take("event.submit", { ...handedIn, ...marks });
      } catch (cause) {
        receipt = { accepted: false, letter: `${isolated(parcel.name)} was not taken in. ${messageOf(cause)}` };
      }
      this.receipts.value = [...this.receipts.peek(), receipt];
    }
    this.checking.value = undefined;
  }

  clear(): void {
    this.receipts.value = [];
    this.clearMarks();
  }

  /** Left as they were, these would file the next archive under the wrong school, or make a late one look punctual. */
  private clearMarks(): void {
    this.sender.value = "";
    this.time.value = "";
    this.loads.value++;
  }
}
