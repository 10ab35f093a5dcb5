import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { button, commit, desk, openConsole, openProjector, openTab, pick, show } from "./matchday";
import { submission } from "./submissions";

test.use({ reducedMotion: "reduce" });
test.beforeEach(({ context }) => context.route("**/stage-*.wasm", (route) => route.abort()));

type Archive = ReturnType<typeof submission>;

const load = (page: Page, ...files: Archive[]) => page.locator("input[type=file][multiple]").setInputFiles(files);
const school = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const form = (page: Page) => page.getByRole("dialog");
const fielded = (page: Page) => desk(page).locator(".desk-digimon");

async function start(page: Page, ...files: Archive[]): Promise<void> {
  await openConsole(page, "#/matchday?new=event&tab=submissions");
  await openTab(page, "Submissions");
  await load(page, ...files);
  await expect(page.locator(".receipts .callout-good")).toHaveCount(files.length);
  await openTab(page, "Fights");
  await button(page, "Start the tournament").click();
}

async function lock(page: Page): Promise<void> {
  await button(page, "Confirm fingerprints and lock").click();
  await expect(form(page)).toHaveCount(0);
}

async function fight(page: Page): Promise<void> {
  await page.getByLabel("Speed").selectOption("16");
  await button(page, "Start the fight").click();
  await expect(button(page, "Go on")).toBeVisible();
}

test("no archive is filed under a guess, and a late one is mentioned where its school picks", async ({ page }) => {
  await openConsole(page, "#/matchday?new=event");
  await commit(page, "USB deadline (optional)", "2013-07-13T09:00");
  await page.getByLabel("Add a school ahead of its submission").fill("Eastwood Academy");
  await button(page, "Add school").click();
  await openTab(page, "Submissions");
  const messages = page.getByRole("region", { name: "Messages" });

  await page.getByLabel("From", { exact: true }).selectOption("Eastwood Academy");
  await load(page, submission("EAST"), submission("WEST"));
  await expect(messages).toContainText(/Nothing was taken in.*one submission at a time/);
  await page.getByLabel("From", { exact: true }).selectOption("Go by its package");
  await page.getByLabel("When, if not just now").press("1");
  await page.keyboard.press("Enter");
  await load(page, submission("EAST"));
  await expect(messages).toContainText("Nothing was taken in. Finish the time");
  await expect(page.locator(".submission")).toHaveCount(0);

  await commit(page, "When, if not just now", "2013-07-12T19:00");
  await load(page, submission("EAST"), submission("WEST"));
  await expect(school(page, "WEST")).toContainText("Counts");
  await expect(school(page, "Eastwood Academy")).toContainText("Nothing handed in yet");
  await school(page, "EAST").getByText("Files, fingerprints and corrections").click();
  await school(page, "EAST").getByLabel("It is from").selectOption("Eastwood Academy");
  await button(page, "Move it").click();
  await expect(school(page, "Eastwood Academy")).toContainText("Counts");

  await openTab(page, "Fights");
  await button(page, "Start the tournament").click();
  await expect(desk(page)).toContainText("EAST has no submission to pick from");
  await openTab(page, "Submissions");
  await page.getByLabel("How it came").selectOption("USB");
  await load(page, submission("WEST", { Amon: "return DigiMove.HEAL;" }));
  await expect(school(page, "WEST")).toContainText("Late: your decision");
  await openTab(page, "Fights");
  await button(page, "Pick for WEST").click();
  await expect(form(page)).toContainText("A late USB submission, WEST.zip, does not count unless it is accepted");
});

test("a school picks for a whole game in one visit, and changes a fight until it is called", async ({ page }) => {
  await start(page, submission("NORTH"), submission("SOUTH"));
  const choose = async (number: number, active: string) => {
    await form(page).getByLabel(`Fight ${number}`).check();
    await page.getByLabel("Active digimon").selectOption({ label: active });
    await page.getByLabel("Partner").selectOption({ label: "Sparemon" });
  };
  await button(page, "Pick for NORTH").click();
  await page.getByLabel("Pick for every fight of this game").check();
  await choose(1, "Strongmon");
  await choose(2, "Amon");
  await lock(page);
  await expect(desk(page)).toContainText("Locked in for fights 1, 2, 3, 4, 5, and hidden");

  await pick(page, "SOUTH", "Weakmon");
  await expect(desk(page)).toContainText("Both have picked");
  expect(await page.content()).not.toMatch(/Strongmon|Weakmon/);
  await button(page, "Call the fight").click();
  await expect(fielded(page)).toHaveText(["Strongmon", "Sparemon", "Weakmon", "Sparemon"]);
  await fight(page);
  await button(page, "Go on").click();

  await page.reload();
  await pick(page, "SOUTH");
  await button(page, "Change picks for NORTH").click();
  await expect(form(page).getByLabel("Fight 1")).toHaveCount(0);
  await expect(page.getByLabel("Active digimon")).toHaveValue("");
  await choose(2, "Bmon");
  await lock(page);
  await button(page, "Call the fight").click();
  await expect(fielded(page).first()).toHaveText("Bmon");
  await fight(page);
  await button(page, "Go on").click();
  await pick(page, "SOUTH");
  await button(page, "Call the fight").click();
  await expect(fielded(page).first()).toHaveText("Amon");
});

