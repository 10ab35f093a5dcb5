import type { ComponentType } from "preact";
import type { Builds } from "../engine/builds";
import { games } from "../games/games";
import { loadProgram } from "../stage/program";

export interface Screen {
  paths: string[];
  title: string;
  /** The module's default export is the screen. It renders one h1, inside the frame's main. */
  load: () => Promise<{ default: ComponentType }>;
  /** The header's link to it, if it has one. */
  link?: { label: string; path: string };
  /** The engine that it waits for, if not the whole one. */
  build?: keyof Builds;
  /** A bare screen gets the whole window, with no header. */
  bare?: boolean;
}

/** Every screen, in the header's order: watch, workbench, league, tournament, match day. */
export const screens: Screen[] = [
  {
    paths: ["/", ...games.map(({ id }) => `/${id}`)],
    title: "Watch",
    link: { label: "Watch", path: "/rocket" },
    build: "starter",
    load: () => {
      // The picture downloads alongside the engine. If that fails, the stage says so.
      loadProgram().catch(() => undefined);
      return import("../screens/watch/Watch");
    },
  },
  {
    paths: ["/workbench"],
    title: "Workbench",
    link: { label: "Workbench", path: "/workbench" },
    load: () => import("../screens/workbench/Workbench"),
  },
  {
    paths: ["/league"],
    title: "League",
    link: { label: "League", path: "/league" },
    load: () => import("../screens/league/League"),
  },
  {
    paths: ["/tournament"],
    title: "Tournament",
    link: { label: "Tournament", path: "/tournament" },
    load: () => import("../screens/tournament/Tournament"),
  },
  {
    paths: ["/matchday"],
    title: "Match day",
    link: { label: "Match day", path: "/matchday" },
    load: () => import("../screens/matchday/MatchDay"),
  },
  { paths: ["/projector"], title: "Projector", bare: true, load: () => import("../screens/projector/Projector") },
];
