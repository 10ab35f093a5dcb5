// Runs the lab's tools in the page. For each it prints the seconds from Start to the result, then the seconds of CPU
// that the browser used. Usage: bench-lab.ts MARKED_BOT.java
import { readFileSync } from "node:fs";
import { withSite } from "./stage-driver";

await withSite(async (browser, site) => {
  const devTools = await browser.newBrowserCDPSession();

  async function cpuSeconds(): Promise<number> {
    const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, { type, cpuTime }) => sum + (type === "renderer" ? cpuTime : 0), 0);
  }

  async function time(link: string, tool: string, source?: string): Promise<void> {
    const page = await browser.newPage({ baseURL: site, serviceWorkers: "block" });
    page.setDefaultTimeout(300_000);
    await page.goto(`#/workbench?${link}&turn=0`);
    await page.locator(".bench-result").waitFor();
    if (source) await page.getByRole("textbox", { name: "Java source" }).fill(source);
    await page.getByRole("button", { name: "Tools" }).click();
    await page.getByRole("button", { name: tool }).click();
    await page.getByRole("button", { name: "Start", exact: true }).click({ trial: true });
    const [cpu, start] = [await cpuSeconds(), performance.now()];
    await page.getByRole("button", { name: "Start", exact: true }).click();
    await page.getByText("from seed").waitFor();
    console.log((performance.now() - start) / 1000, (await cpuSeconds()) - cpu);
    await page.close();
  }

  await time("game=rocket", "Tune", readFileSync(process.argv[2] ?? "", "utf8"));
  await time("game=digiwar&vs=plan:ATTACK,ATTACK,HEAL@200,50,100,0,50,0,0", "Counter");
  // No team beats this one by much, so the search goes its whole length, in fights that last to the clock.
  await time("game=digiwar&rules=literal&vs=plan:HEAL,TAG@400,0,0,0,0,0,0", "Counter");
});
