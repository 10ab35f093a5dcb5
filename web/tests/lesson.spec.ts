import { createHash } from "node:crypto";
import { botFiring, bots, choose } from "./classes";
import { drop, expectNoSidewaysScroll, join, lostConnection, region, weigh } from "./entrants";
import { downloaded, expect, expectAccessible } from "./fixtures";
import { phone, test } from "./host";
import { button, item, makeContest, row, step } from "./organise";
import { digimon, editor, importFiles, log, result, rewriteLine, withoutPicture } from "./workbench";

const C = "/api/contests/{code}";
const printing = (source: string, words: string) => source.replace("a secret", words);

test("a lesson: three pupils join, hand in, mend a broken bot, and study their matches", async ({
  page,
  host,
  device,
}) => {
  await page.goto(host.organiserLink);
  const code = await makeContest(page, "Class 9B");
  const [a, b, c] = [
    await device({ ...phone, colorScheme: "dark" }),
    await device({ viewport: { width: 1280, height: 720 } }),
    await device(),
  ];
  for (const pupil of [b, c]) await withoutPicture(pupil.context());
  const { expectLight } = weigh(a);
  const ownBot = printing(bots.circling, "from A");

  await test.step("one hands in from a phone, on a light page", async () => {
    await join(a, code, "Pupil A");
    expect(await a.evaluate(() => isSecureContext)).toBe(false);
    await choose(a, "Hand in a file", "MyBot.java", Buffer.from(ownBot));
    const fingerprint = createHash("sha256").update(ownBot).digest("hex");
    await expect(a.locator(".verdict")).toHaveText(`MyBot.java is handed in, as version 1.Fingerprint ${fingerprint}`);
    await expectNoSidewaysScroll(a);
    await expectLight();
  });

  const link = await test.step("a name is one pupil's, and a broken hand-in is told by line", async () => {
    await b.goto(code);
    await b.getByLabel("Your name").fill("pupil a");
    await b.keyboard.press("Enter");
    await expect(region(b, "Join").getByRole("alert")).toContainText(/pupil a/i);
    const link = await join(b, code, "Pupil B");
    await drop(b, "MyBot.java", printing(bots.broken, "from B"));
    await expect(b.locator(".verdict")).toContainText(/MyBot\.java cannot play.*MyBot\.java:9:\d+: /);
    await expect(row(a, "Pupil B")).toContainText("sits out");
    await step(page, "Entries");
    await expect(item(page, "Pupil B")).toContainText("MyBot.java:9");
    await expectAccessible(b);
    return link;
  });

  await test.step("it is mended in the workbench, and the ladder moves on every screen", async () => {
    await b.getByRole("link", { name: "Open the workbench" }).click();
    await rewriteLine(b, "curSlot = ;", "curSlot = 0;");
    await button(b, "Hand in").click();
    await expect(b.getByRole("dialog")).toContainText(/To Class 9B, as Pupil B.*handed in, as version\s1/);
    await b.getByRole("link", { name: "See the contest" }).click();

    // A proxy holds this pupil's stream up.
    await c.route("**/live", () => undefined);
    await join(c, code, "Pupil C");
    await drop(c, "MyBot.java", bots.pair);
    for (const pupil of [a, b, c])
      await expect(region(pupil, "Ladder").getByRole("row")).toHaveText([
        /Entrant/,
        /^1Pupil A/,
        /^2Pupil C/,
        /^3Pupil B/,
      ]);
    await expect(region(b, "Your entry")).toContainText("Place 3 of 3");
    await expect(lostConnection(c)).toHaveCount(0);
  });

  await test.step("a lost match has the pupil's own printing only, and opens in the workbench", async () => {
    await button(b, "Watch the worst loss").click();
    await b.getByRole("slider", { name: "Turn" }).press("End");
    await expect(log(b)).toContainText("from B");
    await expect(log(b)).not.toContainText("from A");
    const turns = await b.getByRole("slider", { name: "Turn" }).getAttribute("max");
    await b.getByRole("link", { name: "Open in the workbench" }).click();
    await expect(b.getByLabel("Opponent").locator(":checked")).toHaveText("Pupil A");
    await expect(result(b)).toBeVisible();
    await expect(b.getByRole("slider", { name: "Turn" })).toHaveAttribute("max", turns ?? "");
    await expect(button(b, "My bots: Rude")).toBeVisible();
  });

  await test.step("a link brings its versions back on another computer, until it is replaced", async () => {
    await c.goto(link);
    await expect(c.getByText("This device now acts for Pupil B, in place of Pupil C")).toBeVisible();
    await expect(c).toHaveURL(`#/contest?code=${code}`);
    await c.getByText("Your versions").click();
    const { data } = await downloaded(c, () => button(c, "Download version 1").click());
    expect(String(data)).toBe(printing(botFiring("0"), "from B"));
    await button(c, "Open version 1 in the workbench").click();
    await expect(editor(c)).toContainText("curSlot = 0;");
    await c.getByRole("link", { name: "Contest", exact: true }).click();
    await expect(region(c, "Your entry")).toContainText("Pupil B");
    await host.call(`POST ${C}/entrants/{id}/key`, { code, id: "2" });
    await expect(c.getByRole("alert")).toContainText("Your link no longer works");
  });

  await test.step("a freeze, a deadline and the close are each told", async () => {
    await host.call(`POST ${C}/steps`, { code }, { do: "freeze", with: { frozen: true } });
    await drop(a, "MyBot.java", bots.steady);
    await expect(region(a, "Your entry")).toContainText(/Place 1 of 3.*Version 2 is not in this table yet/);
    await expect(a.getByText("The table is frozen")).toBeVisible();
    await host.call(`POST ${C}/steps`, { code }, { do: "deadline", with: { at: "2020-01-01T12:00:00Z" } });
    await expect(a.getByText("The deadline passed")).toBeVisible();
    await expect(button(a, "Hand in a file")).toHaveCount(0);
    await host.call(`POST ${C}/steps`, { code }, { do: "close", with: {} });
    await host.call(`POST ${C}/steps`, { code }, { do: "freeze", with: { frozen: false } });
    await expect(region(a, "Ladder")).toContainText(/Final table.*1Pupil C/);
    await expectAccessible(a);
    await host.call(`DELETE ${C}`, { code });
    await expect(a.getByRole("alert")).toContainText(`no contest with the code ${code}`);
  });
});

