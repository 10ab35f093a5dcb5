import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Uses the Chromium on the PATH, or Playwright's own where there is none. */
export function chromiumOptions(): LaunchOptions {
  return { executablePath: onPath("chromium", "chromium-browser"), args: ["--disable-quic"] };
}
