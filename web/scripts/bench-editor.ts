import { withSite } from "./stage-driver";

const readingMillis = 4000;

await withSite(async (browser, site) => {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${site}#/workbench?game=rocket&seed=7&turn=0`);
  await page.locator(".bench-result").waitFor({ timeout: 120_000 });
  await page.waitForTimeout(readingMillis);
  const editor = page.getByRole("textbox", { name: "Java source" });
  await editor.press("Control+a");
  const millis = await editor.evaluate((field, source) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", source);
    const start = performance.now();
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    return new Promise<number>((resolve) => {
      new MutationObserver(() => {
        if (document.querySelector(".bench-findings")?.textContent?.includes("Line "))
          resolve(performance.now() - start);
      }).observe(document.body, { childList: true, subtree: true });
    });
  }, process.argv[2] ?? "");
  console.log(millis);
});
