import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Browser, LaunchOptions } from "@playwright/test";

export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** A name for loopback that Chromium trusts no more than a laptop's address on a school's Wi-Fi. */
export const insecureName = "laptop.test";

/** Uses the Chromium on the PATH, or Playwright's own where there is none. */
export function chromiumOptions(): LaunchOptions {
  const args = ["--disable-quic", "--no-proxy-server", `--host-resolver-rules=MAP ${insecureName} 127.0.0.1`];
  return { executablePath: onPath("chromium", "chromium-browser"), args };
}

/** Starts a clock that reads the seconds of CPU used since, by the whole browser and by its busiest tab with its workers. */
export async function cpuClock(browser: Browser): Promise<() => Promise<{ whole: number; tab: number }>> {
  const session = await browser.newBrowserCDPSession();
  const processes = async () => (await session.send("SystemInfo.getProcessInfo")).processInfo;
  const before = new Map((await processes()).map(({ id, cpuTime }) => [id, cpuTime]));
  return async () => {
    const used = { whole: 0, tab: 0 };
    for (const { id, type, cpuTime } of await processes()) {
      const seconds = cpuTime - (before.get(id) ?? 0);
      used.whole += seconds;
      // The browser's own controls have a renderer too.
      if (type === "renderer") used.tab = Math.max(used.tab, seconds);
    }
    return used;
  };
}
