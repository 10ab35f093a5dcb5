import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { choose } from "./classes";
import { expectInStep, expectNoSidewaysScroll, join, lostConnection, region, weigh } from "./entrants";
import { downloaded, expect, expectAccessible } from "./fixtures";
import { phone, test } from "./host";
import { button, desk, openConsole, openProjector, show } from "./matchday";
import { step } from "./organise";
import { submission } from "./submissions";
import { editor, log, withoutPicture } from "./workbench";

test.use({ reducedMotion: "reduce" });

const longName = "Südoberschwäbischeslandeswirtschaftsgymnasium";

async function pick(school: Page, active: string): Promise<void> {
  await button(school, "Pick for fight 1").tap();
  await school.getByRole("button", { name: active }).first().tap();
  await school.getByRole("button", { name: "Sparemon" }).tap();
  await expect(school.getByText("of 400 points")).toHaveCount(2);
  await button(school, "Confirm fingerprints and lock").tap();
  await expect(school.getByRole("list", { name: "Your picks" })).toHaveText(
    `Fight 1 is locked: ${active} and Sparemon`,
  );
}

test("a hall: schools pick on phones, and a spectator follows through a dropped connection and a restart", async ({
  page,
  host,
  device,
}) => {
  const { code } = await host.call("POST /api/contests", {}, { title: "Cup", game: "digiwar", format: "tournament" });
  await host.call("POST /api/contests/{code}/steps", { code }, { do: "joining", with: { open: true } });
  const [north, south, fan] = [
    await device(phone),
    await device(phone),
    await device({ ...phone, colorScheme: "dark" }),
  ];
  for (const each of [page, north, fan]) await withoutPicture(each.context());
  const [picker, spectator] = [weigh(north), weigh(fan)];
  const asked: string[] = [];
  fan.on("request", (request) => asked.push(request.url()));
  await fan.goto(code);
  await expect(fan.getByText("The tournament has not started")).toBeVisible();

  for (const [school, name] of [
    [north, "North"],
    [south, "South"],
  ] as const) {
    await join(school, code, name);
    const printing = `System.out.println("from ${name}"); return DigiMove.ATTACK;`;
    await choose(
      school,
      "Hand in a file",
      `${name}.zip`,
      submission(name, { Strongmon: printing, Weakmon: printing }).buffer,
    );
    await expect(school.getByRole("list", { name: "Fingerprints" }).getByRole("listitem")).toHaveCount(10);
  }
  await expect(north.locator(".verdict")).toBeVisible();
  await picker.expectLight();
  await test.step("what a school handed in comes back to it, and to the organiser", async () => {
    await south.getByText("Your versions").tap();
    const own = await downloaded(south, () => button(south, "Download version 1").tap());
    expect(Object.keys(unzipSync(own.data))).toContain("Strongmon.java");
    await page.goto(`${host.organiserLink}&contest=${code}`);
    await step(page, "Entries");
    await expect(page.getByRole("list", { name: "Entrants" }).getByText("Version 1")).toHaveCount(2);
    await button(page, "Manage South").click();
    expect(await downloaded(page, () => button(page, "Save South.zip").click())).toEqual(own);
  });
  await openConsole(page, host.organiserLink.replace("organise?", `matchday?contest=${code}&`));
  const projector = await openProjector(page);
  await page.goto("#/matchday?tab=fights");
  await button(page, "Start the tournament").click();
  const side = (name: string) => fan.locator(".next-sides").getByRole("button", { name });

  await test.step("picks are blind, and the hall predicts", async () => {
    await pick(north, "Strongmon");
    await expect(side("North")).toContainText("Has picked");
    await expect(region(fan, "Join")).toHaveCount(0);
    await expect(side("South")).toContainText("Is picking");
    await pick(south, "Weakmon");
    await expect(desk(page)).toContainText("Both have picked");
    await side("South").tap();
    await side("North").tap();
    await expect(side("North")).toContainText("Your prediction");
    await expect(projector.locator(".split")).toContainText("1 prediction");
    expect(await fan.content()).not.toContain("Strongmon");
    await button(page, "Call the fight").click();
    await expect(side("North")).toContainText("Strongmon");
    await expect(button(page, "Start the fight")).toBeEnabled();
    expect(asked.filter((address) => /\/air|\/fights\/|\/matches/.test(address))).toEqual([]);
    await expectAccessible(fan);
  });

  const air = region(fan, "On the projector");

  await test.step("a phone that drops out says so, and catches up", async () => {
    await page.getByLabel("Speed").selectOption("0.25");
    await button(page, "Start the fight").click();
    await expect(air).toContainText(/Turn \d/);
    await expect(side("South")).toBeDisabled();
    await fan.context().setOffline(true);
    await expect(lostConnection(fan)).toBeVisible();
    await expect(air).toContainText(/Turn [1-9]/);
    await button(page, "Pause").click();
    await fan.context().setOffline(false);
    await expectInStep(fan, projector);
    await expect(lostConnection(fan)).toHaveCount(0);
    await expect(air).not.toContainText("wins");
  });

  await test.step("the host is killed in mid-fight, and everyone carries on", async () => {
    await button(page, "Play").click();
    await host.stop();
    await button(page, "Pause").click();
    for (const each of [north, fan]) await expect(lostConnection(each)).toBeVisible();
    await host.start();
    await expect(lostConnection(fan)).toHaveCount(0);
    await expectInStep(fan, projector);
    await page.getByLabel("Speed").selectOption("16");
    await button(page, "Play").click();
    await expect(show(projector)).toContainText("North wins");
    await expect(region(fan, "Last fight")).toContainText("North wins");
    await expect(region(fan, "Best predictors")).toContainText("1 of 1 right");
    await expect(button(south, "Pick for fight 2")).toBeVisible();
    await host.call(
      "POST /api/contests/{code}/steps",
      { code },
      { do: "rename", with: { entrant: "2", name: longName } },
    );
    for (const each of [north, fan]) {
      await expect(region(each, "Schools")).toContainText(longName);
      await expectNoSidewaysScroll(each);
    }
    await spectator.expectLight();
    picker.expectNoEngine();
  });

  await test.step("one tap opens a fight that has been shown, and its school can study it", async () => {
    await button(fan, "Watch").tap();
    await expect(log(fan)).toBeVisible();
    await expect(fan.getByRole("link", { name: "Open in the workbench" })).toHaveCount(0);
    await fan.goBack();
    await expect(fan.getByRole("dialog")).toHaveCount(0);
    await button(north, "Fight 1").tap();
    await north.getByRole("slider", { name: "Turn" }).press("End");
    await expect(log(north)).toContainText("from North");
    await expect(log(north)).not.toContainText("from South");
    await north.getByRole("link", { name: "Open in the workbench" }).tap();
    await expect(editor(north)).toContainText("class Strongmon");
    await expect(north.getByLabel("Opponent").locator(":checked")).toHaveText("Weakmon");
  });
});
