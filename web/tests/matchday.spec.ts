import { writeFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { botarena, downloaded, expect, expectAccessible, expectFitsPhone, test } from "./fixtures";
import { button, commit, desk, openConsole, openProjector, openTab, pick, show } from "./matchday";
import { submission } from "./submissions";

test.use({ reducedMotion: "reduce" });

async function takeIn(page: Page, time: string, ...files: ReturnType<typeof submission>[]): Promise<void> {
  const when = "When, if not just now";
  await expect(page.getByLabel(when)).toHaveValue("");
  await commit(page, when, `2013-07-12T${time}`);
  await page.locator("input[type=file][multiple]").setInputFiles(files);
  await expect(page.locator(".receipts .callout").last()).toContainText(files.at(-1)?.name ?? "");
}

async function playOut(page: Page, winner: string): Promise<void> {
  await expect(button(page, "Start the fight")).toBeEnabled();
  await button(page, "Start the fight").press("Enter");
  await expect(desk(page).getByRole("heading", { level: 2 })).toHaveText(`${winner} wins`);
}

const north = "Académie du Nord";
const south = "=1+1 <b>South</b>";
/** Two schools end on two wins and two on one, so both pairs need a rematch. The first named wins. */
const results: [string, string][] = [
  [north, south],
  [north, "WEST"],
  [south, "EAST"],
  [south, "WEST"],
  ["WEST", "EAST"],
  ["EAST", north],
];

async function schoolsDue(page: Page): Promise<[winner: string, loser: string]> {
  await expect(desk(page)).toHaveAttribute("data-phase", "picking");
  const names = await desk(page).locator("h3 .grow").allTextContents();
  const result = results.find((pair) => pair.every((name) => names.includes(name)));
  if (!result) throw new Error(`no result is planned for ${names}`);
  return result;
}

test("a whole four-school day runs across two windows, and its file checks", async ({ page }, info) => {
  test.slow();
  await openConsole(page);
  await button(page, "New event").click();
  let hall = await openProjector(page);

  await test.step("set up, and take in the submissions", async () => {
    await commit(page, "Title", "Coupe d'été");
    await page.getByLabel("Legs").selectOption("1");
    await commit(page, "Steps in a second of thinking", "20000");
    await commit(page, "Online deadline (optional)", "2013-07-12T20:00");
    await openTab(page, "Submissions");
    await page.getByLabel("How it came").selectOption("USB");
    await takeIn(page, "19:00", submission("NORTH", { Gmon: "while (true) {}" }));
    await expect(page.locator(".receipts")).toContainText("Gmon.java:6: in a trial fight");
    await page.getByLabel("How it came").selectOption("online");
    await takeIn(page, "19:00", ...["NORTH", "SOUTH", "EAST"].map((school) => submission(school)));
    await takeIn(page, "19:30", submission("SOUTH", { Amon: "return 1;", Bmon: "return new Cmon().executeTurn();" }));
    await expect(page.locator(".receipts")).toContainText(/refused, with 2 problems.*Amon.java:6.*Bmon.java:6/);
    await expect(page.getByRole("region", { name: "SOUTH" }).locator(".chip")).toHaveText(["Counts"]);
    await expect(page.getByRole("region", { name: "NORTH" }).locator(".chip")).toHaveText(["Counts", "Replaced"]);
    await expect(page.getByRole("region", { name: "NORTH" })).toContainText("Gmon.java changed");
    await takeIn(page, "20:01", submission("WEST"));
    await expect(page.locator(".receipts")).toContainText(/after the deadline.*Filed under WEST: online, .*20:01/);
    await expectAccessible(page);
    await button(page, "Accept it late").click();

    const west = info.outputPath("WEST.zip");
    await writeFile(west, submission("WEST").buffer);
    const fingerprint = await page.getByRole("region", { name: "WEST" }).locator("code").first().innerText();
    expect(botarena("digiwar", "check", west)).toMatch(new RegExp(`All ten +${fingerprint}`));

    await openTab(page, "Set up");
    await commit(page, "School 1", north);
    await commit(page, "School 2", south);
    await expect(page.getByText("4 schools and 1 leg: 6 games, and at most 30 minutes")).toBeVisible();
    await expect(page.locator(".fixtures li").first()).toHaveText(`1${north}vWEST`);
    await openTab(page, "Fights");
    await button(page, "Start the tournament").click();
    await expect(hall.getByRole("list", { name: "Schedule" })).toContainText(south);
  });

  await test.step("a looping digimon loses, and the fight is undone", async () => {
    expect(await schoolsDue(page)).toEqual([north, "WEST"]);
    await pick(page, north, "Gmon");
    await expect(show(hall)).toContainText("Locked in");
    for (const window of [page, hall]) expect(await window.content()).not.toContain("Gmon");
    await pick(page, "WEST", "Dmon");
    await expect(show(hall)).toContainText(/Gmon.*Dmon/);
    await page.getByLabel("Speed").selectOption("16");
    await playOut(page, "WEST");
    await expect(show(hall)).toContainText(/WEST wins.*thinking time/);
    await expect(desk(page)).toContainText("Gmon.java line 6");
    await button(page, "Undo").click();
    await button(page, "Undo it").click();
    await expect(show(hall).getByRole("img", { name: "Game score 0 to 0" })).toBeVisible();
  });

  await test.step("both windows are lost in mid-fight", async () => {
    await pick(page, north, "Strongmon");
    await pick(page, "WEST", "Weakmon");
    await page.getByLabel("Speed").selectOption("0.25");
    await button(page, "Start the fight").click();
    await expect(desk(page).locator(".chip")).toHaveText(/Turn [1-9]/);
    // As in a crash, the window does not get to say that it is gone.
    await hall.evaluate(() => addEventListener("pagehide", (event) => event.stopImmediatePropagation(), true));
    await hall.close();
    await expect(desk(page)).toContainText(/The fight is paused.*The hall cannot see this fight/, { timeout: 30_000 });
    await button(page, "Play").click();
    await page.goto("#/league");
    await expect(page.getByRole("heading", { level: 1 })).toContainText(/league/i);
    await page.goBack();
    await expect(desk(page)).toContainText("The fight is paused");
    await button(page, "Play").click();
    await page.reload();
    await expect(desk(page)).toContainText("The fight is paused");
    await expect(desk(page).locator(".chip")).toHaveText(/Turn [1-9]/);
    hall = await openProjector(page);
    await expect(show(hall)).toContainText("Paused");
    await expect(hall.getByTestId("stage")).toHaveAttribute("data-moment", /^[1-9]/);
    await expect(show(hall).getByRole("img", { name: "Game score 0 to 0" })).toBeVisible();
    await page.getByLabel("Speed").selectOption("16");
    await button(page, "Play").click();
    await expect(show(hall)).toContainText(`${north} wins`);
    await button(page, "Go on").click();
  });

  await test.step("the other games, and two rematches", async () => {
    const fightsLeft = 6 * 3 - 1 + 2;
    for (let fight = 1; fight <= fightsLeft; fight++) {
      const [winner, loser] = await schoolsDue(page);
      const rematch = fight > fightsLeft - 2;
      if (rematch) await expect(desk(page)).toContainText("pick for a rematch");
      const again = fight % 3 > 0 && !rematch;
      await pick(page, winner, again ? undefined : "Strongmon");
      await pick(page, loser, again ? undefined : "Weakmon");
      await playOut(page, winner);
      await expect(button(page, "Go on")).toBeFocused();
      await page.keyboard.press("Enter");
    }
    await expect(show(hall)).toContainText(`Champion${north}`);
    await expectAccessible(hall);
  });

  await test.step("the results print, export and check", async () => {
    await openTab(page, "Results");
    const csv = (await downloaded(page, () => button(page, "CSV of standings").click())).data.toString();
    expect(csv).toContain(`1,${north},3,2,0,1,2,6`);
    expect(csv).toContain(`2,'${south},3,2,0,1,2,6`);
    expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);

    const file = await downloaded(page, () => button(page, "Export event").click());
    const path = info.outputPath(file.name);
    await writeFile(path, file.data);
    const { standings, checked, rematches } = JSON.parse(botarena("replay", path, "--trace"));
    expect(standings.map(({ school }: { school: string }) => school)).toEqual([north, south, "WEST", "EAST"]);
    expect(rematches).toHaveLength(2);
    expect(checked).toHaveLength(21);
    expect(checked[0]).toMatchObject({ verdict: "WEST won (loop)", standing: "undone" });

    await hall.close();
    await button(page, "All events").click();
    await expect(page.getByRole("listitem").filter({ has: button(page, "Resume Coupe d'été") })).toContainText(
      "Finished",
    );
    await page.locator("input[type=file]").setInputFiles(path);
    await expect(desk(page)).toContainText(`${north} is the champion`);
    await openTab(page, "Log");
    await expect(page.getByText(`Undid fight 1 of ${north} v WEST.`)).toBeVisible();
    await expectFitsPhone(page);

    await page.getByRole("link", { name: "Watch", exact: true }).click();
    await button(page, "Pause").click();
    await page.locator("input[type=file]").setInputFiles(path);
    await expect(page.getByRole("region", { name: "Messages" })).toContainText("open it on the Match day screen");
  });
});

