import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { botarena, downloaded, expect, expectAccessible, expectFitsPhone, test } from "./fixtures";
import { button, choose, importFiles, openMyBots, openWorkbench, pasteOver, result, withoutPicture } from "./workbench";

const rung = (page: Page, name: string) => page.getByRole("listitem", { name, exact: true });
const ladder = (page: Page) => page.getByRole("region", { name: "Bosses" });
const example = (path: string) => readFileSync(new URL(`../../bots/examples/${path}.java`, import.meta.url), "utf8");

test.beforeEach(({ context }) => withoutPicture(context));

test("a win over a boss is kept with the bot, and goes with it to another browser", async ({ page, browser }) => {
  await openWorkbench(page);
  await pasteOver(page, example("rocket/Navigator"));
  await choose(page, "Bosses");
  const { bosses } = JSON.parse(botarena("rocket", "bosses", "--json")) as { bosses: { name: string }[] };
  await expect(ladder(page).getByRole("heading", { level: 3 })).toHaveText(bosses.map(({ name }) => name));
  await expect(ladder(page).locator(".boss-picture svg")).toHaveCount(bosses.length);

  await button(page, "Challenge Portcullis").press("Enter");
  await expect(rung(page, "Portcullis")).toContainText(/Beaten by .*Navigator.*Beaten!/);
  await expectAccessible(page);

  await button(page, "Challenge Eclipse").press("Enter");
  await button(page, "Cancel the challenge to Eclipse").press("Enter");
  await expect(rung(page, "Eclipse").getByRole("status")).toBeEmpty();

  await page.reload();
  await choose(page, "Bosses");
  await expect(ladder(page)).toContainText(`beaten 1 of ${bosses.length}`);
  await expectFitsPhone(page);

  await openMyBots(page);
  const { name, data } = await downloaded(page, () => button(page, "Download all").click());
  const home = await browser.newPage();
  await withoutPicture(home.context());
  await openWorkbench(home);
  await importFiles(home, { [name]: data });
  await choose(home, "Bosses");
  await expect(rung(home, "Portcullis")).toContainText("Beaten by");
  await home.close();
});

test("a loss to a Digiwar boss can be watched, and a win in an ordinary gauntlet counts", async ({ page }) => {
  await openWorkbench(page, "digiwar");
  await pasteOver(page, example("digiwar/Punchmon"));
  await choose(page, "Bosses");
  await button(page, "Challenge Checkmate").click();
  await expect(rung(page, "Checkmate")).toContainText(/Not yet.*must be above 50%/);
  await expect(button(page, "Watch the worst loss")).toBeInViewport();
  await button(page, "Watch the worst loss").click();
  await expect(result(page)).toContainText(/Checkmate.* wins/);

  await choose(page, "Gauntlet");
  await button(page, /opponents$/).click();
  await button(page, "Built in: none").click();
  await page.getByRole("checkbox", { name: "Carillon" }).check();
  await button(page, "Done").click();
  await button(page, "Start").click();
  await expect(page.getByRole("button", { name: "Download as CSV" })).toBeVisible();
  await choose(page, "Bosses");
  await expect(rung(page, "Carillon")).toContainText("Beaten by");
});

test("a boss and an example play from a link as they do on the command line", async ({ page }) => {
  const { turns } = JSON.parse(botarena("rocket", "duel", "Eclipse", "Navigator", "--seed", "7", "--trace"));
  await page.goto("./#/rocket?bottom=eclipse&top=navigator&seed=7&turn=0");
  await expect(page.getByRole("slider", { name: "Turn" })).toHaveAttribute("max", String(turns));
  await page.goto("./#/digiwar?a1=checkmate&a2=checkmate&turn=0");
  await expect(button(page, /Team A.*Rookhorn/)).toBeVisible();
});
