import {
  BookOpen,
  Bug,
  ChartLine,
  Crosshair,
  Crown,
  Flag,
  FolderCode,
  Gauge,
  Grid3x3,
  type LucideIcon,
  Package,
  SlidersVertical,
  Upload,
} from "lucide-preact";
import type { ComponentType } from "preact";
import type { GameId } from "../../engine/types";

export interface ToolProps {
  onClose: () => void;
}

/**
 * A part of the workbench that is fetched when it is first asked for. Its component finds the bot and the match with
 * `useWorkbench()`, and keeps any state of its own in a class that it gets from the shell.
 */
export interface Tool {
  id: string;
  label: string;
  icon: LucideIcon;
  /** One sentence on what it is for. */
  idea: string;
  /**
   * - "view": in the match's place, by a switch above it.
   * - "details": a tab under the match.
   * - "run": under the editor, by a button beside Run.
   * - "menu" and "library": a Dialog of its own, from Tools, which a mission puts away, or from My bots.
   * - "own": a Dialog that a button of its own opens.
   */
  place: "view" | "details" | "run" | "menu" | "library" | "own";
  /** A "run" tool that shows the code itself. The editor waits out of sight, with its undo. */
  hidesEditor?: boolean;
  /** A "view" tool is put away during a mission, unless it says otherwise. */
  inMission?: "only" | "too";
  /** Without them, every game. */
  games?: GameId[];
  load: () => Promise<{ default: ComponentType<ToolProps> }>;
}

export const tools: Tool[] = [
  {
    id: "lesson",
    label: "Lesson",
    icon: BookOpen,
    idea: "What this mission teaches, and its hints.",
    place: "view",
    inMission: "only",
    load: () => import("./missions/Lesson"),
  },
  {
    id: "missions",
    label: "Missions",
    icon: Flag,
    idea: "Learn the game and Java, one idea at a time.",
    place: "view",
    inMission: "too",
    load: () => import("./missions/List"),
  },
  {
    id: "gauntlet",
    label: "Gauntlet",
    icon: Gauge,
    idea: "Play every opponent, from both sides and over many seeds.",
    place: "view",
    load: () => import("./gauntlet/Gauntlet"),
  },
  {
    id: "bosses",
    label: "Bosses",
    icon: Crown,
    idea: "Work up a ladder of opponents, each with a habit to exploit.",
    place: "view",
    load: () => import("./bosses/Bosses"),
  },
  {
    id: "tune",
    label: "Tune",
    icon: SlidersVertical,
    idea: "Search for the best values of your constants.",
    place: "menu",
    load: () => import("./lab/Tune"),
  },
  {
    id: "counter",
    label: "Counter",
    icon: Crosshair,
    idea: "Find stats and moves that beat a team.",
    place: "menu",
    games: ["digiwar"],
    load: () => import("./lab/Counter"),
  },
  {
    id: "teams",
    label: "Teams",
    icon: Grid3x3,
    idea: "Try every pair of your digimons, to know which two to pick.",
    place: "menu",
    games: ["digiwar"],
    load: () => import("./lab/Teams"),
  },
  {
    id: "project",
    label: "Download a project",
    icon: FolderCode,
    idea: "Work on this bot in IntelliJ IDEA, Eclipse or VS Code.",
    place: "menu",
    load: () => import("./bots/Project"),
  },
  {
    id: "handIn",
    label: "Hand in",
    icon: Upload,
    idea: "Send it to the contest that you have joined.",
    place: "own",
    load: () => import("./contest/HandIn"),
  },
  {
    id: "debugger",
    label: "Debug this move",
    icon: Bug,
    idea: "Step forwards and backwards through the move on the turn shown.",
    place: "run",
    load: () => import("./debugger/Debugger"),
  },
  {
    id: "plots",
    label: "Plots",
    icon: ChartLine,
    idea: "See the bot's fields over the whole match.",
    place: "details",
    load: () => import("./plots/Plots"),
  },
  {
    id: "submission",
    label: "School submission",
    icon: Package,
    idea: "Pack ten digimons for a match day.",
    place: "library",
    games: ["digiwar"],
    load: () => import("./bots/Submission"),
  },
];

export const toolsAt = (place: Tool["place"], game: GameId) =>
  tools.filter((tool) => tool.place === place && (tool.games?.includes(game) ?? true));
