import type { Page } from "@playwright/test";

/** Opens the site in a new page, and gives the bytes that it is sent before a match plays. */
export async function bytesToFirstMatch(page: Page, site: string, encoding: "br" | "gzip"): Promise<number> {
  const addresses = new Set<string>();
  page.context().on("request", (request) => addresses.add(request.url()));
  await page.goto(site);
  await page.locator('[data-testid="stage"][data-moment]').waitFor({ timeout: 120_000 });
  let bytes = 0;
  for (const address of [...addresses].filter((address) => address.startsWith(site))) {
    const response = await fetch(address, { headers: { "Accept-Encoding": encoding } });
    const unpacked = await response.arrayBuffer();
    bytes += Number(response.headers.get("Content-Length") ?? unpacked.byteLength);
  }
  return bytes;
}
