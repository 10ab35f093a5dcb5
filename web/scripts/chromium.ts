import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Browser, LaunchOptions } from "@playwright/test";

export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Uses the Chromium on the PATH, or Playwright's own where there is none. */
export function chromiumOptions(): LaunchOptions {
  return { executablePath: onPath("chromium", "chromium-browser"), args: ["--disable-quic"] };
}

/** Reads the seconds of CPU that the browser's processes have used: all of them, or those of the tabs. */
export async function cpuClock(browser: Browser, only?: "renderer"): Promise<() => Promise<number>> {
  const session = await browser.newBrowserCDPSession();
  return async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, { type, cpuTime }) => (!only || type === only ? sum + cpuTime : sum), 0);
  };
}
