import { createHash } from "node:crypto";
import type { Page } from "@playwright/test";
import { momentsBetween, openStage, recordOf } from "../scripts/stage-driver";
import type { Picture } from "../src/stage/protocol";
import { expect, expectAccessible, test } from "./fixtures";
import { mostFlashes } from "./flashes";

const pausedDuel = "#/rocket?bottom=Wall-E&top=Zigzagoon&seed=1&turn=17";
const stageOf = (page: Page) => page.getByTestId("stage");
const canvasOf = (page: Page) => page.frameLocator(".stage iframe").locator("canvas");
const pictureOf = (page: Page) => canvasOf(page).evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

async function openPausedDuel(page: Page) {
  await page.goto(pausedDuel);
  await expect(stageOf(page)).toHaveAttribute("data-moment", "17");
}

test("a moment has the same pixels however it was reached, and each setting shows", async ({ page, site }) => {
  await page.setViewportSize({ width: 480, height: 300 });
  const duel = recordOf("rocket", "duel", "Wall-E", "Zigzagoon", "--seed=1");
  const fight = recordOf("digiwar", "fight", "Emberwick", "Knucklebur", "Mirrowl", "Zipwing", "--seed=1");
  let stage = await openStage(page, site);
  const look = async (record: string, moments: number[], settings?: Partial<Picture>) => {
    await stage.draw(record, moments, settings);
    const png = await stage.png();
    return createHash("sha256").update(png).digest("hex");
  };
  const first = { duel: await look(duel, [18.3]), fight: await look(fight, [2.6]) };
  const others = [
    await look(duel, [18.4]),
    await look(duel, [18.3], { showPaths: true }),
    await look(duel, [18.3], { highlight: 16 }),
    await look(duel, [18.3], { highlight: 16, trace: true }),
    await look(duel, [18.3], { sign: "Replay" }),
    await look(duel, [18.3], { reducedMotion: true }),
    await look(duel, [18.3], { speed: 16 }),
  ];
  expect(new Set([first.duel, first.fight, ...others]).size).toBe(9);

  // A new stage, filled in another order, has its art in other places.
  stage = await openStage(page, site);
  expect({ fight: await look(fight, [1000, 5, 2.6]), duel: await look(duel, [200, 0, 18.3]) }).toEqual(first);
});

test("memory stays level from match to match, and a frame is a few draw calls", async ({ page, site }) => {
  await page.setViewportSize({ width: 200, height: 120 });
  const stage = await openStage(page, site);
  const records = [1, 2].map((seed) => recordOf("rocket", "duel", "Wall-E", "Defender", `--seed=${seed}`));
  const costs = [];
  for (let round = 0; round < 30; round++) {
    for (const record of records) costs.push(...(await stage.draw(record, [50])));
  }
  expect(costs.at(-1)?.memoryBytes).toBeLessThanOrEqual(1.15 * (costs[29]?.memoryBytes ?? 0));
  expect(costs.at(-1)?.drawCalls).toBeGreaterThan(0);
  expect(costs.at(-1)?.drawCalls).toBeLessThan(10);
});

for (const { name, match, from, turnsPerSecond } of [
  { name: "blows", match: "digiwar fight Glassfang Puffcap Knucklebur Dewmoss", from: 0.1, turnsPerSecond: 2 },
  { name: "spells", match: "digiwar fight Emberwick Puffcap Tidecoil Dewmoss", from: 0.1, turnsPerSecond: 2 },
  { name: "explosions", match: "rocket duel MoreDakka Terminator", from: 14.1, turnsPerSecond: 4 },
]) {
  test(`${name} flash at most three times a second, at any speed`, async ({ page, site }) => {
    await page.setViewportSize({ width: 240, height: 168 });
    const stage = await openStage(page, site);
    const record = recordOf(...match.split(" "), "--seed=1");
    const flashes: number[] = [];
    // A lull at the viewer's top speed runs at 96.
    for (const speed of [1, 2, 4, 16, 96]) {
      const frames: Buffer[] = [];
      for (const moment of momentsBetween(from, from + speed * turnsPerSecond, 30)) {
        await stage.draw(record, [moment], { speed });
        frames.push(await stage.png());
      }
      flashes.push(await mostFlashes(frames));
    }
    expect(Math.max(...flashes), `flashes by speed: ${flashes}`).toBeLessThanOrEqual(3);
    expect(flashes[0], "at normal speed there is something to count").toBeGreaterThan(0);
  });
}

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 2, viewport: { width: 420, height: 640 } });

  test("a paused stage draws nothing until it is resized, and keeps a pixel for each of the screen's", async ({
    page,
  }) => {
    await openPausedDuel(page);
    const framesDrawn = await page.evaluate(async () => {
      const idle = async () => {
        for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
      };
      let count = 0;
      await idle();
      addEventListener("stage-frame", () => count++);
      await idle();
      return count;
    });
    expect(framesDrawn).toBe(0);

    await page.setViewportSize({ width: 360, height: 640 });
    const measure = (canvas: HTMLCanvasElement) => ({
      narrow: innerWidth <= 360,
      density: [canvas.width / innerWidth, canvas.height / innerHeight],
      painted: canvas.toDataURL().length > 100_000,
    });
    await expect.poll(() => canvasOf(page).evaluate(measure)).toEqual({ narrow: true, density: [2, 2], painted: true });
  });

  test("after a click on it, the wheel still scrolls and keys still reach the page", async ({ page }) => {
    await openPausedDuel(page);
    await stageOf(page).click();
    await page.keyboard.press("ArrowLeft");
    await expect(stageOf(page)).toHaveAttribute("data-moment", "16");
    await page.keyboard.press("Tab");
    await expect(page.locator("button:focus")).toBeVisible();
    const top = async () => (await stageOf(page).boundingBox())?.y ?? 0;
    const before = await top();
    await page.mouse.wheel(0, 200);
    await expect.poll(top).toBeLessThan(before);
  });
});

test("the picture comes back after the graphics context is lost", async ({ page }) => {
  await openPausedDuel(page);
  const before = await pictureOf(page);
  const reloaded = page.waitForEvent("framenavigated");
  await canvasOf(page).evaluate((canvas: HTMLCanvasElement) =>
    canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext(),
  );
  await reloaded;
  await expect.poll(async () => (await pictureOf(page)) === before).toBe(true);
});

test("a slow download shows a bar, and a failed one says what to do and can be tried again", async ({ page }) => {
  let cutOff = () => {};
  const held = new Promise<void>((resolve) => {
    cutOff = resolve;
  });
  await page.route("**/stage-*.wasm", (route) => held.then(() => route.abort()));
  await page.goto(pausedDuel, { waitUntil: "commit" });
  await expect(stageOf(page).getByRole("progressbar")).toBeVisible();
  cutOff();
  await expect(stageOf(page).getByRole("alert")).toContainText("Check the connection");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(stageOf(page)).toHaveAttribute("data-moment", "17");
});

test("without WebGL it says so and shows the match as text", async ({ page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto(pausedDuel);
  await expect(stageOf(page).getByRole("status")).toContainText("no WebGL");
  for (const name of ["Planned paths", "Save a video clip"])
    await expect(page.getByRole("button", { name })).toBeDisabled();
  const board = stageOf(page).locator("pre");
  await expect(board).toContainText("# # #");
  await page.keyboard.press("ArrowRight");
  await expect(board).toContainText("X");
  await expectAccessible(page);
});
