import type {
  EventDecision as Decision,
  EventDelivery as Delivery,
  EventSchoolView as School,
  EventSetup as Setup,
  SubmissionEntry,
  TournamentChoice,
  EventView as View,
} from "../../engine/service.gen";
import type { Answer, Pair, Question } from "../../engine/types";

export type {
  EventFileView as SchoolFile,
  EventPapers as Papers,
  EventSubmissionView as Submission,
  Progress,
} from "../../engine/service.gen";
export type { Decision, Delivery, School, Setup, View };
export type HandedIn = Question<"event.submit">;
export type Receipt = Omit<Answer<"event.submit">, "lines" | "view" | "note">;
export type FolderEntry = SubmissionEntry;
export type Limits = Answer<"event.limits">;

export const countingOf = (school?: School) => school?.submissions.find(({ state }) => state === "counts");

/** The active digimon, then its partner. */
export type SchoolPick = Pair<TournamentChoice>;

/** The late submissions that wait for the organiser's word. */
export const hasUndecided = ({ schools }: View) =>
  schools.some(({ submissions }) => submissions.some(({ state }) => state === "undecided"));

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
