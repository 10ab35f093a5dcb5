import type { Page } from "@playwright/test";
import sharp from "sharp";
import { downloaded, expect, test } from "./fixtures";
import { button, slider } from "./viewer";

test.use({ viewport: { width: 600, height: 480 } });

const thumbnailOf = (dataUrl: string) =>
  sharp(Buffer.from(dataUrl.slice(dataUrl.indexOf(",") + 1), "base64"))
    .resize(32, 24, { fit: "fill" })
    .removeAlpha()
    .raw()
    .toBuffer();

async function pictureAt(page: Page, turn: number): Promise<Buffer> {
  await slider(page).fill(String(turn));
  await expect(page.getByTestId("stage")).toHaveAttribute("data-moment", String(turn));
  const canvas = page.frameLocator("iframe").locator("canvas");
  return thumbnailOf(await canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL()));
}

/** Decodes a video, and names the pictures that its first and its last frame are most like. */
async function endsOf(page: Page, clip: Buffer, pictures: Record<string, Buffer>): Promise<string[]> {
  const player = await page.context().newPage();
  const frames = await player.evaluate(async (bytes) => {
    const video = document.createElement("video");
    video.src = URL.createObjectURL(await (await fetch(`data:video/webm;base64,${bytes}`)).blob());
    const frames: string[] = [];
    for (const isLast of [false, true]) {
      // The event "seeked" can come while the frame before is still the one to be drawn.
      await new Promise((resolve, reject) => {
        video.requestVideoFrameCallback(resolve);
        video.onerror = () => reject(new Error(video.error?.message));
        if (isLast) video.currentTime = 1e6;
      });
      const canvas = document.createElement("canvas");
      canvas.getContext("2d")?.drawImage(video, 0, 0, canvas.width, canvas.height);
      frames.push(canvas.toDataURL());
    }
    return frames;
  }, clip.toString("base64"));
  await player.close();
  const distance = (a: Buffer, b: Buffer) => a.reduce((sum, byte, i) => sum + (byte - (b[i] ?? 0)) ** 2, 0);
  return (await Promise.all(frames.map(thumbnailOf))).map(
    (frame) => Object.entries(pictures).sort(([, a], [, b]) => distance(frame, a) - distance(frame, b))[0]?.[0] ?? "",
  );
}

test("a saved clip decodes, runs from the start to the result, and never into the next match", async ({ page }) => {
  await page.goto("#/rocket?bottom=plan:0:,1:,2:&top=Zigzagoon&seed=1&rules=standard&turn=0");
  const duel = { start: await pictureAt(page, 0), play: await pictureAt(page, 4), result: await pictureAt(page, 5) };
  const whole = await downloaded(page, () => button(page, "Save a video clip").click());
  expect(whole.name).toBe("plan-v-Zigzagoon.webm");
  expect(await endsOf(page, whole.data, duel)).toEqual(["start", "result"]);

  await page.getByLabel("Speed").selectOption("0.25");
  const cutShort = await downloaded(page, async () => {
    await button(page, "Save a video clip").click();
    await expect(slider(page)).toHaveValue("2");
    await page.getByRole("radio", { name: "Digiwar" }).click();
  });
  expect(cutShort.name).toBe(whole.name);
  await expect(button(page, "Pause")).toBeVisible();
  expect(await endsOf(page, cutShort.data, { ...duel, fight: await pictureAt(page, 0) })).not.toContain("fight");
});
