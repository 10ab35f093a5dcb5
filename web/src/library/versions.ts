// The bots' earlier versions, which are read only for a bot that is opened.

import { signal } from "@preact/signals";
import { del, get, update } from "idb-keyval";
import { type Draft, draftOf, FORMAT, type History, isSameDraft, type Version } from "./format";
import type { Storage } from "./storage";

const MAX_VERSIONS = 50;

export class Versions {
  private readonly known = signal<ReadonlyMap<string, Version[]>>(new Map());

  constructor(
    private readonly storage: Storage,
    private readonly tellOtherTabs: (id: string) => void,
  ) {}

  /** Oldest first, and none until `keep` has been called for the bot. */
  of(id: string): Version[] {
    return this.known.value.get(id) ?? [];
  }

  /** Adds the draft, unless it is the latest version already. */
  async keep(id: string, draft: Draft): Promise<void> {
    let versions = withDraft(this.known.peek().get(id) ?? [], draft);
    const add = (stored?: History): History => {
      if (stored && stored.format !== FORMAT) return stored;
      if (stored) versions = withDraft(stored.versions, draft);
      return { format: FORMAT, versions };
    };
    if (await this.storage.attempt(() => update(id, add, this.storage.versions))) this.tellOtherTabs(id);
    this.remember(id, versions);
  }

  /** Takes in what another tab has kept. */
  async refresh(id: string): Promise<void> {
    if (!this.known.peek().has(id)) return;
    const stored = await get<History>(id, this.storage.versions);
    if (stored?.format === FORMAT) this.remember(id, stored.versions);
  }

  forget(id: string): Promise<void> {
    return del(id, this.storage.versions);
  }

  private remember(id: string, versions: Version[]): void {
    this.known.value = new Map(this.known.peek()).set(id, versions);
  }
}

function withDraft(versions: Version[], draft: Draft): Version[] {
  const latest = versions.at(-1);
  if (latest && isSameDraft(latest, draft)) return versions;
  return thinned([...versions, { ...draftOf(draft), number: (latest?.number ?? 0) + 1, kept: Date.now() }]);
}

/** Drops the version that was replaced soonest, so that a busy hour does not push out last week. */
function thinned(versions: Version[]): Version[] {
  if (versions.length <= MAX_VERSIONS) return versions;
  const older = versions.slice(1, -MAX_VERSIONS / 5);
  const lives = older.map((version, i) => (versions[i + 2] as Version).kept - version.kept);
  const briefest = older[lives.indexOf(Math.min(...lives))];
  return versions.filter((version) => version !== briefest);
}
