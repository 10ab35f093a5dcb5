// What a student does at the workbench, for the tests of that screen.
import type { BrowserContext, Page } from "@playwright/test";
import { downloaded, expect } from "./fixtures";

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const editor = (page: Page) => page.getByRole("textbox", { name: "Java source" });
export const turnSlider = (page: Page) => page.getByRole("slider", { name: "Turn" });
export const problems = (page: Page) => page.getByRole("list", { name: "Problems" });
export const log = (page: Page) => page.getByRole("list", { name: "Match log" });
export const result = (page: Page) => page.locator(".bench-result");
export const status = (page: Page) => page.locator(".bench-status");
export const messages = (page: Page) => page.getByRole("region", { name: "Messages" });
export const savedBots = (page: Page) => page.getByRole("list", { name: "Saved bots" }).getByRole("listitem");

export const choose = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();
export const openMyBots = (page: Page) => button(page, /^My bots/).click();

/** Leaves the match as a text board, since a canvas drawn in software takes most of a test's time. */
export async function withoutPicture(context: BrowserContext): Promise<void> {
  await context.route(/stage[^/]*\.wasm$/, (route) => route.abort());
}

/** A duel's log is a thousand elements, which axe need only go through in one test. */
export const hideLog = (page: Page) => choose(page, "Summary");

/** Opens the workbench, paused before the first turn. */
export async function openWorkbench(page: Page, game = "rocket"): Promise<void> {
  await page.goto(`#/workbench?game=${game}&seed=7&turn=0`);
  await expect(result(page)).toBeVisible();
}

/** Selects the code of the line that has some text. */
export async function selectLine(page: Page, text: string): Promise<void> {
  await editor(page).locator(".cm-line", { hasText: text }).click();
  for (const key of ["End", "Home", "Shift+End"]) await page.keyboard.press(key);
}

export async function rewriteLine(page: Page, text: string, code: string): Promise<void> {
  await selectLine(page, text);
  await page.keyboard.insertText(code);
}

export async function pasteOver(page: Page, source: string): Promise<void> {
  await editor(page).press("Control+a");
  await page.keyboard.insertText(source);
}

/** A bot that is opened shows in the editor at once, but the last one's match stays until its own has been played. */
export const matchArrived = (page: Page) => expect(page.locator(".bench-thinking")).toHaveCount(0);

/** Presses Ctrl+Enter and waits for the match. */
export async function run(page: Page): Promise<void> {
  await expect(status(page)).toContainText("not run yet");
  await page.keyboard.press("Control+Enter");
  await expect(status(page)).not.toContainText("not run yet");
}

export const selection = (page: Page) => page.evaluate(() => String(getSelection()));

export async function exported(page: Page) {
  const { name, data } = await downloaded(page, () => button(page, "Download as a .java file").click());
  return { name, source: data.toString() };
}

export const rocketBot = (name: string, body = "return null;") =>
  `import java.util.*;\npublic class ${name} extends Bot {\n  public LinkedList<Integer> fireRocket(Rocket[][] g) {\n${body}\n  }\n}\n`;

export const digimon = (name: string) =>
  `import ph.softartifact.digiwars.data.model.*;\npublic class ${name} extends Digimon {\n  public DigiMove executeTurn() { return DigiMove.ATTACK; }\n}\n`;

export type Files = Record<string, string | Buffer>;

export async function importFiles(page: Page, files: Files): Promise<void> {
  await openMyBots(page);
  await page
    .locator("dialog input[type=file]")
    .setInputFiles(Object.entries(files).map(([name, data]) => ({ name, mimeType: "", buffer: Buffer.from(data) })));
}

/** Keeps the page's questions from the engine while `work` goes on, as a slow computer would. */
export async function whileEngineWaits(page: Page, work: () => Promise<unknown>): Promise<void> {
  const release = await page.evaluateHandle(() => {
    const { postMessage } = Worker.prototype;
    const held: (() => void)[] = [];
    Worker.prototype.postMessage = function (...message: unknown[]) {
      held.push(() => Reflect.apply(postMessage, this, message));
    };
    return () => {
      Worker.prototype.postMessage = postMessage;
      for (const send of held) send();
    };
  });
  await work();
  await release.evaluate((send) => send());
}

/** What the browser keeps: for each database, its entries by key. */
export type Stored = Record<"bots" | "versions", Record<string, unknown>>;

/** Fills the browser's storage as an earlier visit would have. */
export async function store(page: Page, stored: Stored): Promise<void> {
  await page.goto("licences.txt");
  for (const [name, entries] of Object.entries(stored)) {
    await page.evaluate(
      ([name, entries]) =>
        new Promise((resolve) => {
          const opening = indexedDB.open(`botarena-${name}`);
          opening.onupgradeneeded = () => opening.result.createObjectStore(name);
          opening.onsuccess = () => {
            const writing = opening.result.transaction(name, "readwrite");
            for (const [key, entry] of Object.entries(entries)) writing.objectStore(name).put(entry, key);
            writing.oncomplete = () => resolve(null);
          };
        }),
      [name, entries] as const,
    );
  }
}
