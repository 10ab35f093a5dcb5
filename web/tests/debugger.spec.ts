// Each hunt plants a bug in an example, and finds it without printing anything.
import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, expectFitsPhone, test } from "./fixtures";
import {
  button,
  choose,
  editor,
  hideLog,
  importFiles,
  matchArrived,
  pasteOver,
  problems,
  run,
  turnSlider,
  withoutPicture,
} from "./workbench";

// The editor draws only the lines near those in sight.
test.use({ viewport: { width: 1280, height: 1000 } });
test.beforeEach(({ context }) => withoutPicture(context));

const place = (page: Page) => page.getByRole("region", { name: "Debugger" }).getByRole("status");
const variable = (page: Page, name: string) =>
  page.locator(`[role=treeitem][aria-label^=${JSON.stringify(`${name} = `)}]`);
const nextLine = (page: Page) => editor(page).locator(".cm-next");

/** A plain name has no element of its own. */
async function pointAt(line: Locator, name: string): Promise<void> {
  const { x, y } = await line.evaluate((element, name) => {
    const [texts, range] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), new Range()];
    while (texts.nextNode() && !texts.currentNode.textContent?.includes(name));
    const from = texts.currentNode.textContent?.indexOf(name) ?? 0;
    range.setStart(texts.currentNode, from);
    range.setEnd(texts.currentNode, from + name.length);
    const { left, top, width, height } = range.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  }, name);
  await line.page().mouse.move(x, y);
}

const sourceOf = (path: string) => readFileSync(`../bots/${path}.java`, "utf8");

async function openBot(page: Page, path: string, scene: string, right = "", wrong = ""): Promise<void> {
  const source = sourceOf(path);
  expect(source).toContain(right);
  await page.goto(`#/workbench?seed=7&turn=0&${scene}`);
  await importFiles(page, { "Bot.java": source.replace(right, wrong) });
  await expect(editor(page)).toContainText(`class ${path.split("/").at(-1)}`);
  await matchArrived(page);
  await hideLog(page);
}

test("an endless loop is traced to the line that misread the grid", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/(Debugger|Plots)(?=-.*js$)/g) ?? [])));
  await openBot(page, "examples/rocket/Navigator", "game=rocket&vs=Defender", "grid[ROWS][", "grid[ROWS - 1][");
  await expect(problems(page)).toContainText("turn 19");
  expect(fetched).toEqual([]);
  await button(page, "Debug the fault").click();
  await expect(place(page)).toContainText("Turn 19");
  expect(fetched).toEqual(["Debugger"]);
  await expect(page.locator(".cm-share", { hasText: "100%" })).toHaveCount(1);
  await expect(variable(page, "wrecked")).toContainText("[true, true, true]");
  await expectAccessible(page);

  await variable(page, "wrecked").hover();
  await button(page, "When did this change?").click();
  await expect(nextLine(page)).toContainText("grid[ROWS - 1]");
  await expect(page.getByRole("list", { name: "Call stack" })).toHaveText(/fireRocket.*line 19.*study.*line 43/);
  await pointAt(nextLine(page), "wrecked");
  await expect(page.getByRole("tooltip")).toContainText(/wrecked\[slot\] = false/);

  await pasteOver(page, sourceOf("examples/rocket/Navigator"));
  await expect(place(page)).toContainText("The code has changed");
  await run(page);
  await expect(nextLine(page)).toContainText("study(grid);");
  await expect(button(page, "Go to this move's fault")).toHaveCount(0);
  await expectFitsPhone(page);
});

test("a fault opens just before the throw, and the keys step from there", async ({ page }) => {
  await openBot(page, "examples/rocket/Navigator", "game=rocket", "x < COLUMNS - 1", "x < COLUMNS");
  await button(page, "Debug the fault").click();
  await expect(place(page)).toContainText("Line 94 is about to fail: ArrayIndexOutOfBoundsException");
  await expect(variable(page, "x")).toContainText("14");
  await page.keyboard.press("Shift+F10");
  await expect(nextLine(page)).toContainText("if (x > 0");
  await page.keyboard.press("Shift+F8");
  await expect(nextLine(page)).toContainText("study(grid);");
  for (const key of ["F11", "F10", "Shift+F11"]) await page.keyboard.press(key);
  await expect(place(page)).toContainText("line 20, in fireRocket()");

  await page.getByRole("slider", { name: "Place in the move" }).press("End");
  await expect(place(page)).toContainText("the end of fireRocket()");
  await variable(page, "danger").press("ArrowRight");
  await expect(button(page, "Lay over the field")).toBeVisible();
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("img", { name: /^Heat map of danger/ })).toBeVisible();
  await button(page, "Close the debugger").click();
  await expect(page.locator(".heat-map, .cm-share")).toHaveCount(0);
});

test("a heat map shows a bot forgetting, and leads to the division that does it", async ({ page }) => {
  await openBot(page, "examples/rocket/Navigator", "game=rocket&vs=Defender", "* 3 / 4", "* (3 / 4)");
  await choose(page, "Plots");
  await turnSlider(page).fill("41");
  // Fires burn for several moves, so their danger should have added up to more.
  await expect(page.getByRole("img", { name: /^Heat map of danger.* = [56]0$/ })).toBeVisible();
  await button(page, "Debug this move").click();
  await expect(place(page)).toContainText("Turn 41, line 19");
  await page.keyboard.press("F10");
  await expect(variable(page, "danger")).toHaveAccessibleName(/just changed$/);
  await variable(page, "danger").press("Backspace");
  await expect(nextLine(page)).toContainText("(3 / 4)");

  await variable(page, "wrecked").click();
  await variable(page, "[0]").click();
  await turnSlider(page).fill("0");
  await expect(variable(page, "wrecked")).toHaveAccessibleName("wrecked = null");
  await expect(variable(page, "wrecked")).toHaveAttribute("aria-selected", "true");
});

test("a plot shows a digimon's count going wrong, and a breakpoint in a later turn shows why", async ({ page }) => {
  await openBot(
    page,
    "examples/digiwar/Sagemon",
    "game=digiwar",
    "mp = 0;\n            return",
    "lastTurn = 0;\n            return",
  );
  await choose(page, "Plots");
  await expect(page.getByRole("img", { name: /^mp runs between/ })).toBeVisible();
  await turnSlider(page).fill("2");
  await button(page, "Debug this move").click();
  await expect(nextLine(page)).toContainText("countMp();");
  await page.locator(".cm-lineNumbers").getByText("34", { exact: true }).click();
  await page.keyboard.press("F8");
  await expect(nextLine(page)).toContainText("HEAL");
  await expect(variable(page, "mp")).not.toHaveAccessibleName("mp = 0.0");
  await expect(turnSlider(page)).not.toHaveValue("2");
  await variable(page, "lastTurn").press("Backspace");
  await expect(nextLine(page)).toContainText("lastTurn = 0;");
  await nextLine(page).click();
  await page.keyboard.press("F9");
  await expect(page.locator(".cm-breakpoint")).toHaveCount(2);
});

test("a long wait shows its progress, and can be cancelled", async ({ page }) => {
  await openBot(page, "java/testdata/debug/Brooder", "game=rocket&vs=plan:-", "round < 7142", "round < 1500");
  await turnSlider(page).fill("1");
  await button(page, "Debug this move").click();
  await expect(place(page)).toContainText("Turn 1, line 11");
  await turnSlider(page).fill("199");
  await expect(page.getByRole("progressbar", { name: "Playing the match again" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(button(page, "Cancel")).toHaveCount(0);
  await page.keyboard.press("F10");
  await expect(place(page)).toContainText("Turn 1, line 12");
});
