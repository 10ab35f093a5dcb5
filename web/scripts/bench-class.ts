// Plays a class in the Organise screen. It takes a folder of Java bots to go round, and the class's size. For the
// league, for opening it again and for publishing it, it prints the seconds and the whole browser's CPU seconds.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { choose, moodle, zipOf } from "../tests/classes";
import { button, step } from "../tests/organise";
import { cpuClock } from "./chromium";
import { withSite } from "./stage-driver";

const [folder = "", size] = process.argv.slice(2);
const names = readdirSync(folder).filter((name) => name.endsWith(".java"));
const files: Record<string, string> = {};
for (let pupil = 0; pupil < Number(size); pupil++) {
  const name = names[pupil % names.length] ?? "";
  // No two are the same file, so each is compiled.
  files[moodle(`Pupil ${pupil}`, pupil, name)] = `${readFileSync(join(folder, name), "utf8")}\n// ${pupil}\n`;
}

await withSite(async (browser, site) => {
  async function time(work: () => Promise<unknown>) {
    const [cpuSeconds, start] = [await cpuClock(browser), performance.now()];
    await Promise.race([work(), refused]);
    console.log((performance.now() - start) / 1000, (await cpuSeconds()).whole);
  }

  const page = await browser.newPage({ serviceWorkers: "block" });
  page.setDefaultTimeout(30 * 60_000);
  const refused = page
    .getByRole("alert")
    .innerText()
    .then((problem) => Promise.reject(new Error(problem)));
  const settled = () => page.locator(".competition-done").waitFor();
  await page.goto(`${site}#/organise`);
  await button(page, "Choose the download").waitFor();
  await time(async () => {
    await choose(page, "Choose the download", "class.zip", zipOf(files));
    await page.locator(".review-actions .button-primary").click();
    await settled();
  });
  if ((await page.locator(".league-out").count()) > 0) throw new Error("Some of the class sat out.");
  await time(() => page.reload().then(settled));
  await step(page, "Send results");
  await time(() => Promise.all([page.waitForEvent("download"), button(page, "Publish as a ZIP").click()]));
});