test("a masked pick shows no length, and other letters do not keep the last pick's stats", async ({ page }) => {
  await start(page, submission("NORTH"), submission("SOUTH"));
  await pick(page, "NORTH", "Strongmon");
  await pick(page, "SOUTH", "Weakmon");
  await fight(page);
  await button(page, "Go on").click();
  await page.getByLabel("One mirrored screen").check();

  await button(page, "Pick for NORTH").click();
  const stats = page.getByLabel("Active digimon's stats");
  const looks = async (typed: string) => {
    await stats.fill(typed);
    await expect(stats).toHaveValue(typed);
    return stats.screenshot({ animations: "disabled", caret: "initial" });
  };
  expect((await looks("1")).equals(await looks("100 0 300 0 0 0 0"))).toBe(true);
  await expect(page.getByRole("figure", { name: /50 points in each/ })).toContainText("a blow does 5 before its roll");
  await button(page, "Same as last fight").click();
  await page.getByLabel("Two letters").click();
  await page.keyboard.type("ab");
  await lock(page);
  await button(page, "Pick for SOUTH").click();
  await button(page, "Same as last fight").click();
  await lock(page);
  await expect(fielded(page)).toHaveText(["Amon", "Bmon", "Weakmon", "Sparemon"]);
  const bought = page.locator(".fighter-active p");
  await expect(bought.first()).toHaveText(await bought.last().innerText());
});

test("a slow fight shows that it is being worked out, and can be undone meanwhile", async ({ page }) => {
  // Subnormal doubles make this loop last minutes. Only Weakmon sets it off, so intake is quick.
  const sum = Array(40).fill("w * 0.9").join(" + ");
  const Strongmon = `for (double w = 1, sum = 0; getOpponentHp().intValue() == 1; w *= 0.9) sum += ${sum}; return DigiMove.ATTACK;`;
  await start(page, submission("NORTH", { Strongmon }), submission("SOUTH"));
  await pick(page, "NORTH", "Strongmon");
  await pick(page, "SOUTH", "Weakmon");
  await expect(desk(page)).toContainText(/Working the fight out: \d+ s/);
  await button(page, "Undo").click();
  await button(page, "Undo it").click();
  await pick(page, "NORTH", "Weakmon");
  await pick(page, "SOUTH", "Strongmon");
  await fight(page);
  await expect(desk(page)).toContainText("SOUTH wins");
});

test("the projector stays awake from its first click, and reads a winner's name before the verb", async ({
  page,
  context,
}) => {
  // As Safari does, it grants the lock only within a gesture.
  await context.addInitScript(() => {
    if (!navigator.wakeLock) return;
    navigator.wakeLock.request = async () => {
      if (!(window.event instanceof MouseEvent)) throw new DOMException("", "NotAllowedError");
      document.body.dataset.awake = "";
      return new EventTarget() as WakeLockSentinel;
    };
  });
  await start(page, submission("NORTH"), submission("SOUTH"));
  const hall = await openProjector(page);
  await expect(hall.locator("[data-awake]")).toHaveCount(0);
  await hall.mouse.click(10, 10);
  await expect(hall.locator("[data-awake]")).toHaveCount(1);

  await pick(page, "NORTH", "Strongmon");
  await pick(page, "SOUTH", "Weakmon");
  await openTab(page, "Set up");
  await commit(page, "School 1", "مدرسة");
  await commit(page, "School 2", "בית ספר");
  await openTab(page, "Fights");
  await fight(page);
  const headline = show(hall).locator(".result h2 .name");
  await expect(headline).toHaveText(/مدرسة.? wins/);
  const [name = 0, verb = 0] = await headline.evaluate(({ firstChild }) =>
    ["م", "w"].map((letter) => {
      const [text, range] = [firstChild as Text, new Range()];
      range.setStart(text, text.data.indexOf(letter));
      range.setEnd(text, text.data.indexOf(letter) + 1);
      return range.getBoundingClientRect().left;
    }),
  );
  expect(name).toBeLessThan(verb);
});
