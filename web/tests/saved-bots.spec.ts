import { writeFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { botarena, downloaded, expect, expectAccessible, test } from "./fixtures";
import sample from "./samples/saved-bots-1.json" with { type: "json" };
import {
  button,
  choose,
  digimon,
  editor,
  exported,
  hideLog,
  importFiles,
  log,
  openMyBots,
  openWorkbench,
  problems,
  result,
  rewriteLine,
  rocketBot,
  savedBots,
  status,
  store,
  withoutPicture,
} from "./workbench";

test.beforeEach(({ context }) => withoutPicture(context));

test("bots saved in the first format still open, with their versions, in every picker", async ({ page }) => {
  const unknown = { newer: { format: 2, id: "newer" }, damaged: { format: 1, id: "damaged" } };
  await store(page, { ...sample, bots: { ...sample.bots, ...unknown } });
  await page.goto("./#/workbench?turn=1");
  await expect(log(page)).toContainText("second try");
  await button(page, "Earlier versions").click();
  await expect(page.locator("dialog mark")).toContainText("first try");
  await expectAccessible(page);
  await button(page, "Go back to version 1").click();
  await expect(log(page)).toContainText("first try");
  await page.getByLabel("Opponent").selectOption({ label: "Keeper" });
  await expect(page.getByRole("region", { name: /^Keeper.* against Keeper/ })).toBeVisible();

  await choose(page, "Digiwar");
  await expect(page.getByRole("list", { name: "Moves" }).getByRole("listitem")).toHaveText(["ATTACK", "TAG"]);

  await page.goto("#/rocket?turn=1");
  await page.locator(".bot-picker select").first().selectOption({ label: "Keeper" });
  await expect(log(page)).toContainText("first try");
  await page.goto("#/digiwar?turn=1");
  await page.locator(".digimon-chip").first().click();
  await expect(page.getByRole("radio", { name: /Planmon/ })).toBeAttached();
  await page.goto("#/league?bots=Simple,own:mjk0a1b2-keeper&seed=1");
  await expect(page.getByRole("checkbox", { name: "Keeper", exact: true })).toBeChecked();
  await expect(page.getByRole("row", { name: /Keeper/ }).first()).toBeVisible();
});

test("a deleted bot comes back by Undo, or from the bin after a reload", async ({ page }) => {
  await store(page, sample);
  await page.goto("./#/workbench?turn=0");
  await hideLog(page);
  await openMyBots(page);
  await button(page, "Delete Keeper").click();
  await expect(savedBots(page)).toHaveCount(1);
  await expect(button(page, "Undo")).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(savedBots(page)).toHaveCount(2);

  await button(page, "Delete Keeper").click();
  await page.reload();
  await openMyBots(page);
  await page.getByText("Deleted in the last 30 days (1)").click();
  await button(page, "Restore Keeper").click();
  await button(page, /^Keeper Rocket Bots/).click();
  await expect(editor(page)).toContainText("second try");
});

test("two tabs follow each other, and edits that cross are both kept", async ({ page, context }) => {
  await store(page, sample);
  const [follower, deaf] = [await context.newPage(), await context.newPage()];
  // A tab that is asleep has not heard of the other's change when it makes its own.
  await deaf.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }));
  for (const tab of [page, follower, deaf]) {
    await tab.goto("./#/workbench?turn=0");
    await expect(editor(tab)).toContainText("second try");
  }
  await rewriteLine(page, "second try", "// from the first tab");
  await expect(editor(follower)).toContainText("from the first tab");
  await rewriteLine(deaf, "second try", "// from the sleeper");
  await expect(deaf.getByText("Another tab changed this bot")).toBeVisible();
  await expect(button(deaf, "My bots: Keeper (2)")).toBeVisible();

  for (const tab of [page, deaf]) await tab.reload();
  await expect(editor(page)).toContainText("from the first tab");
  await expect(editor(deaf)).toContainText("from the sleeper");
});

async function expectRescue(page: Page, warning: string): Promise<void> {
  await rewriteLine(page, "curSlot = 1;", "curSlot = 2;");
  await expect(page.getByRole("alert").filter({ hasText: warning })).toBeVisible();
  await expect(status(page)).toContainText("Not saved");
  const { name, data } = await downloaded(page, () => button(page, "Download my work").click());
  expect([name, data.toString()]).toEqual(["MyBot.java", expect.stringContaining("curSlot = 2;")]);
}

test("blocked storage is reported, and the work can be downloaded", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
  });
  await openWorkbench(page);
  await hideLog(page);
  await expectRescue(page, "blocking storage");
  await expectAccessible(page);
});

test("full storage is reported, and saving goes on once there is room", async ({ page, context, baseURL }) => {
  const browser = await context.newCDPSession(page);
  const origin = new URL(baseURL ?? "").origin;
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await openWorkbench(page);
  await expectRescue(page, "storage is full");
  await browser.send("Storage.overrideQuotaForOrigin", { origin });
  await button(page, "Try again").first().click();
  await expect(status(page)).toContainText("Saved");
  await page.reload();
  await expect(editor(page)).toContainText("curSlot = 2;");
});

