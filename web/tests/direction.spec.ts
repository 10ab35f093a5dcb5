import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./fixtures";
import { button, slider, turnShown } from "./viewer";

/** One rocket, which hits on turn 10, and then nothing until turn 200. */
const settled = `#/rocket?bottom=plan:0:0000000000${",-".repeat(99)}&top=plan:-&seed=1&rules=standard`;
const fight = "#/digiwar?a1=Knucklebur&a2=Emberwick&b1=Bastolith&b2=Zipwing&seed=7&rules=standard";

const commentary = (page: Page) => page.locator(".commentary > p");

test.beforeEach(({ page }) => page.route(/stage-.*\.wasm/, (route) => route.abort()));

async function open(page: Page, link: string, turn: number) {
  await page.goto(`${link}&turn=${turn}`);
  await expect(page.getByTestId("stage")).toHaveAttribute("data-state", "failed");
  await expect(slider(page)).toHaveValue(String(turn));
}

/** Opens a match on a clock that moves only when told to, at ten frames a second. */
async function openOnStoppedClock(page: Page, link: string, turn: number) {
  await page.clock.install({ time: 0 });
  await open(page, link, turn);
  await page.clock.pauseAt(3_600_000);
  return async (seconds: number) => {
    for (let left = seconds * 1000; left > 0; left -= 500) await page.clock.fastForward(500);
  };
}

test("a settled duel hurries to its end and shows its hit again, unless that is switched off", async ({ page }) => {
  const wait = await openOnStoppedClock(page, settled, 0);
  await page.keyboard.press("Space");
  await wait(2);
  expect(await turnShown(page)).toBe(8);
  await wait(5);
  await expect(commentary(page)).toContainText("Fast-forward");
  await page.keyboard.press("ArrowLeft");
  const paused = await turnShown(page);
  await page.keyboard.press("ArrowRight");
  await expect(slider(page)).toHaveValue(String(paused + 1));

  await page.keyboard.press("r");
  await wait(16);
  await expect(commentary(page)).toContainText("won by getting 1 rocket through");
  await expect(page.getByRole("img", { name: /goes from 3 to 4, and .* goes from 3 to 2/ })).toBeVisible();
  await wait(2);
  await expect(commentary(page)).toContainText("fires from slot 0 on turn 1");
  await expect(slider(page)).toHaveValue("200");

  await button(page, "Fast-forward the lulls").click();
  await page.keyboard.press("r");
  await wait(16);
  expect(await turnShown(page)).toBe(64);
  await expect(page).toHaveURL(/&skip=off$/);

  await button(page, "Highlights").click();
  await wait(3);
  expect(await turnShown(page)).toBe(12);
  await wait(3);
  await expect(button(page, "Watch again")).toBeVisible();
});

test("a spoiler-free link gives away neither the length nor the key moments", async ({ page }) => {
  const marks = page.getByRole("button", { name: /^Go to key moment/ });
  const hits = page.getByRole("list", { name: "Match log" }).getByText(/destroys/);
  await open(page, "#/rocket?bottom=plan:0:,1:,2:&top=plan:-&seed=1&rules=standard&spoilers=off", 0);
  await expect(slider(page)).toHaveAttribute("max", "200");
  await expect(marks).toHaveCount(0);
  await expect(hits.first()).toBeHidden();
  await page.keyboard.press("]");
  await expect(page).toHaveURL(/&spoilers=off&turn=0$/);

  await button(page, "Spoiler-free").click();
  await expect(slider(page)).toHaveAttribute("max", "5");
  await expect(hits.first()).toBeVisible();
  await expect(marks.first()).toBeVisible();
  await expect(page).not.toHaveURL(/spoilers/);
  await page.goto(`${fight}&spoilers=maybe`);
  await expect(page.getByText("In this link, spoilers must be on or off, not “maybe”.")).toBeVisible();
});

test("a hit schedules a sound, and in a muted match nothing does", async ({ page }) => {
  let sounds = 0;
  await page.exposeFunction("sounded", () => sounds++);
  await page.addInitScript(() => {
    for (const { prototype } of [OscillatorNode, AudioBufferSourceNode])
      prototype.start = () => Reflect.get(window, "sounded")();
    AudioScheduledSourceNode.prototype.stop = () => {};
  });
  const stepOverTheHit = async () => {
    await slider(page).fill("9");
    await button(page, "Step forward").click();
    await expect(commentary(page)).toContainText("destroys");
    await page.evaluate(() => Reflect.get(window, "sounded")());
    return --sounds;
  };
  await open(page, settled, 0);
  expect(await stepOverTheHit()).toBe(0);
  await button(page, "Sound").click();
  const boom = await stepOverTheHit();
  expect(boom).toBeGreaterThan(0);
  await button(page, "Sound").click();
  expect(await stepOverTheHit()).toBe(boom);
});

