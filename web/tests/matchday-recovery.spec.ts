import { readFile } from "node:fs/promises";
import { chromium, type Page } from "@playwright/test";
import { chromiumOptions } from "../scripts/chromium";
import { expect, test } from "./fixtures";
import { button, commit, desk, openConsole, openProjector, openTab, show } from "./matchday";

test.use({ reducedMotion: "reduce" });

const turn = (page: Page) => desk(page).locator(".chip");

/** Stores an event as the first release did, up to a fight that is sealed. Two of its schools have withdrawn. */
async function storeReleasedEvent(page: Page): Promise<void> {
  const { steps } = JSON.parse(await readFile("../engine/event/testdata/event-v1.json", "utf8"));
  const lines: string[] = steps.slice(0, 43).map((step: unknown) => JSON.stringify(step));
  await page.evaluate(async (lines) => {
    const opening = indexedDB.open("botarena-events");
    opening.onupgradeneeded = () => opening.result.createObjectStore("events-1");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const records = opening.result.transaction("events-1", "readwrite").objectStore("events-1");
    records.put({ id: "old", title: "Coupe d'été", rehearsal: false, savedAt: 1 }, ["label", "old"]);
    for (const [index, line] of lines.entries()) records.put(line, ["step", "old", index]);
    await new Promise((resolve) => records.transaction.addEventListener("complete", resolve));
    localStorage.setItem("botarena-matchday-1", JSON.stringify({ event: "old", scene: "next", speed: 0.25 }));
  }, lines);
}

test("an event that the first release stored survives a restart of the browser in mid-fight", async ({
  site,
}, info) => {
  const start = async (use: (page: Page) => Promise<void>) => {
    const options = { ...chromiumOptions(), baseURL: site, serviceWorkers: "block" } as const;
    const browser = await chromium.launchPersistentContext(info.outputPath("profile"), options);
    await use(await browser.newPage()).finally(() => browser.close());
  };
  let [picks, reached]: [string[], string | null] = [[], ""];

  await start(async (page) => {
    await page.goto("favicon.svg");
    await storeReleasedEvent(page);
    await openConsole(page);
    await button(page, "Start the fight").click();
    await expect(turn(page)).toHaveText(/Turn [1-9]/);
    await button(page, "Pause").click();
    await expect(desk(page)).toContainText("The fight is paused");
    [picks, reached] = [await page.locator(".desk-digimon").allTextContents(), await turn(page).textContent()];
    await openTab(page, "Set up");
    await commit(page, "School 1", "Renamed");
    await expect(page.locator(".fixtures")).toContainText("Renamed");
    await commit(page, "School 2", "renamed");
    await expect(page.getByRole("alert")).toContainText("already a school called Renamed");
    await expect(page.getByLabel("School 2")).toHaveValue("North <High>");
  });

  await start(async (page) => {
    await openConsole(page);
    await expect(desk(page)).toContainText("The fight is paused");
    await expect(turn(page)).toHaveText(reached ?? "");
    await expect(page.locator(".desk-digimon")).toHaveText(picks);
    await page.getByLabel("Speed").selectOption("16");
    await button(page, "Play").click();
    await expect(desk(page)).toHaveAttribute("data-phase", "result");
  });
});

test("a fight does not count while the laptop sleeps, or the projector is minimised", async ({ page, context }) => {
  await context.route("**/stage-*.wasm", (route) => route.abort());
  await openConsole(page, "#/matchday?new=rehearsal");
  const hall = await openProjector(page);
  await button(page, "Pick for both").click();
  await page.getByLabel("Speed").selectOption("0.25");
  await button(page, "Start the fight").click();
  await expect(turn(page)).toHaveText(/Turn [1-9]$/);

  await context.clock.setSystemTime(Date.now() + 5 * 60_000);
  await expect(desk(page)).toContainText("The fight is paused");
  await expect(turn(page)).toHaveText(/Turn [1-9]$/);
  await expect(show(hall)).toContainText("Paused");

  await expect(page.getByText("Projector is on")).toBeVisible();
  await button(page, "Play").click();
  await expect(show(hall)).not.toContainText("Paused");
  await hall.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  await expect(desk(page)).toContainText(/The fight is paused.*Bring the projector's window back/);
});
