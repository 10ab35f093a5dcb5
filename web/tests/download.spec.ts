import { bytesToFirstMatch } from "../scripts/first-visit";
import { expect, test } from "./fixtures";

// A build with a BROTLI_QUALITY below the default is too large for this.
test("the first match plays after at most 4.5 MB", async ({ page, site }) => {
  const bytes = await bytesToFirstMatch(page, site, "br");
  expect(bytes, "the stage and the engine are counted").toBeGreaterThan(2e6);
  expect(bytes).toBeLessThanOrEqual(4.5e6);
});
