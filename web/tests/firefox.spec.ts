// Each audience's main journey, in the Firefox on the PATH. Playwright cannot drive Firefox ESR, so Puppeteer does.
import { test as base, expect } from "@playwright/test";
import { launch, type Page } from "puppeteer-core";
import { onPath } from "../scripts/chromium";
import { startServer } from "../scripts/server";
import { botarena } from "./fixtures";
import { rocketBot } from "./workbench";

const executablePath = onPath("firefox-esr", "firefox");

const test = base.extend<{ visit: (address: string) => Promise<Page> }>({
  visit: async ({ browserName: _ }, use) => {
    const [server, firefox] = await Promise.all([startServer(), launch({ browser: "firefox", executablePath })]);
    const page = await firefox.newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    page.setDefaultTimeout(60_000);
    await page.setViewport({ width: 1024, height: 640 });
    await use(async (address) => {
      await page.evaluate((url) => void setTimeout(() => location.assign(url)), server.url + address);
      return page;
    });
    await firefox.close();
    server.stop();
    expect(errors).toEqual([]);
  },
});

/** It is in a shadow root. */
const editor = ">>> .cm-content";

const press = (page: Page, name: string) =>
  page.locator(`button::-p-text(${name}), button[aria-label="${name}"]`).click();

const expectText = (page: Page, selector: string, text: string | RegExp) =>
  expect(async () => expect(await page.$eval(selector, (found) => found.textContent)).toMatch(text)).toPass({
    timeout: 60_000,
  });

const turnShown = (page: Page) => page.$eval('input[aria-label="Turn"]', ({ value }) => Number(value)).catch(() => 0);

test.skip(!executablePath && process.env.CI !== "true", "Firefox is not installed");

test("in Firefox a spectator watches, a student writes a bot, and an organiser runs a league and a fight", async ({
  visit,
}) => {
  await test.step("spectator", async () => {
    const page = await visit("");
    await expect.poll(() => turnShown(page)).toBeGreaterThan(1);
    await visit("#/digiwar?seed=7&turn=9");
    await expectText(page, "h1", "Digiwar");
    await press(page, "Step forward");
    await expect.poll(() => turnShown(page)).toBe(10);
  });

  await test.step("student", async () => {
    const page = await visit("#/workbench?game=rocket&seed=7&turn=0");
    await page.waitForSelector(".bench-result");
    await page.focus(editor);
    const source = rocketBot("Foxfire", "return new LinkedList<>(List.of(0, 0, 0, 0, 0, 0, 0, 0, 0, 0));");
    await page.keyboard.down("Control");
    await page.keyboard.press("a");
    await page.keyboard.up("Control");
    await page.evaluate((text) => document.execCommand("insertText", false, text.replaceAll("\n", " ")), source);
    await expectText(page, ".bench-status", "not run yet");
    await press(page, "Run");
    await expectText(page, ".bench-arena", "Foxfire");
    await page.reload();
    await expectText(page, editor, "class Foxfire");
  });

  await test.step("organiser", async () => {
    const page = await visit("#/league?seed=5&duels=20&bots=Simple,Wall-E,Sniper");
    await expectText(page, ".competition-done", "wins the league");
    const native = JSON.parse(botarena(..."rocket league Simple Wall-E Sniper --seed 5 --duels 20 --json".split(" ")));
    for (const { name, score } of native.table) await expectText(page, ".ranking", new RegExp(`${name}\\D*${score}`));

    await visit("#/matchday");
    await press(page, "rehearsal");
    await press(page, "Pick for both");
    await expectText(page, "main", "Start the fight");
    await page.reload();
    await expectText(page, "main", "Start the fight");
  });
});
