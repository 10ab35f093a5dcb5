import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Page, Worker } from "@playwright/test";
import { botarena, expect, test } from "./fixtures";

declare const botarenaCall: (method: string, params: string) => { result?: string; error?: string };

const testdata = fileURLToPath(new URL("../../bots/java/testdata", import.meta.url));

const filesIn = (folder: string) => readdirSync(join(testdata, folder)).map((name) => join(testdata, folder, name));

const pick = (path: string) => ({ name: basename(path), source: readFileSync(path, "utf8") });

/** The page's own engine, in its Web Worker, on a screen with no canvas to compete for the processor. */
async function engineOf(page: Page): Promise<Worker> {
  const [worker] = await Promise.all([page.waitForEvent("worker"), page.goto("./#/league")]);
  await expect.poll(() => worker.evaluate(() => typeof botarenaCall)).toBe("function");
  return worker;
}

async function call<Result>(engine: Worker, method: string, params: unknown): Promise<Result> {
  const { result, error } = await engine.evaluate(({ name, text }) => botarenaCall(name, text), {
    name: method,
    text: JSON.stringify(params),
  });
  if (result === undefined) throw new Error(error);
  return JSON.parse(result);
}

function nativeRecord(...args: string[]): string {
  const file = test.info().outputPath("record.json");
  botarena(...args, "--seed", "7", "--trace", "--out", file);
  return readFileSync(file, "utf8");
}

test("rocket bots, misbehaving or not, give the native binary's records in one worker", async ({ page }) => {
  const engine = await engineOf(page);
  for (const path of [...filesIn("limits/rocket"), ...filesIn("portable")]) {
    const duel = { bottom: pick(path), top: { name: "Wall-E" }, rules: "standard", seed: "7" };
    const { record } = await call<{ record: string }>(engine, "rocket.duel", duel);
    expect(record, basename(path)).toBe(nativeRecord("rocket", "duel", path, "Wall-E"));
  }
});

test("misbehaving digimons give the native binary's records in one worker", async ({ page }) => {
  const engine = await engineOf(page);
  const healer = { name: "plan:HEAL" };
  for (const path of filesIn("limits/digiwar")) {
    const native = nativeRecord("digiwar", "fight", path, healer.name, healer.name, healer.name);
    const teams = [
      [pick(path), healer],
      [healer, healer],
    ];
    const settings = { rules: "standard", clockMillis: 60_000, turnMillis: 500, stepsPerSecond: 2_000_000 };
    const { record } = await call<{ record: string }>(engine, "digiwar.fight", { teams, settings, seed: "7" });
    expect(record, basename(path)).toBe(native);
  }
});

test("a source at the limits plays in a worker, and one past them is refused", async ({ page }) => {
  const engine = await engineOf(page);
  const play = (expression: string) => {
    const source = `class Deep extends Bot { int n = 1; { System.out.print("is " + (${expression})); } }`;
    const duel = { bottom: { name: "Deep.java", source }, top: { name: "Simple" }, rules: "standard", seed: "7" };
    return call<{ record: string }>(engine, "rocket.duel", duel);
  };
  const nested = (depth: number) => `${"Math.abs(".repeat(depth)}n${")".repeat(depth)}`;
  expect((await play(nested(180))).record).toContain("is 1");
  expect((await play(`n${"+n".repeat(899)}`)).record).toContain("is 900");
  await expect(play(nested(5000))).rejects.toThrow(/Deep.java:1:.*deep/);
  await expect(play(`n${" ".repeat(256 * 1024)}`)).rejects.toThrow(/256 KB/);
});
