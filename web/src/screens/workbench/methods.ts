import type { CheckedSource } from "../../engine/service.gen";

export type Checked = CheckedSource & { playsAs?: string };
export type {
  ExamplesExample as Example,
  GameInspection as Inspection,
  JavaDiagnostic as Problem,
  JavaSuggestion as Suggestion,
  LookField as JavaField,
  Summary,
} from "../../engine/service.gen";
