import type { CheckedSource } from "../../engine/service.gen";

export type Checked = CheckedSource & { playsAs?: string };
export type {
  ExamplesExample as Example,
  GameInspection as Inspection,
  GameSummary as Summary,
  JavaDiagnostic as Problem,
  JavaSuggestion as Suggestion,
  LookField as JavaField,
  Mission,
  MissionVerdict as Verdict,
} from "../../engine/service.gen";
