import { confirming } from "../src/picks/pick";
import { bots } from "./classes";
import { expectInStep, region } from "./entrants";
import { expect, expectAccessible } from "./fixtures";
import { phone, type TestHost, test } from "./host";
import { button, desk, openConsole, openProjector, pick, show } from "./matchday";
import { step } from "./organise";
import { submission } from "./submissions";

test.use({ reducedMotion: "reduce" });
test.beforeEach(({ context }) => context.route("**/stage-*.wasm", (route) => route.abort()));

const C = "/api/contests/{code}";
const consoleOf = (organiserLink: string, code: string) =>
  organiserLink.replace("organise?", `matchday?contest=${code}&`);

test("a hosted tournament takes picks from a phone and the laptop, and outlasts its host", async ({ page, host }) => {
  const { code } = await host.call("POST /api/contests", {}, { title: "Cup", game: "digiwar", format: "tournament" });
  const keys: string[] = [];
  for (const school of ["North", "South"]) {
    const { key } = await host.call(`POST ${C}/entrants`, { code }, { name: school });
    const { name, buffer } = submission(school);
    await host.call(`PUT ${C}/entry`, { code, name }, new Blob([buffer]), key);
    keys.push(key);
  }
  const air = async () => (await host.call(`GET ${C}`, { code })).air;
  await openConsole(page, consoleOf(host.organiserLink, code));
  const hall = await openProjector(page);
  await expect(hall.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(show(hall)).toContainText(`${new URL(host.url).host}/${code}`);
  expect(page.url()).not.toContain("key=");
  await page.goto("#/matchday?tab=fights");
  await button(page, "Start the tournament").click();

  await test.step("one school picks on its phone, and the hall predicts", async () => {
    await button(page, "Pick for South").click();
    await page.getByLabel("Active digimon").selectOption({ label: "Weakmon" });
    await button(page, "Confirm fingerprints and lock").click();
    await expect(page.getByRole("dialog").getByRole("alert")).toHaveText("Choose a partner as well.");
    await page.getByLabel("Partner").selectOption({ label: "Sparemon" });
    await expect(page.getByRole("dialog").getByRole("alert")).toBeEmpty();
    await page.keyboard.press("Escape");
    await pick(page, "South", "Weakmon");
    const own = (await host.call(`GET ${C}/me`, { code }, undefined, keys[0])).school?.desk;
    if (!own?.submission) throw new Error("North has no desk");
    const { files } = own.submission;
    const choose = (name: string) => {
      const digimon = files.findIndex((file) => file.digimon === name);
      return { digimon, points: files[digimon]?.points ?? [] };
    };
    const picks = [{ fight: 1, ...confirming(own, [choose("Strongmon"), choose("Sparemon")]) }];
    await host.call(`PUT ${C}/picks`, { code }, { fixture: own.fixture, picks }, keys[0]);
    await expect(desk(page)).toContainText("Both have picked");
    for (const window of [page, hall]) expect(await window.content()).not.toContain("Strongmon");

    const north = own.bout.names.indexOf("North");
    for (const [seat, side] of [north, 1 - north, 1 - north, 1 - north].entries()) {
      const key = `spectator-number-${seat}`.padEnd(24, "-");
      const { fight } = await host.call(`POST ${C}/spectators`, { code }, { key });
      await host.call(`PUT ${C}/prediction`, { code }, { fight, side }, key);
    }
    await expect(hall.locator(".split")).toHaveText(north === 0 ? "25% 4 predictions 75%" : "75% 4 predictions 25%");
    await button(page, "Call the fight").click();
    await expect(button(page, "Start the fight")).toBeEnabled();
    expect(await air()).toBeNull();
    await hall.setViewportSize({ width: 1280, height: 720 });
    const [partner, split] = await Promise.all(
      [".fighter-partner", ".split"].map((part) => hall.locator(part).first().boundingBox()),
    );
    expect(partner && partner.y + partner.height).toBeLessThanOrEqual(split?.y ?? 0);
  });

  await test.step("the phones hear of the fight again after a restart, and of a pause", async () => {
    await page.getByLabel("Speed").selectOption("0.25");
    await button(page, "Start the fight").click();
    await expect.poll(air).toMatchObject({ label: "Game 1 of 2 · Fight 1", clock: { speed: 0.25 } });
    await host.stop();
    await expect(page.getByRole("alert")).toContainText("The host cannot be reached");
    await host.start();
    await expect.poll(air).toMatchObject({ clock: { seconds: -3, since: expect.any(Number) } });
    await expect(page.getByRole("alert")).toHaveCount(0);
    await button(page, "Pause").click();
    await expect.poll(air).toMatchObject({ clock: { since: null } });
    await page.reload();
    await expect(desk(page)).toContainText("The fight is paused");
  });

  await test.step("a fight that ends while the host is away counts once it is back", async () => {
    await host.stop();
    await page.getByLabel("Speed").selectOption("16");
    await Promise.all([page.waitForRequest("**/event.view"), button(page, "Play").click()]);
    await host.start();
    await expect(hall.locator(".result h2")).toHaveText("North wins");
    await expect.poll(air).toBeNull();
    expect(await host.call(`GET ${C}/fights`, { code })).toHaveLength(1);
    await button(page, "Predictors").click();
    await expect(hall.getByRole("listitem")).toHaveText([/^1\w+ \w+1 Right1 Out of$/]);
    await expect(button(page, "Break")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
  });

  await test.step("the hall is not asked to predict once it is over", async () => {
    await button(page, "No-show or withdrawal").click();
    await page.getByLabel("What happened").selectOption("Withdrawal: South");
    await button(page, "Record it").click();
    await expect(show(hall)).toContainText(/Champion.*To follow, open/);
  });
});

async function handInAs(host: TestHost, code: string, name: string, source: string): Promise<void> {
  const { key } = await host.call(`POST ${C}/entrants`, { code }, { name });
  await host.call(`PUT ${C}/entry`, { code, name: "MyBot.java" }, new Blob([source]), key);
}

test("a hosted league's projector shows how to join, then the ladder until it is frozen", async ({ page, host }) => {
  const { code } = await host.call("POST /api/contests", {}, { title: "9B", game: "rocket", format: "league" });
  await openConsole(page, consoleOf(host.organiserLink, code));
  const hall = await openProjector(page);
  await handInAs(host, code, "Pupil A", bots.throwing);
  await expect(show(hall)).toContainText(/Scan to join.*1 entrant so far/);
  await handInAs(host, code, "Pupil B", bots.pair);
  await expect(hall.getByRole("listitem")).toHaveText([/^1Pupil B.*20 Won/, /^2Pupil A/]);

  await host.call(`POST ${C}/steps`, { code }, { do: "freeze", with: { frozen: true } });
  await handInAs(host, code, "Pupil C", bots.circling);
  await expect(show(hall)).toContainText("Frozen ladder");
  await expect(hall.getByRole("listitem")).toHaveCount(2);
  await button(page, "Unfreeze").click();
  await button(page, "Show everyone").click();
  await expect(hall.getByRole("listitem")).toHaveCount(3);
  await expect.poll(async () => (await host.call(`GET ${C}/standings`, { code })).settled).toBe(true);
  await button(page, "Break").click();
  await expect(show(hall)).toContainText("The best so far");

  await host.call(`DELETE ${C}`, { code });
  await expect(page.getByRole("alert")).toContainText(/deleted|no contest/);
});

test("a phone follows a hosted league's show, in step with the projector", async ({ page, host, device }) => {
  const { code } = await host.call("POST /api/contests", {}, { title: "9B", game: "rocket", format: "league" });
  await handInAs(host, code, "Pupil A", bots.circling);
  await handInAs(host, code, "Pupil B", bots.pair);
  const fan = await device(phone);
  await fan.goto(code);
  await openConsole(page, `${host.organiserLink}&contest=${code}`);
  await step(page, "Send");
  await button(page, "Put it on the projector").click();
  const hall = await openProjector(page);
  await page.getByLabel("Speed").selectOption("0.25");
  await button(page, "Play").click();
  const air = region(fan, "On the projector");
  await expect(air).toContainText(/Pupil A.*Turn [1-9]|Turn [1-9].*Pupil A/);
  await button(page, "Pause").click();
  await expectInStep(fan, hall);
  await button(page, "Final standings").click();
  await expect(air).toHaveCount(0);
});