test("a rehearsal runs on one mirrored screen, with masked picks and a no-show", async ({ page }) => {
  await page.goto("#/matchday");
  await button(page, "Start a rehearsal").click();
  await page.getByLabel("One mirrored screen").check();
  await button(page, "Show full screen").click();
  const picks = page.getByRole("button", { name: /^Pick for (?!both|me)/ });
  const letters = page.getByLabel("Two letters");

  await picks.first().click();
  await expect(letters).toBeFocused();
  await expect(page.getByRole("dialog").locator("input:not([type=password], [type=checkbox])")).toHaveCount(0);
  const names = await page.getByRole("dialog").locator("li span").allTextContents();
  await page.keyboard.type("aa");
  await letters.press("Enter");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("two different letters");
  await expectAccessible(page);
  await page.keyboard.type("cB");
  await page.getByLabel("Active digimon's stats").fill("300 0 150 0 0 0 0");
  await letters.press("Enter");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("cuts 50 points");
  await letters.press("Enter");
  await expect(show(page)).toContainText("Locked in");
  await button(page, "Pick for both").click();
  await expect(page.locator(".corner.side-0 h3")).toHaveText(names.slice(1, 3).toReversed());
  await expect(page.locator(".corner.side-0")).toContainText("300 HP, 0 MP, blows of 10");

  await button(page, "Undo").click();
  await button(page, "Undo it").click();
  await button(page, "No-show or withdrawal").click();
  await page.getByLabel("What happened").selectOption({ index: 1 });
  await button(page, "Record it").click();
  await expect(page.locator(".leader .figure")).toHaveText(["1 Game points", "3 Fight points", "1 Games played"]);

  // The next game's winner draws level, and the leader that it joins has not gone down.
  await button(page, "No-show or withdrawal").click();
  await page.getByLabel("What happened").selectOption({ index: 1 });
  await button(page, "Record it").click();
  await expect(page.locator(".leader")).toHaveCount(2);
  await expect(page.locator(".leader .up")).toHaveCount(1);
  await expect(page.locator(".leader .down")).toHaveCount(0);
});

