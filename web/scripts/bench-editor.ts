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
    let drawing: number | undefined;
    requestAnimationFrame(() => {
      drawing = performance.now();
    });
    return new Promise<number[]>((resolve) => {
      new MutationObserver(() => {
        const shown = performance.now();
        if (document.querySelector(".bench-findings")?.textContent?.includes("Line "))
          resolve([shown - start, shown - (drawing ?? shown)]);
      }).observe(document.body, { childList: true, subtree: true });
    });
  }, process.argv[2] ?? "");
  console.log(millis.join(" "));
});
