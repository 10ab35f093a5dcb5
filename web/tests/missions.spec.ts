import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { downloaded, expect, expectAccessible, expectFitsPhone, test } from "./fixtures";
import {
  button,
  choose,
  digimon,
  editor,
  importFiles,
  messages,
  openMyBots,
  openWorkbench,
  pasteOver,
  rewriteLine,
  savedBots,
  turnSlider,
  withoutPicture,
} from "./workbench";

const fileOf = (path: string) => readFileSync(new URL(`../../internal/mission/${path}.toml`, import.meta.url), "utf8");
const goal = (page: Page) => page.getByRole("region", { name: "Mission", exact: true });
const lesson = (page: Page) => page.getByRole("region", { name: "Lesson" });
const outcome = (page: Page) => page.getByRole("status", { name: "Result of the check" });
const check = (page: Page) => button(page, /^Check/).click();

test.beforeEach(({ context }) => withoutPicture(context));

test("the viewer's switches wait behind More, and Escape or a click elsewhere puts them away", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await openWorkbench(page);
  const sound = button(page, "Sound");
  await expect(button(page, "More")).toBeVisible();
  await expect(sound).toBeHidden();
  await page.setViewportSize({ width: 1024, height: 640 });
  for (const dismiss of [() => page.keyboard.press("Escape"), () => editor(page).click()]) {
    await button(page, "More").click();
    await expect(button(page, "Fast-forward the lulls")).toBeInViewport({ ratio: 1 });
    await dismiss();
    await expect(sound).toBeHidden();
  }
});

test("a beginner fails, takes hints, passes, and carries the stars to another browser", async ({ page, browser }) => {
  await openWorkbench(page);
  await button(page, "Start mission 1").click();
  await expect(lesson(page)).toContainText("You play at the bottom");
  await expect(button(page, "Tools")).toHaveCount(0);
  await check(page);
  await expect(outcome(page)).toContainText(/Expected: Destroy 1 enemy slot.*ran out of path at row 5/);
  await expect(turnSlider(page)).toHaveValue("7");

  await button(page, "Hint").click();
  await expect(lesson(page).getByRole("heading", { name: /^Hint/ })).toHaveText(["Hint 1 of 2"]);
  await expect(lesson(page)).not.toContainText("model answer");
  await expectAccessible(page);
  await rewriteLine(page, "Add more moves", "path.push(0); ".repeat(4));
  await page.keyboard.press("Control+Enter");
  await expect(outcome(page)).toContainText(/Mission passed.*Next star: Do it when a fire/);
  await rewriteLine(page, "curSlot = 1;", "curSlot = 0;");
  await page.keyboard.press("Control+Enter");
  await expect(goal(page).getByRole("img", { name: "2 of 3 stars" })).toBeVisible();
  await button(page, "Next mission").click();
  await page.reload();
  await expect(goal(page)).toContainText("Mission 2 of 12");
  await expectFitsPhone(page);

  await openMyBots(page);
  await expect(savedBots(page)).toHaveCount(0);
  const { name, data } = await downloaded(page, () => button(page, "Download all").click());
  const home = await browser.newPage();
  await withoutPicture(home.context());
  await openWorkbench(home);
  await importFiles(home, { [name]: data });
  await expect(messages(home)).toContainText("Took in your work on 2 missions");
  await choose(home, "Missions");
  await button(home, /^First shot.*2 of 3 stars/).click();
  await expect(editor(home)).toContainText("curSlot = 0;");
  await expect(lesson(home).getByRole("heading", { name: /^Hint/ })).toHaveText(["Hint 1 of 2"]);
  await home.close();
});

test("a link opens the last mission, which leads on to the bosses", async ({ page }) => {
  await page.goto("./#/workbench?mission=the-tournamint");
  await expect(messages(page)).toContainText("no mission called");
  await page.goto("#/workbench?mission=the-tournament");
  await expect(goal(page)).toContainText("Mission 12 of 12");
  await pasteOver(page, fileOf("digiwar/12-the-tournament").match(/^answer = '''(.*?)'''/ms)?.[1] ?? "");
  await check(page);
  await expect(outcome(page)).toContainText("Every star");
  await button(page, /^Keep it, and on to the/).click();
  await expect(button(page, "My bots: Cadetmon")).toBeVisible();
  await expect(page.getByRole("radio", { name: "Bosses", checked: true })).toBeVisible();
});

test("a teacher loads a mission and sets it by a link, and its HTML stays text", async ({ page, browser }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const file = fileOf("testdata/version-1").replace("The guard", markup);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await openWorkbench(page, "digiwar");
  await choose(page, "Missions");
  const load = (text: string) =>
    page.locator("input[accept='.toml']").setInputFiles({ name: "set.toml", mimeType: "", buffer: Buffer.from(text) });
  await load(file.replace("hints =", "hint ="));
  await expect(messages(page)).toContainText('ine 6: a mission has no key called "hint"');
  await load(file);
  await button(page, "Copy link").click();
  await expect(messages(page)).toContainText("Copied");

  const pupil = await browser.newPage();
  await withoutPicture(pupil.context());
  await pupil.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(goal(pupil)).toContainText(markup);
  await rewriteLine(pupil, "curSlot = 1;", "curSlot = 0;");
  await check(pupil);
  await expect(outcome(pupil)).toContainText("Mission passed");
  await choose(pupil, "Missions");
  await expect(button(pupil, /^Past the guard.*1 of 2 stars/)).toBeVisible();
  await pupil.close();
});

test("a failed check warns of stale stats, unless the mission keeps them live", async ({ page }) => {
  const source = digimon("Cadetmon").replace("return", "return digimonStats.getHp().intValue() < 0 ? null :");
  for (const [mission, warnings] of [
    ["blocked", 1],
    ["heal-in-time", 0],
  ] as const) {
    await page.goto(`#/workbench?mission=${mission}`);
    await expect(goal(page)).toContainText(new RegExp(mission.replaceAll("-", " "), "i"));
    await pasteOver(page, source);
    await check(page);
    await expect(outcome(page)).toContainText("Not yet");
    await expect(page.getByText("digimonStats keeps the HP and MP")).toHaveCount(warnings);
  }
});
