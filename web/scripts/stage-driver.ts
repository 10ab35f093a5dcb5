// Drives the built stage on a page of its own, a frame at a time, for tests, measurements and the README's animations.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import type { FrameCost, Picture, StageWindow } from "../src/stage/protocol";
import { chromiumOptions } from "./chromium";
import { binary, startServer } from "./server";

/** Plays a match with the native binary, as in `recordOf("rocket", "duel", "Sniper", "Wall-E")`. */
export function recordOf(...command: string[]): string {
  const folder = mkdtempSync(join(tmpdir(), "botarena-"));
  try {
    const file = join(folder, "record.json");
    execFileSync(binary, [...command, "--out", file], { stdio: "pipe" });
    return readFileSync(file, "utf8");
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Runs a job with a browser and the built site's address, and closes both. */
export async function withSite(job: (browser: Browser, site: string) => Promise<void>): Promise<void> {
  const server = await startServer();
  try {
    const browser = await chromium.launch(chromiumOptions());
    await job(browser, server.url).finally(() => browser.close());
  } finally {
    server.stop();
  }
}

const plain = { speed: 1, reducedMotion: false, showPaths: false, highlight: null, trace: false, sign: "" };

export async function openStage(page: Page, site: string) {
  const assets = readdirSync(resolve(binary, "../site/assets"));
  const program = new URL(`assets/${assets.find((name) => /^stage-.*\.wasm$/.test(name))}`, site).href;
  await page.goto(new URL("web/stage.html", site).href);
  const remote = await page.evaluateHandle(async (url) => {
    let waiting: { resolve(cost: FrameCost): void; reject(reason: string): void; picture: Picture } | undefined;
    const stage = await (window as StageWindow).startStage?.(await WebAssembly.compileStreaming(fetch(url)), {
      drawn(picture, cost) {
        if (picture === waiting?.picture) waiting.resolve(cost);
      },
      lacksWebGL() {
        waiting?.reject("this browser has no WebGL");
      },
      failed(reason) {
        waiting?.reject(reason);
      },
    });
    if (!stage) throw new Error("stage.html has no stage");
    return {
      canvas: stage.canvas,
      draw(picture: Picture) {
        return new Promise<FrameCost>((resolve, reject) => {
          waiting = { resolve, reject, picture };
          stage.show(picture);
        });
      },
    };
  }, program);

  return {
    /** Draws each moment in turn, and returns what each cost. */
    draw: (record: string, moments: number[], settings?: Partial<Picture>) =>
      remote.evaluate(
        async (stage, [picture, moments]) => {
          const costs: FrameCost[] = [];
          for (const moment of moments) costs.push(await stage.draw({ ...picture, moment }));
          return costs;
        },
        [{ ...plain, ...settings, record }, moments] as const,
      ),
    /** What is on the canvas, as a PNG. */
    async png() {
      const url = await remote.evaluate(({ canvas }) => canvas.toDataURL());
      return Buffer.from(url.slice(url.indexOf(",") + 1), "base64");
    },
  };
}

/** So many evenly spaced moments, the first of them `from` and the last just short of `to`. */
export const momentsBetween = (from: number, to: number, count: number) =>
  Array.from({ length: count }, (_, i) => from + ((to - from) * i) / count);
