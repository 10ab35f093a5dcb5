// What the user made is never lost or mixed up, and the screen says truly what became of it.
import { chromium, type Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { chromiumOptions } from "../scripts/chromium";
import { chordOf } from "../src/screens/workbench/desk/chords";
import { downloaded, expect, test } from "./fixtures";
import firstRelease from "./samples/first-release.json" with { type: "json" };
import {
  button,
  choose,
  editor,
  importFiles,
  log,
  matchArrived,
  messages,
  openMyBots,
  openWorkbench,
  pasteOver,
  result,
  rewriteLine,
  rocketBot,
  run,
  savedBots,
  status,
  store,
  turnSlider,
  withoutPicture,
} from "./workbench";

test.beforeEach(({ context }) => withoutPicture(context));

const labels = (page: Page) => savedBots(page).locator("strong");
const named = (...names: string[]) => names.map((name) => new RegExp(`^\\W?${name.replace(/[()]/g, "\\$&")}\\W?$`));
const versions = (page: Page) => page.getByRole("list", { name: "Versions" }).getByRole("listitem");

async function openBot(page: Page, label: string): Promise<void> {
  await openMyBots(page);
  await labels(page)
    .filter({ hasText: named(label)[0] })
    .click();
  await matchArrived(page);
}

test("bots, versions and missions outlast a restart of the browser", async ({ baseURL }, info) => {
  async function visit(work: (page: Page) => Promise<void>) {
    const options = { ...chromiumOptions(), baseURL, serviceWorkers: "block" } as const;
    const browser = await chromium.launchPersistentContext(info.outputPath("profile"), options);
    await withoutPicture(browser);
    await work(await browser.newPage()).finally(() => browser.close());
  }
  await visit(async (page) => {
    await page.addInitScript(() => {
      navigator.storage.persist = async () => document.body.toggleAttribute("data-asked-to-persist", true);
    });
    await page.goto("./#/workbench?mission=radar");
    await rewriteLine(page, "int y = 7;", "int y = 3;");
    await button(page, "A hint").click();
    await button(page, "Leave the mission").click();
    await expect(editor(page)).toContainText("class MyBot");
    await matchArrived(page);
    await rewriteLine(page, "curSlot = 1;", "curSlot = 2;");
    await run(page);
    await rewriteLine(page, "curSlot = 2;", "curSlot = 0; // never run");
    await expect(status(page)).toContainText("Saved");
    await expect(page.locator("body")).toHaveAttribute("data-asked-to-persist");
  });
  await visit(async (page) => {
    await page.goto("./#/workbench");
    await expect(editor(page)).toContainText("never run");
    await button(page, "Earlier versions").click();
    await expect(versions(page)).toContainText(["Version 3", "curSlot = 2;", "Version 1"]);
    await page.keyboard.press("Escape");
    await page.goto("#/workbench?mission=radar");
    await expect(editor(page)).toContainText("int y = 3;");
    await expect(page.getByRole("heading", { name: "Hint 1 of 3" })).toBeVisible();
  });
});

// The sample is what the first release's page stored, the addresses that it wrote, and the results that it showed.
test("all that the first release stored, and each link that it gave, opens whole", async ({ page }) => {
  const { stored, links } = firstRelease;
  const bots = Object.values(stored.bots);
  await store(page, stored);
  // Its bin would have been emptied by now.
  await page.clock.setSystemTime(Math.max(...bots.map(({ edited }) => edited)));
  for (const link of links) {
    await page.goto(`./${link.address}`);
    await expect(button(page, "Keep a copy")).toBeVisible({ visible: link.address.includes("shared=") });
    await expect(result(page)).toHaveText(link.result);
    await expect(turnSlider(page)).toHaveValue("4");
    await expect(messages(page).getByRole("alert")).toHaveCount(0);
  }
  await expect(page.getByRole("list", { name: "Moves" })).toHaveText(/ATTACK.*ATTACK.*MATTACK.*HEAL/);
  await openBot(page, "MyBot (2)");
  await button(page, "Earlier versions").click();
  await expect(page.locator("dialog mark")).toContainText("curSlot = 1; // año");
  await page.keyboard.press("Escape");
  await openMyBots(page);
  await page.getByText("Deleted in the last 30 days (1)").click();
  await button(page, /^Restore \W?Gone/).click();
  await expect(labels(page)).toHaveText(named("Planmon", "Sketch", "MyBot (2)", "Ace", "Gone", "Sniper (2)", "MyBot"));
  const { data } = await downloaded(page, () => button(page, "Download all").click());
  const files = Object.values(unzipSync(data)).map((file) => strFromU8(file));
  expect(files).toEqual(expect.arrayContaining(bots.map(({ source }) => source)));
});

test("bots of one name keep their own labels, and an opponent plays as it now is", async ({ page }) => {
  const saying = (text: string) => rocketBot("MyBot", `System.out.println("${text}");\nreturn null;`);
  const winner = rocketBot(
    "MyBot",
    "curSlot = (curSlot + 1) % 3; return new LinkedList<>(Collections.nCopies(10, 0));",
  );
  await openWorkbench(page);
  await importFiles(page, {
    "a.java": saying("the first"),
    "b.java": winner,
    "c.java": winner,
    "d.java": rocketBot("MyBot").replace("Bot {", 'Bot { public String name() { return "Ace"; }'),
    "e.java": rocketBot("MyBot", "return broken;"),
  });
  await expect(messages(page)).toContainText(/Imported 4 bots.*One file is the same as \W?MyBot \(2\)/);
  await openBot(page, "MyBot (2)");
  await page.getByLabel("Opponent").selectOption({ label: "MyBot" });
  await expect(result(page)).toContainText(/MyBot \(2\)\W? wins/);
  await openBot(page, "MyBot");
  await pasteOver(page, saying("changed since"));
  await openBot(page, "MyBot (2)");
  await expect(log(page)).toContainText("changed since");
  const mine = page.getByLabel("Opponent").locator("optgroup[label='My bots'] option");
  await expect(mine).toHaveText(["MyBot", "MyBot (3)", "Ace", "MyBot (2)"]);

  await page.goto("#/league?bots=Simple,Sniper&seed=1&duels=2");
  for (const name of ["MyBot", "MyBot (2)"]) await page.getByRole("checkbox", { name, exact: true }).check();
  for (const name of ["Simple", "Sniper"]) await page.getByRole("checkbox", { name, exact: true }).uncheck();
  await button(page, /^Play/).click();
  await expect(page.getByRole("table").first().getByRole("row")).toContainText([/MyBot \(2\)/, /MyBot(?! \()/]);
  await page.getByRole("checkbox", { name: "MyBot (3)" }).check();
  await button(page, /^Play/).click();
  await expect(page.getByRole("alert").filter({ hasText: "broken" })).toContainText("MyBot (3)");
});

test("a short bot that is pasted over is kept, and typing takes a bot out of another tab's bin", async ({ page }) => {
  await openWorkbench(page);
  await importFiles(page, { "Tiny.java": rocketBot("Tiny") });
  await expect(editor(page)).toContainText("class Tiny");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await button(other, "Earlier versions").click();
  await rewriteLine(page, "return null;", "return null; // mine");
  await pasteOver(page, rocketBot("Tiny", "return null; // theirs"));
  await expect(versions(other)).toContainText(["// mine"]);
  await page.keyboard.press("Control+s");
  await expect(versions(other)).toContainText(["// theirs", "// mine"]);

  await other.keyboard.press("Escape");
  await openMyBots(other);
  await button(other, /^Delete \W?Tiny/).click();
  await expect(status(page)).toContainText("Deleted");
  await rewriteLine(page, "theirs", "return null; // still wanted");
  await expect(labels(other)).toHaveText(named("Tiny"));
});

test("a plan with an empty stat loses no move, and each change can be undone", async ({ page }) => {
  const moves = page.getByRole("list", { name: "Moves" }).getByRole("listitem");
  await openWorkbench(page, "digiwar");
  await button(page, "New").click();
  await button(page, /^Without code/).click();
  const hp = page.getByLabel("HP", { exact: true });
  await hp.fill("");
  for (const move of ["HEAL", "TAG", "TAG"]) await button(page, `Add ${move}`).click();
  await button(page, "Undo").click();
  await expect(moves).toHaveCount(5);
  await button(page, "Turn into Java").click();
  await expect(messages(page)).toContainText("Mend the plan first");
  await hp.fill("100");
  await page.getByLabel("Name", { exact: true }).fill("class");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Planmon");
  await button(page, "Earlier versions").click();
  await expect(versions(page)).toHaveCount(2);
  await page.keyboard.press("Escape");
  await button(page, "Turn into Java").click();
  await expect(editor(page)).toContainText(/DigiMove.HEAL,\s+DigiMove.TAG\W+}/);
});

test("Set up refuses a bad seed, and marks the gauntlet's figures as old", async ({ page }) => {
  await openWorkbench(page);
  await choose(page, "Gauntlet");
  await page.getByLabel("Seeds a side").selectOption("10");
  await button(page, "Start").click();
  await expect(button(page, "Watch the worst loss")).toBeVisible();
  await button(page, "Set up").click();
  await page.getByLabel("Seed", { exact: true }).fill("abc");
  await button(page, "Apply").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("abc");
  await page.getByLabel("Seed", { exact: true }).fill("7");
  await page.getByLabel("I play").selectOption("1");
  await page.getByLabel("Rules").selectOption("classic");
  await button(page, "Apply").click();
  await expect(page.getByText(/The set-up has changed/)).toBeVisible();
  await choose(page, "One match");
  await expect(page.getByRole("region", { name: /Simple\W? against \W?MyBot/ })).toBeVisible();
});

test("Ctrl+S is heard on a layout without Latin letters, and AltGr is left to type", () => {
  const chord = (keys: Partial<KeyboardEvent>) => chordOf({ ctrlKey: true, code: "KeyS", ...keys } as KeyboardEvent);
  expect([chord({ key: "ы" }), chord({ key: "س" }), chord({ key: "o" })]).toEqual(["s", "s", "o"]);
  expect(chord({ key: "ś", altKey: true })).toBeUndefined();
});
