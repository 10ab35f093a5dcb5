import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { Page } from "@playwright/test";
import { botarena, downloaded, expect, expectAccessible, expectFitsPhone, test } from "./fixtures";
import { rocketBot, store } from "./workbench";

const finished = (page: Page) => expect(page.getByRole("heading", { name: /wins the|share first/ })).toBeVisible();
const standings = (page: Page) => page.getByRole("table", { name: "Standings" }).getByRole("rowheader");

async function exported(page: Page, name: string): Promise<string> {
  const file = await downloaded(page, () => page.getByRole("button", { name }).click());
  return new TextDecoder().decode(file.data);
}

test("the league's workers give the command line's table", async ({ page }) => {
  await page.goto("#/league?seed=5&bots=Simple,Wall-E");
  await page.getByRole("button", { name: "Built in: all" }).click();
  await page.getByLabel("Rules").selectOption("classic");
  await page.getByLabel("Duels a pairing").fill("40");
  await page.keyboard.press("Enter");
  await expect(standings(page)).toHaveCount(12);
  await finished(page);
  expect(page.url()).toContain("rules=classic&duels=40");

  const command = "rocket league --rules classic --duels 40 --seed 5".split(" ");
  expect(JSON.parse(await exported(page, "JSON"))).toEqual(JSON.parse(botarena(...command, "--json")));
  expect(await exported(page, "Standings CSV")).toBe(botarena(...command, "--csv"));
  expect((await exported(page, "Pairings CSV")).trim().split("\r\n")).toHaveLength(67);
  await expectAccessible(page);
  await expectFitsPhone(page);
});

test("a cell of the heat map plays its duel, and Back returns to the table", async ({ page }) => {
  await page.goto("#/league?seed=1&bots=Simple,Terminator,simple");
  await expect(standings(page)).toHaveText(["Terminator", "Simple", "Simple (2)"]);
  await finished(page);
  await page.getByRole("link", { name: "Terminator scores 6.0 against Simple:" }).focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowDown");
  await expect(page.getByRole("link", { name: "Simple scores 3.0 against Simple (2):" })).toBeFocused();
  await page.getByRole("link", { name: "Simple scores 0.0 against Terminator:" }).click();
  await expect(page.getByRole("slider", { name: "Turn" })).toBeVisible();
  await expect(page.getByLabel("Top bot")).toHaveValue("Terminator");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Terminator wins the league" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Simple scores 0.0 against Terminator:" })).toBeFocused();
});

test("a long league fills in live, and can be cancelled", async ({ page }) => {
  await page.goto("#/league?duels=1000000&bots=Wall-E,Defender,Sniper");
  await expect(page.getByText(/ of 3,000,000 duels played/)).toBeVisible();
  await expect(page.getByRole("cell", { name: /^[\d,]+ to [\d,]+$/ })).toHaveCount(3);
  await expect(page.getByText(/duels played · about \d+ \w+ left/)).toBeVisible();
  await page.goto("#/league?duels=1,000");
  await expect(page.getByRole("alert")).toContainText('not "1,000"');
  await expect(page.getByText(/ of 3,000,000 duels played/)).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByText("so the table is not final")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(1);
});

test("a league of 120 stays usable", async ({ page }) => {
  await page.goto(`#/league?seed=1&bots=${Array(119).fill("MoreDakka")},Simple`);
  await expect(page.getByRole("heading", { name: "119 entrants share first place" })).toBeVisible();
  await expect(standings(page)).toHaveCount(120);
  await page.getByLabel("Rows").selectOption("Places 106 to 120");
  await expect(page.getByRole("link", { name: "Simple scores 1.0 against MoreDakka (15):" })).toBeVisible();
});

test("on a short screen the entrants scroll, and cover no field", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 560 });
  for (const screen of ["league", "tournament"]) {
    await page.goto(`#/${screen}?seed=1`);
    await expect(page.getByRole("button", { name: `Play the ${screen}` })).toBeAttached();
    const list = await page.locator(".entrants-list").boundingBox();
    const below = await page.locator(".entrants + *").boundingBox();
    expect(Number(list?.y) + Number(list?.height)).toBeLessThanOrEqual(Number(below?.y));
  }
});

test("bad settings are refused with the reason", async ({ page }) => {
  for (const [address, reason] of [
    ["league?bots=Simple", "at least two entrants"],
    ["league?duels=0", "from 1 to 1000000, not 0"],
    ["league?duels=many", 'not "many"'],
    ["league?bots=Simple,own:gone", "not saved in this browser"],
    ["tournament?schools=5&ruls=literal", "no setting called “ruls”"],
    ["tournament?schools=33", "2 to 32 schools"],
    ["tournament?mine=Zipwing", "2 to 10 digimons"],
  ] as const) {
    await page.goto(`#/${address}`);
    await expect(page.getByRole("alert")).toContainText(reason);
  }
});

test("a mistyped link leaves the table on screen, and no name in it breaks mid-word", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto("#/league?bots=Simple,Terminator,StraightShot&amp;duels=2&amp;seed=7&amp;rules=classic");
  await expect(page.getByText("2 duels a pairing under classic rules")).toBeVisible();
  await finished(page);
  const table = await standings(page).allTextContents();
  for (const [address, reason] of [
    ["league?bots=Sniper,Wal", 'no bot called "Wal"'],
    ["league?duels=1,000", 'not "1,000"'],
    ["leage", "no screen called"],
  ] as const) {
    await page.goto(`#/${address}`);
    await expect(page.getByRole("alert")).toContainText(reason);
    await expect(standings(page)).toHaveText(table);
  }
  const lines = await page.locator("table bdi").evaluateAll((names) =>
    names.map((name) => {
      const text = document.createRange();
      text.selectNodeContents(name);
      return new Set([...text.getClientRects()].map(({ top }) => top)).size;
    }),
  );
  expect(new Set(lines)).toEqual(new Set([1]));
});

