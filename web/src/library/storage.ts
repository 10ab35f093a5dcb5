import { signal } from "@preact/signals";
import { createStore } from "idb-keyval";

export const botStore = createStore("botarena-bots", "bots");
/** Versions are kept apart, so that listing the bots does not read them. */
export const versionStore = createStore("botarena-versions", "versions");

/** Why the browser last refused to keep something, until it keeps everything again. */
export const storageTrouble = signal<"full" | "blocked" | null>(null);

/** Reports whether the work was done. */
export async function tryStorage(work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    storageTrouble.value = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
    return false;
  }
}
