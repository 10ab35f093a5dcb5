// A bot's earlier versions, which are read only when it is open.

import { del, update } from "idb-keyval";
import { type Draft, draftOf, FORMAT, type History, type Version } from "./format";
import { tryStorage, versionStore } from "./storage";

const MAX_VERSIONS = 50;

/** Adds the draft unless it is the latest version already, and gives them all, oldest first. */
export async function keepVersion(id: string, draft: Draft, known: Version[] = []): Promise<Version[]> {
  let versions = withDraft(known, draft);
  await tryStorage(() =>
    update<History>(
      id,
      (stored) => {
        if (stored && stored.format !== FORMAT) return stored;
        if (stored) versions = withDraft(stored.versions, draft);
        return { format: FORMAT, versions };
      },
      versionStore,
    ),
  );
  return versions;
}

export const forgetVersions = (id: string) => del(id, versionStore);

function withDraft(versions: Version[], draft: Draft): Version[] {
  const latest = versions.at(-1);
  if (latest?.source === draft.source && !latest.plan === !draft.plan) return versions;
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