test("keys move the match after a click on a menu, and on any keyboard layout", async ({ page }) => {
  await open(page, settled, 5);
  for (const menu of [page.getByLabel("Speed"), page.getByLabel("Top bot")]) {
    const chosen = await menu.inputValue();
    await menu.dispatchEvent("pointerdown");
    await menu.focus();
    await page.keyboard.press("End");
    await expect(slider(page)).toHaveValue("200");
    await page.keyboard.press("Home");
    await page.keyboard.press("m");
    await expect(slider(page)).toHaveValue("0");
    await expect(menu).toHaveValue(chosen);
  }

  const press = (key: string, code: string, modifiers = {}) =>
    page.locator("body").dispatchEvent("keydown", { key, code, ...modifiers });
  for (const [key, code, modifiers] of [
    ["ъ", "BracketRight"],
    ["د", "BracketRight"],
    ["]", "Digit6", { altKey: true }],
    ["]", "Digit9", { altKey: true, ctrlKey: true }],
  ] as const) {
    await slider(page).fill("0");
    await press(key, code, modifiers);
    await expect(slider(page)).toHaveValue("10");
  }
  await press("к", "KeyR", { ctrlKey: true });
  await expect(slider(page)).toHaveValue("10");
  await press("к", "KeyR");
  await expect(button(page, "Pause")).toBeVisible();
});

test.describe("on an upright phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  /** The controls that are too small for a finger. A link in a sentence is as large as its words. */
  const smallTargets = (page: Page) =>
    page.locator("main :is(button, select, input, a[href], summary):visible").evaluateAll((controls) =>
      controls.flatMap((control) => {
        const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
        const exempt = getComputedStyle(control).pointerEvents === "none" || control.matches("p a, .visually-hidden");
        return exempt || Math.min(width, height) > 43.5 ? [] : `${width} × ${height}: ${control.outerHTML}`;
      }),
    );

  test("the picture, the log's latest line and the controls share the screen", async ({ page }) => {
    // As on an iPhone.
    await page.addInitScript(() => {
      for (const name of ["fullscreenEnabled", "exitFullscreen"]) Reflect.deleteProperty(Document.prototype, name);
      Reflect.deleteProperty(Element.prototype, "requestFullscreen");
    });
    for (const link of [settled, fight]) {
      await open(page, link, 10);
      for (const part of [page.getByTestId("stage"), button(page, "Play"), slider(page), button(page, "More")])
        await expect(part).toBeInViewport({ ratio: 1 });
      await expect(page.locator(".log [aria-current] .log-text").last()).toBeInViewport({ ratio: 1 });
      await button(page, "More").tap();
      expect(await smallTargets(page)).toEqual([]);
      await button(page, "More").tap();
    }
    await expect(button(page, "Full screen")).toHaveCount(0);
    await page.keyboard.press("f");
    await page.keyboard.press("End");
    await expect(button(page, "Watch again")).toBeInViewport();
    await expectAccessible(page);
  });

  test("the first screenful leads to Digiwar too", async ({ page }) => {
    await page.goto("./");
    await button(page, "Pause").tap();
    // The home match has a fresh seed, and only its first turn is always as long in the log.
    await slider(page).fill("1");
    const way = page.getByRole("link", { name: "Watch Digiwar" });
    const latest = page.locator(".log [aria-current] .log-text").last();
    for (const part of [way, page.getByTestId("stage"), button(page, "Play"), latest])
      await expect(part).toBeInViewport({ ratio: 1 });
    expect(await smallTargets(page)).toEqual([]);
    await way.tap();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Digiwar");
  });

  test("a link to the end shows the chart, and the deciding blow's arithmetic is not cut off", async ({ page }) => {
    await open(page, settled, 200);
    await expect(page.getByRole("img", { name: /goes from/ })).toBeInViewport({ ratio: 1 });
    await page.goto("#/digiwar?a1=Zipwing&a2=Glassfang&b1=Bastolith&b2=Dicehorn&seed=1&rules=standard&turn=999");
    await expect(commentary(page)).toContainText("won mainly");
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await button(page, "Deciding moment").tap();
    await page.clock.runFor(100);
    await expect(commentary(page)).toContainText(/Roll \d+ of \d+.*Guard roll/);
    for (const width of [360, 1024]) {
      await page.setViewportSize({ width, height: 768 });
      expect(await commentary(page).evaluate((p) => p.scrollHeight - p.clientHeight)).toBeLessThan(4);
    }
  });

  for (const [noun, link] of [
    ["league", "#/league?bots=Sniper,Defender,Zigzagoon,Wall-E&duels=2&seed=1&rules=standard"],
    ["tournament", "#/tournament?schools=2&legs=1&seed=1&rules=standard"],
  ] as const) {
    test(`a ${noun}'s results come before its form, and its highlights play match after match`, async ({ page }) => {
      await page.goto(link);
      await expect(page.getByRole("heading", { name: new RegExp(`the ${noun}$`) })).toBeInViewport();
      await expect(page.getByRole("heading", { name: "Standings" })).toBeInViewport();
      expect(await smallTargets(page)).toEqual([]);

      await button(page, "Highlights").tap();
      const reel = page.getByRole("dialog", { name: `Highlights of the ${noun}` });
      await expect(reel).toContainText(/Match 1 of [3-5]/);
      await reel.getByLabel("Speed").selectOption("16");
      await expect(reel).toContainText(/Match 2 of/);
      await button(page, "Close").tap();
      await expect(reel).toBeHidden();
    });
  }
});
