// The JSON of internal/service/event.go.
import type { Match, Pair, Settings } from "../../engine/types";
import type { Board, Fixture } from "../projector/board";

export interface Setup {
  title: string;
  legs: number;
  settings: Settings;
  onlineDeadline: string;
  usbDeadline: string;
}

export interface Delivery {
  channel: "online" | "USB";
  /** As a datetime-local input has it. */
  time: string;
}

export type Decision = "" | "accepted" | "set aside";

export interface SchoolFile {
  name: string;
  digimon: string;
  points: number[];
  /** What it did wrong in its trial fight, if anything. */
  fault: string;
  sha256: string;
  short: string;
}

export interface Submission extends Delivery {
  archive: string;
  decision: Decision;
  late: boolean;
  state: "counts" | "replaced" | "undecided" | "set aside";
  short: string;
  files: SchoolFile[];
  warnings: string[];
  replaces: Delivery | null;
  changes: { file: string; kind: string }[];
}

export interface School {
  name: string;
  submissions: Submission[];
}

export const countingOf = (school?: School) => school?.submissions.find(({ state }) => state === "counts");

/** The active digimon, then its partner. */
export type SchoolPick = Pair<{ digimon: number; points: number[] }>;

export interface View {
  steps: number;
  stage: "setup" | "picking" | "locked" | "drawn" | "sealed" | "over";
  setup: Setup;
  schools: School[];
  refusals: (Delivery & { archive: string; letter: string })[];
  obstacles: string[];
  board: Board;
  lastPicks: Pair<SchoolPick | null>;
  faults: Pair<string>;
  undo: string;
  canReplay: boolean;
}

/** The late submissions that wait for the organiser's word. */
export const hasUndecided = ({ schools }: View) =>
  schools.some(({ submissions }) => submissions.some(({ state }) => state === "undecided"));

export interface Progress {
  lines: string[];
  view: View;
}

export interface Papers {
  fixtures: Fixture[];
  log: { at: string; text: string }[];
  standingsCSV: string;
  gamesCSV: string;
  fightsCSV: string;
}

type Nothing = Record<string, never>;

/** The steps that are the organiser's to take. */
export interface Steps {
  setup: Setup;
  addSchool: { name: string };
  renameSchool: { school: number; name: string };
  removeSchool: { school: number };
  mark: Delivery & { school: number; submission: number; decision: Decision };
  start: Nothing;
  lock: { team: number; pick: SchoolPick; confirmed: string[] };
  unlock: { team: number };
  shown: Nothing;
  noShow: { schools: number[] };
  withdraw: { school: number };
  undo: Nothing;
}

export interface FolderEntry {
  path: string;
  size: number;
  data?: string;
}

export type HandedIn = { name: string } & ({ archive: string } | { entries: FolderEntry[] });

export interface Limits {
  eventBytes: number;
  submissionBytes: number;
  entries: number;
}

export interface Receipt {
  accepted: boolean;
  letter: string;
}

declare module "../../engine/types" {
  interface Methods {
    "event.resume": { params: { lines: string[] }; result: Progress };
    "event.import": { params: { file: string }; result: Progress };
    "event.rehearse": { params: null; result: Progress };
    "event.limits": { params: null; result: Limits };
    "event.do": { params: { do: keyof Steps; with: Steps[keyof Steps] }; result: Progress };
    "event.submit": { params: HandedIn & Delivery & { school: number | null }; result: Progress & Receipt };
    "event.draw": { params: null; result: Progress };
    "event.fight": { params: null; result: Progress };
    "event.autoPick": { params: { team: number }; result: SchoolPick };
    "event.sealed": { params: null; result: Match };
    "event.last": { params: null; result: Match };
    "event.papers": { params: null; result: Papers };
    "event.export": { params: null; result: string };
  }
}
