export type {
  CheckedSource as Checked,
  ExamplesExample as Example,
  GameInspection as Inspection,
  GameSummary as Summary,
  JavaDiagnostic as Problem,
  JavaField,
  JavaSuggestion as Suggestion,
  Mission,
  MissionVerdict as Verdict,
} from "../../engine/service.gen";