test("a rocket league is put on as a show, and a break fills itself", async ({ page }) => {
  await openConsole(page);
  const hall = await openProjector(page);
  await expectAccessible(page);
  await button(page, "Built in: none").click();
  for (const name of ["Simple", "Zigzagoon"]) await page.getByLabel(name, { exact: true }).check();
  await button(page, "Put it on the projector").click();
  await expect(show(hall)).toContainText("The leaders meet");
  await page.getByLabel("Speed").selectOption("16");
  await expect(show(hall)).toContainText("Final standings");
  await expect(hall.getByRole("listitem")).toHaveText([/^1Zigzagoon5.00 Mean score/, /^2Simple1.00 Mean score/]);

  await button(page, "Break").click();
  await expect(show(hall)).toContainText("Exhibition");
  await page.close();
  await expect(hall.getByTestId("stage")).toHaveAttribute("data-moment", /^[1-9]/);
});

test("a newer console takes over, and storage that fails is said to", async ({ page, context }) => {
  await openConsole(page);
  await button(page, "Start a rehearsal").click();
  await button(page, "Pick for both").click();
  await expect(button(page, "Start the fight")).toBeEnabled();
  const picked = await page.locator(".desk-digimon").allTextContents();

  const newer = await context.newPage();
  await openConsole(newer);
  await expect(page.getByText("The console has moved to another tab")).toBeVisible();
  await expect(newer.locator(".desk-digimon")).toHaveText(picked);

  await newer.evaluate(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await button(newer, "Undo").click();
  await button(newer, "Undo it").click();
  await expect(newer.getByRole("alert")).toContainText("The event is not being saved. The browser's storage is full.");
  const file = await downloaded(newer, () => button(newer, "Export event").click());
  expect(JSON.parse(file.data.toString()).steps.at(-1).do).toBe("undo");
});
