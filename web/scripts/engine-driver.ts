// Calls the engine in the page's own Web Worker, for tests and benchmarks.
import { expect, type Page, type Worker } from "@playwright/test";

declare const botarenaCall: (method: string, params: string) => { result?: string; error?: string };

export async function callWorker<Result>(engine: Worker, method: string, params: unknown): Promise<Result> {
  const { result, error } = await engine.evaluate(({ name, text }) => botarenaCall(name, text), {
    name: method,
    text: JSON.stringify(params),
  });
  if (result === undefined) throw new Error(error);
  return JSON.parse(result);
}

/** Starts a worker with the whole engine, which has compiled no Java, on a screen with no canvas. */
export async function engineWorker(page: Page): Promise<Worker> {
  await page.goto("./#/tournament");
  // The tournament's own worker ends with it, and must not be the one that is found.
  await page.locator(".competition-done").waitFor();
  let found: Worker | undefined;
  await expect(async () => {
    const asked = page.workers().map((worker) => callWorker(worker, "source.examples", "rocket").then(() => worker));
    found = await Promise.any(asked);
  }).toPass({ timeout: 120_000 });
  return found as Worker;
}
