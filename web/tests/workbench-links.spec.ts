import { readFileSync } from "node:fs";
import fc from "fast-check";
import { pickToText } from "../src/roster/picks";
import { type Shared, sharedFromParams, sharedToParams } from "../src/screens/workbench/state/link";
import { addressOf } from "../src/shell/address";
import { expect, expectAccessible, test } from "./fixtures";
import {
  button,
  editor,
  log,
  openMyBots,
  openWorkbench,
  rewriteLine,
  savedBots,
  status,
  turnSlider,
  withoutPicture,
} from "./workbench";

const sample = readFileSync(new URL("samples/workbench-link-1.txt", import.meta.url), "utf8").trim();
const seeded = { seed: 1, numRuns: 300 };

const read = (link: string) =>
  sharedFromParams(Object.fromEntries(new URLSearchParams(link.slice("#/workbench?".length))));

test("any bot and match survive a link", () => {
  const text = fc.string({ unit: "grapheme" });
  const shared: fc.Arbitrary<Shared> = fc.record({
    game: fc.constantFrom("rocket", "digiwar"),
    draft: fc.record({
      name: text,
      source: text.map((comment) => `//${comment.replaceAll("\r", "")}`),
      plan: fc.option(fc.record({ steps: text, stats: fc.stringMatching(/^[\d,]+$/) }), { nil: undefined }),
    }),
    matchup: fc.record({
      vs: text.map((source) => pickToText({ name: "B.java", source })),
      seed: fc.nat().map(String),
    }),
    turn: fc.option(fc.nat(), { nil: undefined }),
  });
  fc.assert(
    fc.property(shared, (given) => expect(read(addressOf("/workbench", sharedToParams(given)))).toEqual(given)),
    seeded,
  );
});

test("a link cut anywhere says so, and a garbled one never gives other source", () => {
  for (let length = "#/workbench?shared".length; length < sample.length; length++) {
    expect(() => read(sample.slice(0, length))).toThrow("cut short");
  }
  const { source } = read(sample).draft;
  fc.assert(
    fc.property(fc.nat(sample.length), fc.nat(4), fc.string({ maxLength: 4 }), (at, lost, noise) => {
      try {
        return read(sample.slice(0, at) + noise + sample.slice(at + lost)).draft.source === source;
      } catch (error) {
        return /cut short|newer Bot Arena/.test(String(error));
      }
    }),
    { ...seeded, numRuns: 2000 },
  );
});

test("a link of the first format opens beside my bot of that name, never in its place", async ({ page, context }) => {
  await withoutPicture(context);
  await openWorkbench(page);
  await rewriteLine(page, "curSlot = 1;", "curSlot = 2; // my own");
  await expect(status(page)).toContainText("Saved");

  await page.goto(sample);
  await expect(page.getByRole("region", { name: "Sniper against MyBot" })).toBeVisible();
  await expect(turnSlider(page)).toHaveValue("5");
  await expect(log(page)).toContainText("a friend's bot");
  await expectAccessible(page);
  await button(page, "Keep a copy").click();
  await expect(page).toHaveURL(/id=/);
  await page.goto(sample);
  await button(page, "Keep a copy").click();
  await rewriteLine(page, "a friend's bot", "// now mine too");
  await openMyBots(page);
  await expect(savedBots(page)).toHaveCount(2);
  await button(page, /^MyBot Rocket/).click();
  await expect(editor(page)).toContainText("my own");

  const oversized = sample.replace(/bot=.*/, `bot=${pickToText({ name: "A.java", source: " ".repeat(300_000) })}`);
  for (const [link, cause] of [
    [sample.slice(0, -10), "cut short"],
    [oversized, "unpacks to more than 256 KB"],
    [sample.replace("shared=1", "shared=2"), "newer Bot Arena"],
    [sample.replace("vs=Sniper", "vs=java:A.java:H4s"), "cut short"],
    [sample.replace("game=rocket", "game=chess"), "a game that is not here"],
    ["#/workbench?id=somewhere-else", "not saved in this browser"],
  ] as const) {
    await page.goto(link);
    await expect(page.getByRole("region", { name: "Messages" })).toContainText(cause);
    await expect(editor(page)).toContainText("class MyBot");
  }
});
