// The parts of the Organise screen.
import type { Page } from "@playwright/test";

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const step = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Steps" }).getByRole("link", { name }).click();
export const row = (page: Page, name: string) =>
  page.getByRole("table", { name: "Standings" }).getByRole("row").filter({ hasText: name });
export const item = (page: Page, name: string) => page.getByRole("listitem", { name });

/** From the list of a host's contests. It gives the code. */
export async function makeContest(page: Page, title: string, kind = "Rocket Bots league"): Promise<string> {
  await button(page, "New contest").click();
  await page.getByLabel("Title").fill(title);
  await page.getByLabel("Kind").selectOption(kind);
  await button(page, "Make the contest").click();
  return page.getByTestId("contest-code").innerText();
}
