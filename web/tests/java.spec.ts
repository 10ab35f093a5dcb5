import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Worker } from "@playwright/test";
import { callWorker, engineWorker } from "../scripts/engine-driver";
import type { Match, Matchup } from "../src/engine/types";
import { botarena, expect, test } from "./fixtures";

const testdata = fileURLToPath(new URL("../../bots/java/testdata", import.meta.url));

const filesIn = (folder: string) => readdirSync(join(testdata, folder)).map((name) => join(testdata, folder, name));

const pick = (path: string) => ({ name: basename(path), source: readFileSync(path, "utf8") });

const play = (engine: Worker, game: string, sides: Matchup["sides"], settings = {}) =>
  callWorker<Match>(engine, "match.play", { game, sides, settings, seed: "7" });

function nativeRecord(...args: string[]): string {
  const file = test.info().outputPath("record.json");
  botarena(...args, "--seed", "7", "--trace", "--out", file);
  return readFileSync(file, "utf8");
}

test("rocket bots, misbehaving or not, give the native binary's records in one worker", async ({ page }) => {
  const engine = await engineWorker(page);
  for (const path of [...filesIn("limits/rocket"), ...filesIn("portable")]) {
    const { record } = await play(engine, "rocket", [[pick(path)], [{ name: "Wall-E" }]]);
    expect(record, basename(path)).toBe(nativeRecord("rocket", "duel", path, "Wall-E"));
  }
});

async function expectNativeFight(engine: Worker, path: string, stepsPerSecond: number) {
  const healer = { name: "plan:HEAL" };
  const others = [healer.name, healer.name, healer.name];
  const native = nativeRecord("digiwar", "fight", path, ...others, `--steps-per-second=${stepsPerSecond}`);
  const settings = { stepsPerSecond: String(stepsPerSecond) };
  const { record } = await play(engine, "digiwar", [[pick(path), healer], [healer]], settings);
  expect(record, basename(path)).toBe(native);
}

test("misbehaving digimons give the native binary's records in one worker", async ({ page }) => {
  const engine = await engineWorker(page);
  for (const path of filesIn("limits/digiwar")) await expectNativeFight(engine, path, 2_000_000);
});

test("the dearest ways to spend steps end at the native binary's place in one worker", async ({ page }) => {
  const engine = await engineWorker(page);
  const frame = readFileSync(join(testdata, "limits/Grinder.java"), "utf8");
  const lines = readFileSync(join(testdata, "limits/grinds.txt"), "utf8");
  const grinds = [...lines.matchAll(/^(\w.*?) \|(.*?)\| (\d+) \|(.*)$/gm)];
  expect(grinds.length).toBeGreaterThan(50);
  for (const [, name, setup = "", times, body = ""] of grinds) {
    const path = test.info().outputPath(`${name}.java`);
    const source = frame.replace("/*SETUP*/", () => setup).replace("/*BODY*/", () => body.repeat(Number(times)));
    writeFileSync(path, source);
    await expectNativeFight(engine, path, 10_000);
  }
});

test("a source at the limits plays in a worker, and one past them is refused", async ({ page }) => {
  const engine = await engineWorker(page);
  const print = (expression: string) => {
    const source = `class Deep extends Bot { int n = 1; { System.out.print("is " + (${expression})); } }`;
    return play(engine, "rocket", [[{ name: "Deep.java", source }], [{ name: "Simple" }]]);
  };
  const nested = (depth: number) => `${"Math.abs(".repeat(depth)}n${")".repeat(depth)}`;
  expect((await print(nested(180))).record).toContain("is 1");
  expect((await print(`n${"+n".repeat(899)}`)).record).toContain("is 900");
  await expect(print(nested(5000))).rejects.toThrow(/Deep.java:1:.*deep/);
  await expect(print(`n${" ".repeat(256 * 1024)}`)).rejects.toThrow(/256 KB/);
});
