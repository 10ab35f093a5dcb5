import { signal } from "@preact/signals";
import { createStore } from "idb-keyval";

/** The browser's databases, and whether they are taking what they are given. */
export class Storage {
  readonly bots = createStore("botarena-bots", "bots");
  /** Versions are kept apart, so that listing the bots does not read them. */
  readonly versions = createStore("botarena-versions", "versions");
  /** Why the browser last refused to keep something, until it keeps everything again. */
  readonly trouble = signal<"full" | "blocked" | null>(null);
  private askedToPersist = false;

  /** Reports whether the work was done. */
  async attempt(work: () => Promise<unknown>): Promise<boolean> {
    try {
      await work();
      return true;
    } catch (error) {
      this.trouble.value = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
      return false;
    }
  }

  /** Asks the browser not to clear the site's data by itself. Firefox asks the user, so it waits for work to keep. */
  persist(): void {
    if (this.askedToPersist) return;
    this.askedToPersist = true;
    // A page on plain HTTP has no navigator.storage.
    navigator.storage?.persist().catch(() => undefined);
  }
}
