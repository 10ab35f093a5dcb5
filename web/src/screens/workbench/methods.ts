// The engine's methods that only the workbench uses.
import type { Fight, GameId, Pair, Pick } from "../../engine/types";
import type { Plan } from "../../library/format";

export interface Example {
  name: string;
  idea: string;
  source: string;
}

/** A compile error. Lines and columns start at 1. */
export interface Problem {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  message: string;
  hint?: string;
}

/** Code that compiles, and seldom does what was meant. */
export interface Pitfall {
  line: number;
  message: string;
  doubtful?: boolean;
}

export interface Checked {
  class: string;
  /** The game that the class is written for, which may not be the one that it was checked for. */
  game: GameId | "";
  /** The name that its code gives it, if it compiles. */
  playsAs?: string;
  problems: Problem[];
  pitfalls?: Pitfall[];
  stats?: string;
  cuts?: string[];
}

export interface Suggestion {
  name: string;
  kind: string;
  signature?: string;
  doc?: string;
  /** The class to import first, if any. */
  import?: string;
}

export interface Point {
  x: number;
  y: number;
}

export interface ShotPreview {
  fired: number;
  route: Point[];
  path: string;
  fate: string;
  outcome: "hold" | "hit" | "own goal" | "spent" | "left";
}

export interface PlanPreview {
  columns: number;
  rows: number;
  slots: Pair<Point[]>;
  shots: ShotPreview[];
}

export interface Summary {
  tallies: { label: string; values: Pair<number> }[];
  advice: Pair<string[]>;
  flights?: { side: number; slot: number; fired: number; path: string; fate: string }[];
}

export interface JavaField {
  name: string;
  type: string;
  value: string;
  static?: boolean;
  parts?: JavaField[];
}

export interface Inspection {
  turn: number;
  grid?: string[];
  given: { call: string; value: string }[];
  answer: string;
  steps: number;
  stepLimit: number;
  fields: JavaField[];
}

declare module "../../engine/types" {
  interface Methods {
    "source.examples": { params: GameId; result: Example[] };
    "source.check": { params: { game: GameId; source: string }; result: Checked };
    "source.complete": { params: { source: string; offset: number }; result: Suggestion[] };
    "source.read": { params: { file: string }; result: { game: GameId | ""; class: string; source: string } };
    "plan.java": { params: Plan & { game: GameId; name: string }; result: string };
    "plan.preview": { params: { steps: string; rules: string }; result: PlanPreview };
    "plan.extend": { params: { shot: string; to: Point; rules: string }; result: string };
    "match.summary": { params: { record: string }; result: Summary };
    "match.inspect": {
      params: { record: string; bot: Pick; side: number; turn: number; fight?: Fight };
      result: Inspection;
    };
    "handin.pack": {
      params: { school: string; classes: { name: string; source: string }[] };
      result: { name: string; archive: string; accepted: boolean; letter: string };
    };
  }
}
