import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { botarena, downloaded, expect, expectAccessible, expectFitsPhone, test } from "./fixtures";
import {
  button,
  choose,
  editor,
  openMyBots,
  openWorkbench,
  result,
  savedBots,
  status,
  withoutPicture,
} from "./workbench";

const tunable = "../cmd/botarena/testdata/Tunable.java";

test.beforeEach(({ context }) => withoutPicture(context));

const press = (page: Page, name: string | RegExp) => button(page, name).press("Enter");

async function openTool(page: Page, name: string) {
  await press(page, "Tools");
  await press(page, new RegExp(`^${name} `));
  return page.getByRole("dialog", { name });
}

async function write(page: Page, source: string): Promise<void> {
  await editor(page).press("ControlOrMeta+A");
  await page.keyboard.insertText(source);
  await expect(status(page)).toContainText("not run yet");
}

/** Leaves only these built-ins ticked behind a button such as "12 opponents". */
async function tickOnly(page: Page, opener: RegExp, names: string[]): Promise<void> {
  await press(page, opener);
  if (await button(page, "Built in: none").isVisible()) await press(page, "Built in: none");
  for (const name of names) await page.getByRole("checkbox", { name, exact: true }).press("Space");
  await press(page, "Done");
}

const seedIn = (text: string | null) => text?.match(/from seed (\d+)/)?.[1] ?? "";

test("Tune finds what the command line finds, and writes it in as a new version", async ({ page }) => {
  const loaded = new Set<string>();
  page.on("request", (request) => {
    for (const part of request.url().match(/(?<=\/)(Lab|Tune|Counter|Teams|Project)(?=-)/g) ?? []) loaded.add(part);
  });
  await openWorkbench(page);
  expect(loaded).toEqual(new Set());
  const lab = await openTool(page, "Tune");
  await expect(lab).toContainText("Nothing is marked yet");
  expect(loaded).toEqual(new Set(["Lab", "Tune"]));
  await expect(button(page, "Start")).toBeDisabled();
  await page.keyboard.press("Escape");
  await write(page, readFileSync(tunable, "utf8").replace("0..12", "12..0"));
  await openTool(page, "Tune");
  await expect(lab.getByRole("alert")).toContainText("this range must go up");
  await expect(lab).not.toContainText("Nothing is marked yet");
  await page.keyboard.press("Escape");
  await write(page, readFileSync(tunable, "utf8"));
  await openTool(page, "Tune");
  await expect(lab).toContainText("REACH now 2, from 0 to 12");
  await tickOnly(page, /opponents$/, ["Simple"]);
  await press(page, "Start");
  await expect(lab.getByRole("status")).toContainText("Better than your values", { timeout: 60_000 });
  const seed = seedIn(await lab.textContent());
  const native = JSON.parse(botarena("rocket", "tune", tunable, "--opponent", "Simple", "--seed", seed, "--json"));
  await expect(lab.getByRole("figure")).toContainText(`2 → ${native.best.REACH}`);
  await expect(lab.getByRole("img").locator("circle")).toHaveCount(native.trials.length);
  await expectAccessible(page);
  await press(page, "Use these values");
  await expect(editor(page)).toContainText(`REACH = ${native.best.REACH}; // tune: 0..12`);
  await openTool(page, "Tune");
  await expect(lab).toContainText("changed since this began");
  await expect(button(page, "Use these values")).toBeDisabled();
  await expectFitsPhone(page);
  await page.keyboard.press("Escape");
  await press(page, "Earlier versions");
  await expect(page.getByRole("dialog")).toContainText("REACH = 2;");
});

test("Tune says when the bot throws", async ({ page }) => {
  await openWorkbench(page);
  await write(page, readFileSync(tunable, "utf8").replace("curSlot = 0;", "curSlot = 1 / (REACH - REACH);"));
  const lab = await openTool(page, "Tune");
  await expect(button(page, "Start")).toBeEnabled();
  await press(page, "Start");
  await expect(lab).toContainText(/ArithmeticException.*line 9, turn 1/);
  await expect(lab).toContainText("Nothing beat your values");
});

