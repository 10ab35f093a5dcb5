import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/chromium";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  // The canvas is drawn in software where there is no GPU, so these only catch a hang.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  workers: Number(process.env.WORKERS ?? 2),
  reporter: "list",
  use: {
    viewport: { width: 1024, height: 640 },
    serviceWorkers: "block",
    launchOptions: chromiumOptions(),
  },
});