test("a Digiwar pair is handed in from the workbench, and comes back for a rematch", async ({ page, host }) => {
  await withoutPicture(page.context());
  const { code } = await host.call("POST /api/contests", {}, { title: "Pairs", game: "digiwar", format: "league" });
  const rival = await host.call(`POST ${C}/entrants`, { code }, { name: "Pupil B" });
  await host.call(`PUT ${C}/entry`, { code, name: "Rivalmon.java" }, new Blob([digimon("Rivalmon")]), rival.key);
  await join(page, code, "Pupil A");
  await page.getByRole("link", { name: "Open the workbench" }).click();
  await importFiles(page, { "Amon.java": digimon("Amon"), "Bmon.java": digimon("Bmon") });
  await expect(editor(page)).toContainText("class Amon");
  await button(page, "Hand in").click();
  await page.getByRole("checkbox", { name: "Bmon" }).check();
  await page.getByRole("dialog").getByRole("button", { name: "Hand in" }).click();
  await expect(page.getByRole("dialog")).toContainText("handed in, as version 1");
  await page.getByRole("link", { name: "See the contest" }).click();
  await button(page, "Watch a match against Pupil B").click();
  await page.getByRole("slider", { name: "Turn" }).press("End");
  const ending = await page.locator(".commentary-end > p").innerText();
  await page.getByRole("link", { name: "Open in the workbench" }).click();
  await expect(page.getByLabel("Opponent").locator(":checked")).toHaveText("Rivalmon");
  await page.getByRole("slider", { name: "Turn" }).press("End");
  await expect(page.locator(".commentary-end > p")).toHaveText(
    ending.replaceAll("Pupil A", "My team").replaceAll("Pupil B", "Rival team"),
  );
  await expect(log(page)).toContainText("Bmon");
});
