// What is kept in the browser for each of the user's bots. docs/formats.md describes it.

import type { BackupProgress, BackupWin } from "../engine/service.gen";
import type { GameId, Pick } from "../engine/types";

export const FORMAT = 1;

/** A bot made without code: its shots or moves as they are written after "plan:", and a digimon's stats. */
export interface Plan {
  steps: string;
  stats?: string;
}

/** What the user edits. A plan's source is the Java written from it, so every bot plays as Java. */
export interface Draft {
  name: string;
  source: string;
  plan?: Plan | undefined;
}

export type Progress = BackupProgress;
export type Win = BackupWin;

export interface SavedBot extends Draft {
  format: typeof FORMAT;
  id: string;
  game: GameId;
  /** What it is called wherever it plays. No other bot of its game and no built-in has the same. */
  label: string;
  /** Counts its saves, so that a tab can tell when another has saved since it last looked. */
  revision: number;
  /** Milliseconds since 1970, as is `deleted`. */
  edited: number;
  deleted?: number | undefined;
  /** It is the user's attempt at a mission, and so in no picker. `edited` is 0 until its code is changed. */
  mission?: Progress;
  /** Its best win over each boss that it has beaten. Later edits do not take one away. */
  beaten?: Win[];
}

export interface Version extends Draft {
  /** Counts from 1 and is never used again, even after a version is dropped. */
  number: number;
  kept: number;
}

export interface History {
  format: typeof FORMAT;
  /** Oldest first. */
  versions: Version[];
}

export const draftOf = ({ name, source, plan }: Draft): Draft => ({ name, source, plan });

export const isSameDraft = (a: Draft, b: Draft) => a.source === b.source && !a.plan === !b.plan;

export const pickOf = ({ name, source }: Draft): Pick => ({ name: `${name}.java`, source });

/** A newer release's entries are left alone, and so are damaged ones. */
export const isReadable = (entry?: Partial<SavedBot>) =>
  entry?.format === FORMAT && typeof entry.name === "string" && typeof entry.source === "string";
