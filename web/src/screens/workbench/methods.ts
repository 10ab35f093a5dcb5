export type {
  CheckedSource as Checked,
  ExamplesExample as Example,
  GameInspection as Inspection,
  GameSummary as Summary,
  JavaDiagnostic as Problem,
  JavaSuggestion as Suggestion,
  LookField as JavaField,
  Mission,
  MissionVerdict as Verdict,
} from "../../engine/service.gen";
