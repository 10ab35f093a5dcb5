import type { CheckedSource } from "../../engine/service.gen";

export type Checked = CheckedSource & { playsAs?: string };
export type {
  ExamplesExample as Example,
  GameInspection as Inspection,
  JavaDiagnostic as Problem,
  LookField as JavaField,
  JavaSuggestion as Suggestion,
  Summary,
} from "../../engine/service.gen";
