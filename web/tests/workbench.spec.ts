// The first two tests are the tutorial in docs/writing-a-bot.md.
import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectFitsPhone, test } from "./fixtures";
import {
  button,
  choose,
  digimon,
  editor,
  hideLog,
  importFiles,
  log,
  openWorkbench,
  pasteOver,
  problems,
  result,
  rewriteLine,
  rocketBot,
  run,
  selection,
  selectLine,
  status,
  turnSlider,
  whileEngineWaits,
  withoutPicture,
} from "./workbench";

const inside = (page: Page) => page.getByRole("region", { name: "Inside my bot" });
const tally = (page: Page, label: string) => page.getByRole("row", { name: label }).getByRole("cell");
const logText = (page: Page) => log(page).textContent();

async function compareWithFirstVersion(page: Page): Promise<void> {
  await choose(page, "Gauntlet");
  await page.getByLabel("Compare with").selectOption("1");
  await page.getByLabel("Seeds a side").selectOption("10");
  await button(page, "Start").click();
  await expect(page.getByText("Better than version 1")).toBeVisible();
}

test("rocket: change the template, mend a mistake, look inside, measure and share", async ({ page, browser }) => {
  await withoutPicture(page.context());
  await openWorkbench(page);
  await expect(result(page)).toContainText("3–3");
  await turnSlider(page).fill("5");
  await expect(log(page).locator("[aria-current]")).toContainText(/Firing from slot 1.*collide/);

  await rewriteLine(page, "curSlot = 1;", "curSlot = 0;");
  await run(page);
  await expect(turnSlider(page)).toHaveValue("5");
  await expect(log(page).locator("[aria-current]")).toContainText("Firing from slot 0");

  await rewriteLine(page, "curSlot = 0;", "curSlot = shots++ % 3;");
  await expect(problems(page)).toContainText(/Line 13:.*shots/);
  await expect(editor(page).locator(".cm-lintRange-error")).toHaveText("shots");
  await expectAccessible(page);
  await rewriteLine(page, "public class", "public class MyBot extends Bot { int shots = 0;");
  await run(page);
  await expect(result(page)).toContainText("MyBot wins");

  await choose(page, "Inside my bot");
  await expect(inside(page)).toContainText("shots = 3");
  await expect(inside(page)).toContainText(/Slot 2, flying( 0){10}\d+ of 2,000,000 steps/);
  await expect(inside(page).getByRole("img")).toHaveAccessibleName(/grid\[3\]\[6\] yours/);
  await expect(inside(page).getByRole("img")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  const heightOf = async () => (await inside(page).boundingBox())?.height ?? 0;
  const cramped = await heightOf();
  await button(page, "More room for the details").click();
  await expect.poll(heightOf).toBeGreaterThan(cramped);
  await choose(page, "Summary");
  await expect(tally(page, "Hits")).toHaveText(["2", "0"]);

  await button(page, "Share").click();
  const link = await page.getByLabel("Link").inputValue();
  await page.keyboard.press("Escape");
  const friend = await browser.newPage();
  await withoutPicture(friend.context());
  await friend.goto(link);
  await expect(editor(friend)).toContainText("shots++ % 3");
  await expect(turnSlider(friend)).toHaveValue("5");
  await expect(result(friend)).toHaveText((await result(page).textContent()) ?? "");
  await friend.close();

  await compareWithFirstVersion(page);
  await expect(page.getByRole("region", { name: "Results by opponent" }).getByRole("row")).toHaveCount(13);
  await expectAccessible(page);
  await button(page, "Watch the worst loss").click();
  await expect(result(page)).toContainText(/^(?!.*MyBot).* wins/);

  await page.reload();
  await expect(editor(page)).toContainText("shots++ % 3");
  await expectFitsPhone(page);
});

test("digiwar: change the template and its stats, look inside and measure", async ({ page, context }) => {
  await withoutPicture(context);
  await openWorkbench(page, "digiwar");
  await expect(result(page)).toContainText("Rival team wins");
  await choose(page, "Summary");
  await expect(page.getByRole("img", { name: /My team goes from 320 to 0/ })).toBeVisible();
  await expectAccessible(page);

  await rewriteLine(page, "moves % 3", "if (moves % 10 == 0) {");
  await run(page);
  await turnSlider(page).fill("6");
  await choose(page, "Inside my bot");
  await expect(inside(page)).toContainText(/getOpponentHp\(\)\d+\.\d\d.*ATTACK.*moves = 3/);

  await button(page, "Stats").click();
  await page.getByRole("slider", { name: "Slide Physical defence" }).fill("0");
  await page.getByRole("slider", { name: "Slide Physical attack" }).fill("190");
  await expect(page.getByRole("dialog")).toContainText("a blow does 19 before its roll");
  await expectAccessible(page);
  await button(page, "Use these stats").click();
  await expect(editor(page)).toContainText("// stats: 160,20,190,0,0,0,30");
  await expect(result(page)).toContainText("My team wins");
  await compareWithFirstVersion(page);
  await expect(page.getByLabel("Compare with")).toContainText(/Version 2, .* · if \(moves % 10 == 0\) {/);
  await expectFitsPhone(page);
});

test("completion knows the game and the library, and typing moves no match", async ({ page, context }) => {
  await withoutPicture(context);
  await openWorkbench(page);
  await turnSlider(page).fill("9");
  const complete = async (typed: string, offered: string) => {
    await page.keyboard.type(typed);
    await page.getByRole("listbox").getByRole("option", { selected: true }).filter({ hasText: offered }).click();
  };
  await selectLine(page, "curSlot = 1;");
  await complete("String seen = grid[0][0].getD", "getDis");
  await complete("; ArrayD", "ArrayDeque");
  await complete("<String> all = null; all.pollL", "pollLast");
  await complete("; getS", "getSlot(int i): boolean");
  await page.keyboard.type("0); // r f p m ? [ ] + -");
  for (const key of ["Home", "ArrowRight", "ArrowLeft", "End"]) await page.keyboard.press(key);
  await expect(editor(page)).toContainText("import java.util.ArrayDeque;");
  await expect(editor(page)).toContainText(
    "grid[0][0].getDis(); ArrayDeque<String> all = null; all.pollLast(); getSlot(0); //",
  );
  await expect(status(page)).toContainText("No errors");
  await expect(turnSlider(page)).toHaveValue("9");
  await expect(button(page, "Play")).toBeVisible();
  await expect(page.getByRole("dialog")).toBeHidden();

  for (const key of ["Escape", "Tab"]) await page.keyboard.press(key);
  await expect(button(page, "Debug this move")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(button(page, /^Run/)).toBeFocused();
});

async function expectEndlessLoopReported(page: Page, anchor: string, line: number): Promise<void> {
  const loop = "for (int n = 0; n >= 0; n *= 2) {}";
  await rewriteLine(page, anchor, loop);
  await run(page);
  await expect(problems(page)).toContainText(new RegExp(`line ${line}:.*endless loop`));
  await turnSlider(page).fill("0");
  await button(page, /^Go to fault/).click();
  await expect(turnSlider(page)).not.toHaveValue("0");
  expect(await selection(page)).toBe(loop);
}

test("rocket: the usual mistakes are explained or mended, and lose no work", async ({ page, context }) => {
  await withoutPicture(context);
  await openWorkbench(page);
  await expectEndlessLoopReported(page, "curSlot = 1;", 13);

  await rewriteLine(page, "for (int n", "int curSlot = grid[0][0].getDis().length();");
  await run(page);
  await expect(problems(page)).toContainText(/an empty tile is null.*Line 13: this makes a second curSlot/);

  await rewriteLine(page, "int curSlot", 'List<String>\u00a0all = Arrays.asList(“a”, "“b”", ‘c’ + “”); // it’s');
  await button(page, "Clean up the paste").click();
  await expect(editor(page)).toContainText(`all = Arrays.asList("a", "“b”", 'c' + ""); // it’s`);
  await button(page, "Add the imports").click();
  await expect(status(page)).toContainText("No errors");

  await pasteOver(page, digimon("Strayed"));
  await button(page, "Move it to Digiwar").click();
  await expect(button(page, "My bots: Strayed")).toBeVisible();
  await expect(status(page)).toContainText("No errors");
  await choose(page, "Rocket Bots");
  await expect(button(page, "My bots: MyBot")).toBeVisible();
  await expect(editor(page)).toContainText("import java.util.Arrays;");
});

test("digiwar: an endless loop is reported, and a gauntlet of them can be cancelled", async ({ page, context }) => {
  await withoutPicture(context);
  await page.goto("#/workbench?game=digiwar&seed=7&turn=0&stepsPerSecond=100000");
  await expect(result(page)).toBeVisible();
  await expectEndlessLoopReported(page, "moves++;", 16);
  await rewriteLine(page, "private int moves", "private int moves = 0; { while (moves >= 0) {} }");
  await choose(page, "Gauntlet");
  await page.getByLabel("Seeds a side").selectOption("1000");
  await button(page, "Start").click();
  await expect(problems(page)).toContainText("line 11:");
  await expect(page.getByRole("progressbar", { name: "Matches played" })).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByText(/^Cancelled/)).toBeVisible();
});

async function expectSameMatchInJava(page: Page, code: string): Promise<void> {
  const planned = await logText(page);
  await button(page, "Turn into Java").click();
  await expect(editor(page)).toContainText(code);
  await expect(editor(page)).toBeFocused();
  await turnSlider(page).fill("0");
  await button(page, /^Run/).click();
  await expect(button(page, "Pause")).toBeVisible();
  expect(await logText(page)).toBe(planned);
}

test("a drawn flight plan plays at once, and the same as Java", async ({ page, context }) => {
  await withoutPicture(context);
  await openWorkbench(page);
  await hideLog(page);
  await button(page, "New").click();
  await expectAccessible(page);
  await button(page, /^Without code/).click();
  const shots = page.getByRole("list", { name: "Shots" });
  await button(page, "Add a shot").click();
  await page.locator('[data-tile="10,3"]').click();
  await expect(shots).toContainText("Explodes on tile 10,3 on turn 7");
  await button(page, "Fly up").press("Enter");
  await expect(shots).toContainText("Explodes on tile 10,4 on turn 8");
  await page.locator('[data-tile="8,9"]').click();
  await expect(shots).toContainText("Destroys enemy slot 0 on turn 12");
  await expectAccessible(page);
  await choose(page, "Log");
  await expect(log(page).locator('[data-turn="12"]')).toContainText("destroys");
  await expectSameMatchInJava(page, 'new Shot(1, "0111077000")');
});

test("a move plan plays at once, and the same as Java", async ({ page, context }) => {
  await withoutPicture(context);
  await openWorkbench(page, "digiwar");
  await button(page, "New").click();
  await button(page, /^Without code/).click();
  await page.getByRole("slider", { name: "Slide HP" }).fill("120");
  await page.getByRole("slider", { name: "Slide Defence accuracy" }).fill("50");
  await expect(page.getByText("tries to block 50% of blows")).toBeVisible();
  await button(page, "Add HEAL").click();
  await button(page, "Make move 4 earlier").click();
  await expect(log(page)).toContainText(/Planmon 1 turns [\d.]+ MP into HP/);
  await expectAccessible(page);
  await expectSameMatchInJava(page, "DigiMove.HEAL,        DigiMove.MATTACK");
  await expectFitsPhone(page);
});

test("a rocket that is pointed at tells its owner, path and fate", async ({ page }) => {
  await page.goto("#/workbench?game=rocket&vs=plan:-&turn=5");
  const stage = page.getByTestId("stage");
  await expect(stage).toHaveAttribute("data-moment", "5");
  const { x, y, width, height } = (await stage.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  const card = page.locator(".rocket-card");
  for (let down = 0.3; down < 1 && !(await card.isVisible()); down += 0.03) {
    await page.mouse.move(x + width / 2, y + height * down);
  }
  await expect(card).toContainText(/MyBot.*on turn 1.*Path left: ↑↑↑↑↑Destroys enemy slot 1 on turn 10/);
});

test("an import or a run that ends late leaves the tool that was chosen meanwhile", async ({ page, context }) => {
  await withoutPicture(context);
  await openWorkbench(page);
  await whileEngineWaits(page, async () => {
    await importFiles(page, { "Late.java": rocketBot("Late") });
    await choose(page, "Bosses");
  });
  await expect(editor(page)).toContainText("class Late");
  await expect(page.getByRole("radio", { name: "Bosses" })).toBeChecked();

  await pasteOver(page, rocketBot("Later"));
  await expect(status(page)).toContainText("not run yet");
  await whileEngineWaits(page, async () => {
    await page.keyboard.press("Control+Enter");
    await choose(page, "Gauntlet");
  });
  await expect(status(page)).not.toContainText("not run yet");
  await expect(page.getByRole("radio", { name: "Gauntlet" })).toBeChecked();
});
