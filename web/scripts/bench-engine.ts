import { withSite } from "./stage-driver";

const [workers = 1, rounds = 1] = process.argv.slice(2).map(Number);

await withSite(async (browser, site) => {
  const page = await browser.newPage({ serviceWorkers: "block", reducedMotion: "reduce" });
  await page.addInitScript(`Object.defineProperty(navigator, "hardwareConcurrency", { value: ${workers} })`);
  for (let round = 0; round < rounds; round++) {
    await page.goto(`${site}#/league?rules=classic&duels=3000&everyDuel=on&seed=${round}`);
    // The clock runs from the first progress shown, so it leaves out the start of the workers.
    await page.locator(".competition-running progress:not([max='1'])").waitFor({ state: "attached" });
    const [played, seconds] = await page.evaluate(async () => {
      const bar = document.querySelector<HTMLProgressElement>(".competition-running progress");
      const [start, before] = [performance.now(), bar?.value ?? 0];
      while (!document.querySelector(".competition-done")) await new Promise((resume) => setTimeout(resume, 10));
      return [(bar?.max ?? 0) - before, (performance.now() - start) / 1000] as const;
    });
    console.log(played / seconds);
  }
});
