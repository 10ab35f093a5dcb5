import type { ComponentType } from "preact";
import type { Builds } from "../engine/builds";
import { games } from "../games/games";
import { isOnHost, latestPass } from "../host/passes";

export interface Screen {
  paths: string[];
  title: string;
  /** The module's default export is the screen. It renders one h1, inside the frame's main. */
  load: (builds: Builds) => Promise<{ default: ComponentType }>;
  /** The header's link to it, if it has one. `wanted` hides it from those who have no use for it. */
  link?: { label: string; path: string; wanted?: () => boolean };
  /** The label of the link that leads to it, if it has none of its own. */
  under?: string;
  /** The engine that it waits for, if not the whole one. */
  build?: "starter";
  /** A light screen waits for no engine, and asks the host instead. */
  light?: boolean;
  /** A bare screen gets the whole window, with no header. */
  bare?: boolean;
}

/** Every screen, in the header's order. */
export const screens: Screen[] = [
  {
    paths: ["/", ...games.map(({ id }) => `/${id}`)],
    title: "Watch",
    link: { label: "Watch", path: "/rocket" },
    build: "starter",
    load: ({ stage }) => {
      // The picture downloads alongside the engine. If that fails, the stage says so.
      stage.load().catch(() => undefined);
      return import("../screens/watch/Watch");
    },
  },
  {
    paths: ["/workbench"],
    title: "Workbench",
    link: { label: "Write", path: "/workbench" },
    load: () => import("../screens/workbench/Workbench"),
  },
  {
    paths: ["/contest"],
    title: "Contest",
    link: { label: "Contest", path: "/contest", wanted: () => isOnHost() || latestPass() !== undefined },
    light: true,
    load: () => import("../screens/contest/Contest"),
  },
  {
    paths: ["/organise"],
    title: "Organise",
    link: { label: "Organise", path: "/organise" },
    load: () => import("../screens/organise/Organise"),
  },
  {
    paths: ["/league"],
    title: "League",
    under: "Organise",
    load: () => import("../screens/league/League"),
  },
  {
    paths: ["/tournament"],
    title: "Tournament",
    under: "Organise",
    load: () => import("../screens/tournament/Tournament"),
  },
  {
    paths: ["/matchday"],
    title: "Match day",
    under: "Organise",
    load: () => import("../screens/matchday/MatchDay"),
  },
  { paths: ["/projector"], title: "Projector", bare: true, load: () => import("../screens/projector/Projector") },
];
