// What entrants and spectators do on a contest's page.
import type { Page } from "@playwright/test";
import { expect } from "./fixtures";
import { button } from "./organise";

export const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
export const lostConnection = (page: Page) => page.getByRole("alert").filter({ hasText: "Connection lost" });

/** From the address on the projector. It gives the entrant's link. */
export async function join(page: Page, code: string, name: string): Promise<string> {
  await page.goto(code.toLowerCase());
  await region(page, "Join").getByRole("textbox").fill(name);
  await button(page, "Join").click();
  return page.getByLabel("Link", { exact: true }).inputValue();
}

export async function drop(page: Page, name: string, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text] as const,
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

/** Gives checks on all that a page has fetched so far. */
export function weigh(page: Page) {
  const [addresses, sizes]: [string[], Promise<number>[]] = [[], []];
  page.context().on("request", (request) => addresses.push(request.url()));
  page.context().on("requestfinished", (request) => {
    sizes.push(request.sizes().then((size) => size.responseHeadersSize + size.responseBodySize));
  });
  const expectNoEngine = () =>
    expect(addresses.filter((address) => /\.wasm|\/sw\.js|\/offline-/.test(address))).toEqual([]);
  const expectLight = async () => {
    await page.evaluate(() => document.fonts.ready);
    expectNoEngine();
    const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
    expect(bytes).toBeGreaterThan(50_000);
    expect(bytes).toBeLessThan(300_000);
  };
  return { expectLight, expectNoEngine };
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
}

/** While the show is paused, the phone has the projector's commentary. */
export async function expectInStep(phone: Page, projector: Page): Promise<void> {
  const air = region(phone, "On the projector");
  await expect(air).toContainText(/Paused at turn [1-9]/);
  await expect(async () =>
    expect(await air.locator(".air-words").innerText()).toBe(await projector.locator(".ticker p").innerText()),
  ).toPass();
}
