// A browser's storage with version 1 of a league, its show, a mission's progress and a pass.
import { expect, test } from "./fixtures";
import { openProjector, show } from "./matchday";
import stored from "./samples/contests-and-missions-v1.json" with { type: "json" };
import { button, editor, withoutPicture } from "./workbench";

test.use({
  storageState: ({ site }, use) => use({ cookies: [], origins: [{ ...stored, origin: new URL(site).origin }] }),
});

test("a stored league, show, mission and pass open whole", async ({ page, context }) => {
  await withoutPicture(context);
  await page.goto("./#/organise");
  await page.getByRole("link", { name: "Class league" }).click();
  await page.getByRole("navigation", { name: "Steps" }).getByRole("link", { name: "table" }).click();
  await expect(page.getByRole("table", { name: "Standings" }).getByRole("button")).toHaveText([/Pupil A/, /Pupil B/]);

  await page.goto("#/matchday?tab=shows");
  await button(page, "From the start").click();
  await expect(show(await openProjector(page))).toContainText(/Pupil A/);

  await page.goto("#/workbench?mission=first-shot");
  await expect(page.getByRole("img", { name: "1 of 3 stars" }).first()).toBeVisible();
  await expect(editor(page)).toContainText("path.push(0); path.push(0);");
  await expect(page.getByRole("heading", { name: /^Hint/ })).toHaveText(["Hint 1 of 2"]);
  await button(page, "Leave the mission").click();
  await expect(button(page, "Hand in")).toBeVisible();
});
