// Events and leagues in this browser. Each step is a record of its own, so saving one costs the same however long the day has run.
import { createStore, promisifyRequest, type UseStore } from "idb-keyval";

export interface Label {
  id: string;
  title: string;
  rehearsal: boolean;
  savedAt: number;
  /** How far it has got, which tells two copies of one event apart. */
  progress?: string;
}

const labelKey = (id: string) => ["label", id];
const stepRange = (id: string) => IDBKeyRange.bound(["step", id, 0], ["step", id, Infinity]);

/** Another tab has stored a different step in the same place. */
export const isConflict = (cause: unknown) => cause instanceof DOMException && cause.name === "ConstraintError";

export function whyUnsaved(cause: unknown): string {
  const full = cause instanceof DOMException && cause.name === "QuotaExceededError";
  return full ? "The browser's storage is full." : "The browser is not letting this page store anything.";
}

export const newId = () => `${Date.now()}-${Math.random().toString(36).slice(2)}`;

abstract class StoredSteps {
  protected abstract readonly store: UseStore;

  /** Stores all of the lines or none, and never overwrites one. */
  async append(label: Label, from: number, lines: string[]): Promise<void> {
    await this.store("readwrite", (records) => {
      const { transaction } = records;
      try {
        for (const [index, line] of lines.entries()) records.add(line, ["step", label.id, from + index]);
        records.put(label, labelKey(label.id));
      } catch (cause) {
        transaction.abort();
        throw cause;
      }
      return new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
    });
  }

  async linesOf(id: string): Promise<string[]> {
    return this.store("readonly", (records) => promisifyRequest(records.getAll(stepRange(id))));
  }

  /** The latest first. */
  async all(): Promise<Label[]> {
    const range = IDBKeyRange.bound(["label"], ["label", []]);
    const labels = await this.store("readonly", (records) => promisifyRequest<Label[]>(records.getAll(range)));
    return labels.toSorted((a, b) => b.savedAt - a.savedAt);
  }

  async discard(id: string): Promise<void> {
    await this.store("readwrite", (records) => {
      records.delete(stepRange(id));
      records.delete(labelKey(id));
      return promisifyRequest(records.transaction);
    });
  }
}

export class StoredEvents extends StoredSteps {
  protected readonly store = createStore("botarena-events", "events-1");
}

export class StoredLeagues extends StoredSteps {
  protected readonly store = createStore("botarena-leagues", "leagues-1");
}
