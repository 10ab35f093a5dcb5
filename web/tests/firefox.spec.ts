// Each audience's main journey, in the Firefox on the PATH. Playwright drives a stock build over WebDriver BiDi.
import type { Page } from "@playwright/test";
import { onPath } from "../scripts/chromium";
import { botarena, expect, test } from "./fixtures";
import { editor, openWorkbench, result, rocketBot, run, turnSlider } from "./workbench";

const executablePath = onPath("firefox-esr", "firefox");

test.skip(!executablePath && process.env.CI !== "true", "Firefox is not installed");
// Firefox ESR has no command to emulate a colour scheme.
test.use({ browserName: "firefox", channel: "moz-firefox", launchOptions: { executablePath }, colorScheme: null });
// One Firefox serves them all.
test.describe.configure({ mode: "default" });

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

test("a spectator finds a match playing, and follows a link to a turn of another", async ({ page }) => {
  await page.goto("");
  await expect.poll(async () => Number(await turnSlider(page).inputValue())).toBeGreaterThan(1);
  await page.goto("#/digiwar?seed=7&turn=9");
  await expect(turnSlider(page)).toHaveValue("9");
  await button(page, "Step forward").click();
  await expect(page).toHaveURL(/turn=10$/);
});

test("a student writes a bot, runs it, and finds it again after a reload", async ({ page }) => {
  await openWorkbench(page);
  await editor(page).fill(rocketBot("Foxfire", "return new LinkedList<>(List.of(0, 0, 0, 0, 0, 0, 0, 0, 0, 0));"));
  await run(page);
  await expect(result(page)).toContainText("Foxfire");
  await expect(page).toHaveURL(/id=/);
  await page.reload();
  await expect(editor(page)).toContainText("class Foxfire");
});

test("a teacher's league gives the command line's table", async ({ page }) => {
  await page.goto("#/league?seed=5&duels=20&bots=Simple,Wall-E,Sniper");
  await expect(page.getByRole("heading", { name: /wins the league/ })).toBeVisible();
  const { table } = JSON.parse(botarena(..."rocket league Simple Wall-E Sniper --seed 5 --duels 20 --json".split(" ")));
  for (const { name, score } of table)
    await expect(page.getByRole("table", { name: "Standings" }).getByRole("row", { name })).toContainText(`${score}`);
});

test("an organiser rehearses a fight, and the event survives a reload", async ({ page }) => {
  await page.goto("#/matchday");
  await button(page, /rehearsal/i).click();
  await button(page, "Pick for both").click();
  await expect(button(page, /^Start the fight/)).toBeEnabled();
  await page.reload();
  await expect(button(page, /^Start the fight/)).toBeEnabled();
});
