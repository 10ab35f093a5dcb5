import { botFiring, choose, moodle, zipOf } from "./classes";
import { expect, test } from "./fixtures";
import { button, openConsole, openProjector, show } from "./matchday";

test.use({ reducedMotion: "reduce" });

const pupils = Array.from("ABCDEFGHIJKLMNOPQRSTUVWX", (letter) => `Pupil ${letter}`);
const download = zipOf(
  Object.fromEntries(
    pupils.map((name, n) => [moodle(name, n + 1), botFiring(`(shots++ / ${1 + (n % 8)} + ${n}) % 3`)]),
  ),
);

test("a Rocket Bots final of 24 fits a lesson, is resumed, and ends on the league's own table", async ({
  page,
  context,
}) => {
  await context.route("**/stage-*.wasm", (route) => route.abort());
  await openConsole(page, "#/organise");
  await choose(page, "Choose the download", "final.zip", download);
  await button(page, "Play the league").click();
  const steps = page.getByRole("navigation", { name: "Steps" });
  await steps.getByRole("link", { name: "Send" }).click();
  await expect(button(page, "Put it on the projector")).toBeEnabled();
  await steps.getByRole("link", { name: "table" }).click();
  const table = page.getByRole("table", { name: "Standings" });
  await expect(table.getByRole("button")).toHaveCount(24);
  const [names, means] = [
    await table.getByRole("button").allTextContents(),
    await table.locator(".ranking-points").allTextContents(),
  ];
  await steps.getByRole("link", { name: "Send" }).click();
  await page.getByLabel("Minutes that it may last").fill("1");
  await button(page, "Put it on the projector").click();
  await expect(page.getByRole("alert")).toContainText(
    /To see each of the 24 entrants once, the show needs \d+ minutes/,
  );
  await page.getByLabel("Minutes that it may last").fill("15");
  await button(page, "Put it on the projector").click();
  await expect(page.getByText(/^1[0-5] min left$/)).toBeVisible();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Shows");

  const hall = await openProjector(page);
  await expect(show(hall)).toContainText(/Round 1 · Match 1 of 12.*Paused/s);
  await page.getByLabel("Speed").selectOption("16");
  await button(page, "Play").click();
  await expect(show(hall)).toContainText(/Round 1 · Match [2-9] of 12/);
  await button(page, "Pause").click();
  await expect(show(hall)).toContainText("Paused");

  await button(page, "Break").click();
  await expect(show(hall)).toContainText("The best so far");
  await page.reload();
  await page.getByRole("button", { name: "Resume" }).click();
  await button(page, "Pause").click();
  await expect(hall.locator(".show-label")).not.toContainText(/Break|Match 1 of/);

  await button(page, "Final standings").click();
  await expect(hall.getByRole("listitem")).toHaveText([new RegExp(`${means.at(-1)} Mean score23 Met$`)]);
  await button(page, "Play").click();
  await expect(hall.getByRole("listitem")).toHaveText(
    names.slice(0, 8).map((name, row) => new RegExp(`^\\d${name}${means[row]} Mean score`)),
  );
});