test("files are imported however they were saved, or refused by name", async ({ page }) => {
  const accented = (name: string) => rocketBot(name, "// año\nreturn null;");
  await openWorkbench(page);
  await importFiles(page, {
    "mi año.JAVA": `\uFEFF${accented("Marked").replaceAll("\n", "\r\n")}`,
    "Wide.java": Buffer.from(`\uFEFF${accented("Wide")}`, "utf16le"),
    "Old.java": Buffer.from(accented("Old"), "latin1"),
    "Garbled.java": Buffer.from(rocketBot("Garbled", 'System.out.println("año"); return null;'), "latin1"),
    "Wide.class": "",
    "Huge.java": " ".repeat(256 * 1024 + 1),
  });
  const refusals = page.getByRole("region", { name: "Messages" }).getByRole("alert");
  await expect(refusals).toContainText("Wide.class: Only .java files");
  await expect(refusals).toContainText("Huge.java: It is over 256 KB");
  expect(await exported(page)).toEqual({ name: "Marked.java", source: accented("Marked") });
  const open = async (name: string) => {
    await openMyBots(page);
    await button(page, new RegExp(`^${name} Rocket`)).click();
    await expect(editor(page)).toContainText(`class ${name}`);
  };
  await open("Wide");
  expect((await exported(page)).source).toBe(accented("Wide"));
  await open("Old");
  await expect(problems(page)).toContainText("UTF-8");
  await open("Garbled");
  await expect(status(page)).toContainText("1 error");
  await expect(problems(page)).toContainText("UTF-8");
});

test("a dropped file becomes a bot of its own game, and its HTML stays text", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const loud = rocketBot("Loud", `System.out.println("${markup}"); throw new Error("${markup}");`).replace(
    "Bot {",
    `Bot { String tag = "${markup}"; public String name() { return "<b>Loud</b>"; }`,
  );
  const drop = async (target: ReturnType<Page["locator"]>, name: string, text: string) => {
    const dataTransfer = await page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([file.text], file.name));
        return transfer;
      },
      { name, text },
    );
    await target.dispatchEvent("drop", { dataTransfer });
  };
  await openWorkbench(page, "digiwar");
  await drop(editor(page), "Loud.java", loud);
  await expect(page.getByRole("radio", { name: "Rocket Bots" })).toBeChecked();
  await expect(log(page)).toContainText(markup);
  await expect(log(page)).toContainText("<b>Loud</b>");
  await expect(problems(page)).toContainText(markup);
  await page.getByRole("slider", { name: "Turn" }).fill("1");
  await choose(page, "Inside my bot");
  await expect(page.getByRole("region", { name: "Inside my bot" })).toContainText(markup);
  await expect(page.locator("main img[src=x], main b:text-is('Loud')")).toHaveCount(0);

  await drop(page.locator("main"), `${markup}.java`, "not Java");
  await expect(page.getByText("It does not compile yet")).toBeVisible();
  await openMyBots(page);
  await expect(savedBots(page)).toContainText([markup, "Loud"]);
  await expect(savedBots(page)).toHaveCount(2);
});

test("ten digimons are exported as a ZIP that the organiser's check accepts", async ({ page }, info) => {
  await openWorkbench(page, "digiwar");
  await importFiles(page, Object.fromEntries([..."ABCDEFGHIJ"].map((c) => [`${c}mon.java`, digimon(`${c}mon`)])));
  await expect(button(page, "My bots: Amon")).toBeVisible();
  await openMyBots(page);
  await button(page, "School submission").click();
  await page.getByLabel("School", { exact: true }).fill("4th Avenue");
  await button(page, "Check and download").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("start with a letter");
  await expectAccessible(page);
  await page.getByLabel("School", { exact: true }).fill("St. Mary's");
  const { name, data } = await downloaded(page, () => button(page, "Check and download").click());
  expect(name).toBe("STMARYS.zip");
  await writeFile(info.outputPath(name), data);
  const check = botarena("digiwar", "check", info.outputPath(name));
  expect(check).toMatch(/accepted/i);
  const fingerprints = [...check.matchAll(/(\w+\.java|All ten) +(\w{4} \w{4} \w{4})/g)].map(
    ([, file, sum]) => `${sum}  ${file}`,
  );
  expect(fingerprints).toHaveLength(11);
  await expect(page.getByRole("dialog")).toContainText(fingerprints.join(" "));
  const receipt = await downloaded(page, () => button(page, "Download the fingerprints").click());
  expect(receipt.data.toString()).toContain(fingerprints.join("\n"));
});

test("a 3,000-line bot among 500 is found, checked and played", async ({ page }) => {
  const keeper = sample.bots["mjk0a1b2-keeper"];
  const methods = Array.from({ length: 1000 }, (_, n) => `  int part${n}(int x) {\n    return x + ${n};\n  }\n`);
  const sourceOf = (n: number) =>
    rocketBot(`Bot${n}`, "System.out.println(g.length);\nreturn null;").replace(
      /}\n$/,
      `${n ? "" : methods.join("")}}`,
    );
  const bots = Array.from({ length: 500 }, (_, n) => ({
    ...keeper,
    id: `bot${n}`,
    name: n ? `Bot${n}` : "Bot0Renamed",
    edited: n,
    source: sourceOf(n),
  }));
  await store(page, { bots: Object.fromEntries(bots.map((bot) => [bot.id, bot])), versions: {} });
  await page.goto("./#/workbench?turn=0");
  await openMyBots(page);
  await expect(page.getByText("Search to find the other 450.")).toBeVisible();
  await page.getByRole("searchbox").fill("bot0");
  await button(page, /^Bot0Renamed Rocket/).click();
  // A tab may close between a class's renaming and the check that renames its bot.
  await expect(button(page, "My bots: Bot0")).toBeVisible();
  await expect(result(page)).toContainText("Simple wins");
  await rewriteLine(page, "g.length", 'System.out.println("part " + part999(1));');
  await page.keyboard.press("Control+Enter");
  await expect(log(page)).toContainText("part 1000");
});