test("the tournament is the command line's, and any fight opens in the viewer", async ({ page }) => {
  await page.goto("#/tournament?seed=7&amp;schools=5");
  await finished(page);
  const command = "digiwar tournament --seed 7 --demo-schools 5".split(" ");
  const report = JSON.parse(botarena(...command, "--json"));
  expect(JSON.parse(await exported(page, "JSON"))).toEqual(report);
  expect(await exported(page, "Standings CSV")).toBe(botarena(...command, "--csv"));
  await expectAccessible(page);

  const { schools, fights } = report.games[3];
  await page.getByRole("button", { name: `${schools.join(" against ")}:` }).click();
  const fight = page.getByRole("link", { name: /^Watch .+:/ }).nth(1);
  await expectFitsPhone(page);
  await fight.click();
  const turn = page.getByRole("slider", { name: "Turn" });
  await expect(turn).toHaveAttribute("max", String(fights[1].turns));
  await page.goBack();
  await expect(page.getByRole("heading", { name: schools.join(" against ") })).toBeVisible();
  await expect(fight).toBeInViewport();
});

test("my own school takes a demo school's place", async ({ page }) => {
  await page.goto("#/tournament?seed=1&schools=2");
  await page.getByLabel("Zipwing", { exact: true }).check();
  await page.getByLabel("Mirrowl", { exact: true }).check();
  await page.getByRole("button", { name: "Play the tournament" }).click();
  await expect(standings(page).filter({ hasText: "My school" })).toBeVisible();
  await expect(standings(page)).toHaveCount(2);
});

test("every worker plays on after the opening duels", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 });
    const players = new Set<Worker>();
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (JSON.stringify(message).includes("series.play")) document.body.dataset.players = `${players.add(this).size}`;
      post.call(this, message);
    };
  });
  await page.goto("#/league?duels=200&bots=Wall-E,Defender");
  await finished(page);
  await expect(page.locator("body")).toHaveAttribute("data-players", "3");
});

test("a saved Java bot plays as its file does, a fault is named, and a loop can be cancelled", async ({ page }) => {
  const file = resolve(import.meta.dirname, "../../bots/examples/rocket/Drifter.java");
  const saved = (name: string, source: string) => ({
    format: 1,
    id: name,
    game: "rocket",
    name,
    source,
    revision: 1,
    edited: 1,
  });
  const Drifter = saved("Drifter", await readFile(file, "utf8"));
  const Looper = saved("Looper", rocketBot("Looper", "while (true) Math.random();"));
  const Thrower = saved("Thrower", rocketBot("Thrower", 'throw new IllegalStateException("<b>no plan</b>");'));
  await store(page, { bots: { Drifter, Looper, Thrower }, versions: {} });

  await page.goto("./#/league?seed=3&duels=20&bots=own:Drifter,Wall-E,Sniper");
  await finished(page);
  const command = ["rocket", "league", file, ..."Wall-E Sniper --duels 20 --seed 3 --json".split(" ")];
  expect(JSON.parse(await exported(page, "JSON"))).toEqual(JSON.parse(botarena(...command)));
  const faults = page.getByRole("region", { name: "Faults" });
  await expect(faults).toHaveCount(0);

  await page.goto("#/league?seed=3&duels=20&bots=Sniper,own:Thrower,own:Drifter");
  await expect(faults.locator(".callout")).toHaveText([
    "Thrower: IllegalStateException: <b>no plan</b> · line 4, turn 1 of a trial duel",
  ]);

  await page.goto("#/league?duels=1000000&bots=own:Looper,Sniper");
  await expect(page.getByText(/ of 1,000,000 duels played/)).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByText("so the table is not final")).toBeVisible();
  await expectAccessible(page);
});

test("bots of one name keep their labels from the picker to the match", async ({ page }) => {
  const saved = (id: string, name: string, body: string) =>
    [id, { format: 1, id, game: "rocket", name, source: rocketBot(name, body), revision: 1, edited: 1 }] as const;
  const bots = [
    saved("a", "MyBot", "return null;"),
    saved("b", "MyBot", 'throw new IllegalStateException("no plan");'),
    saved("c", "Sniper", "return null;"),
    saved("d", "MyBot", "return nothing;"),
  ];
  await store(page, { bots: Object.fromEntries(bots), versions: {} });
  await page.goto("./#/league?seed=1&bots=own:c,own:b,Sniper");
  await expect(page.getByRole("heading", { name: "Sniper wins the league" })).toBeVisible();
  for (const label of ["MyBot (2)", "Sniper (2)", "Sniper"])
    await expect(page.getByLabel(label, { exact: true })).toBeChecked();
  await expect(standings(page)).toHaveText(["Sniper", "Sniper (2)", "MyBot (2)"]);
  await expect(page.getByRole("region", { name: "Faults" })).toContainText("MyBot (2): IllegalStateException");
  expect(await exported(page, "Standings CSV")).toContain("MyBot (2)");

  await page.getByRole("link", { name: /^MyBot \(2\) scores .* against Sniper \(2\)/ }).click();
  await expect(page.getByRole("region", { name: "Sniper (2) against MyBot (2)" })).toBeVisible();
  await expect(page.getByLabel("Top bot").locator(":checked")).toHaveText("MyBot (2)");

  await page.goto("./#/league?bots=own:a,own:d");
  await expect(page.getByRole("alert")).toContainText(/MyBot \(3\).*MyBot\.java:4/s);
});