test("a counter is shown in a fight, kept, and played against", async ({ page }) => {
  await page.goto("#/workbench?game=digiwar&vs=Wildfire&seed=7&turn=0");
  await expect(result(page)).toBeVisible();
  const lab = await openTool(page, "Counter");
  await expect(lab.getByRole("group", { name: "The team to beat" })).toContainText(/Kindlewisp.*Ashmoth/);
  await press(page, "Start");
  await press(page, "Cancel");
  await expect(lab).toContainText("Cancelled before the end");
  await press(page, "Start");
  await expect(lab).toContainText("This team beats it, whoever starts", { timeout: 60_000 });
  const seed = seedIn(await lab.textContent());
  const native = JSON.parse(botarena("digiwar", "counter", "Kindlewisp", "Ashmoth", "--seed", seed, "--json"));
  await expect(lab).toContainText(native.example.why);
  await expect(lab).toContainText(native.example.counter[0].stats);
  await expectAccessible(page);
  await press(page, "Watch why");
  const fight = page.getByRole("dialog", { name: "The counter in a fight" });
  await fight.getByRole("slider", { name: "Turn" }).press("End");
  await expect(fight).toContainText("The counter wins");
  await page.keyboard.press("Escape");
  await press(page, "Keep in My bots");
  await expect(page.getByText("Countermon and Backupmon are in My bots.")).toBeVisible();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await openTool(page, "Counter");
  await press(page, "Play against it");
  await expect(page).toHaveURL(/vs=as(:|%3A)Countermon/);
  await openMyBots(page);
  await expect(savedBots(page).filter({ hasText: "Countermon" })).toHaveCount(1);
});

test("Teams ranks the pairs as the command line does, and a cell is a fight", async ({ page }) => {
  await openWorkbench(page, "digiwar");
  const lab = await openTool(page, "Teams");
  await expect(button(page, "Start")).toBeDisabled();
  const squad = ["Emberwick", "Knucklebur", "Zipwing"];
  await tickOnly(page, /digimons$/, squad);
  await tickOnly(page, /opponents$/, ["Bastolith", "Dicehorn"]);
  await press(page, "Start");
  const { data } = await downloaded(page, () => press(page, "Download as CSV"));
  const asked = ["--opponent", "Bastolith", "--opponent", "Dicehorn", "--seed", seedIn(await lab.textContent())];
  expect(data.toString()).toBe(`\uFEFF${botarena("digiwar", "teams", ...squad, ...asked, "--csv")}`);
  await expectAccessible(page);
  await lab.getByLabel("Against", { exact: true }).selectOption("Dicehorn");
  await lab.getByLabel("Against", { exact: true }).press("Tab");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  const fight = page.getByRole("dialog", { name: "Emberwick and Zipwing against Dicehorn" });
  await expect(fight.getByRole("slider", { name: "Turn" })).toBeVisible();
});

test("a bot that never lost offers its closest match, and downloads as a project", async ({ page }) => {
  await openWorkbench(page, "digiwar");
  await choose(page, "Gauntlet");
  await tickOnly(page, /opponents$/, ["Bastolith"]);
  await write(page, readFileSync("../bots/examples/digiwar/Sagemon.java", "utf8"));
  await press(page, "Start");
  await press(page, "Watch the closest match");
  await expect(page).toHaveURL(/vs=Bastolith/);
  await openTool(page, "Download a project");
  await expect(button(page, "Download the project")).toBeEnabled();
  const { name, data } = await downloaded(page, () => press(page, "Download the project"));
  const files = unzipSync(data);
  expect(name).toBe("Sagemon-project.zip");
  const model = "ph/softartifact/digiwars/data/model";
  expect(strFromU8(files[`Sagemon/src/${model}/myschool/Sagemon.java`] as Uint8Array)).toContain("class Sagemon");
  expect(Object.keys(files)).toContain(`Sagemon/api/${model}/Digimon.java`);
});
