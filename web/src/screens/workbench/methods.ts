import type { CheckedSource } from "../../engine/service.gen";

export type Checked = CheckedSource & { playsAs?: string };
export type {
  ExamplesExample as Example,
  Inspection,
  JavaDiagnostic as Problem,
  JavaField,
  JavaSuggestion as Suggestion,
  PlanPreview,
  RocketPoint as Point,
  ShotPreview,
  Summary,
} from "../../engine/service.gen";
