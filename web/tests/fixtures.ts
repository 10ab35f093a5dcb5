import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { AxeBuilder } from "@axe-core/playwright";
import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { insecureName } from "../scripts/chromium";
import { binary, startServer } from "../scripts/server";

export { expect };

/** Notes each uncaught error, CSP violation and request to another host. */
export function watch(context: BrowserContext, problems: string[]): void {
  context.on("weberror", (error) => problems.push(String(error.error().stack)));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) problems.push(message.text());
  });
  context.on("request", (request) => {
    const address = request.url().replace(`//${insecureName}:`, "//127.0.0.1:");
    if (!/^(http:\/\/127\.0\.0\.1[:/]|blob:|data:|file:)/.test(address)) problems.push(address);
  });
}

/** Every test gets the built site, and fails on whatever `watch` notes. */
export const test = base.extend<{ watchdog: undefined }, { site: string }>({
  site: [
    async ({ browserName: _ }, use) => {
      const server = await startServer();
      await use(server.url);
      server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  watchdog: [
    async ({ context }, use) => {
      const problems: string[] = [];
      watch(context, problems);
      await use(undefined);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
});

/** Runs the native binary and returns its standard output. */
export function botarena(...args: string[]): string {
  return execFileSync(binary, args, { encoding: "utf8", stdio: ["ignore", "pipe", "pipe"], maxBuffer: 1 << 28 });
}

/** Returns the file that an action downloads. */
export async function downloaded(page: Page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), data: await readFile(await download.path()) };
}

/** Checks the page with axe-core, in light and in dark. */
export async function expectAccessible(page: Page): Promise<void> {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).analyze();
    const found = violations.flatMap((rule) =>
      rule.nodes.map((node) => `${rule.id}: ${node.html} ${node.failureSummary}`),
    );
    expect(found, `axe in ${colorScheme}`).toEqual([]);
  }
}

/** Narrows the page to a phone's width and checks that it does not scroll sideways. */
export async function expectFitsPhone(page: Page): Promise<void> {
  await page.setViewportSize({ width: 390, height: 844 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
}
