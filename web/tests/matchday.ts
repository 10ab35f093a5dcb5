import type { Page } from "@playwright/test";
import { expect } from "./fixtures";

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const desk = (page: Page) => page.getByRole("region", { name: "Desk" });
export const show = (page: Page) => page.locator(".broadcast");
export const openTab = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Match day" }).getByRole("link", { name }).click();

export async function commit(page: Page, label: string, value: string): Promise<void> {
  const field = page.getByLabel(label, { exact: true });
  await field.fill(value);
  await field.blur();
}

/** With no GPU a second canvas doubles a test's cost, so the console's small copy is left to its text. */
export async function openConsole(page: Page, address = "#/matchday"): Promise<void> {
  await page.route("**/stage-*.wasm", (route) => route.abort());
  await page.goto(address);
}

export async function openProjector(page: Page): Promise<Page> {
  const [hall] = await Promise.all([page.context().waitForEvent("page"), button(page, "Open the projector").click()]);
  await hall.setViewportSize({ width: 320, height: 240 });
  await expect(page.getByText("Projector is on")).toBeVisible();
  return hall;
}

/** Goes by the keyboard. With no digimon named, it is the same as in the last fight. */
export async function pick(page: Page, school: string, active?: string): Promise<void> {
  await button(page, `Pick for ${school}`).press("Enter");
  if (active) {
    await page.getByLabel("Active digimon").selectOption({ label: active });
    await page.getByLabel("Partner").selectOption({ label: "Sparemon" });
  } else {
    await button(page, "Same as last fight").press("Enter");
  }
  await expect(page.getByLabel("HP", { exact: true })).toHaveCount(2);
  await expect(page.getByRole("dialog").getByText("In a trial fight")).toHaveCount(active === "Gmon" ? 1 : 0);
  await button(page, "Confirm fingerprints and lock").press("Enter");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}
