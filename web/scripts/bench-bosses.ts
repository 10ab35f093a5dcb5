// Challenges each of a game's bosses in the page, and prints the seconds that each took, then its seconds of CPU.
// Usage: bench-bosses.ts GAME BOT.java
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions, cpuClock } from "./chromium";
import { startServer } from "./server";

const [game, file = ""] = process.argv.slice(2);
const server = await startServer();
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({ baseURL: server.url, serviceWorkers: "block" });
  page.setDefaultTimeout(300_000);
  await page.goto(`#/workbench?game=${game}&turn=0`);
  await page.locator(".bench-result").waitFor();
  await page.getByRole("textbox", { name: "Java source" }).fill(readFileSync(file, "utf8"));
  await page.getByRole("radio", { name: "Bosses" }).check();
  await page.locator(".boss").first().waitFor();
  for (const boss of await page.locator(".boss").all()) {
    const [cpu, start] = [await cpuClock(browser), performance.now()];
    await boss.getByRole("button", { name: "Challenge" }).click();
    await boss.locator("[data-verdict]").waitFor();
    console.log((performance.now() - start) / 1000, (await cpu()).tab);
  }
} finally {
  await browser.close();
  server.stop();
}
