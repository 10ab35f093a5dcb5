// Measures the built site: what it downloads, what a frame costs, what a paused or hidden match costs, and whether memory stays level.
import { setTimeout } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import type { FrameCost } from "../src/stage/protocol";
import { cpuClock } from "./chromium";
import { bytesToFirstMatch } from "./first-visit";
import { momentsBetween, openStage, recordOf, withSite } from "./stage-driver";

const viewport = { width: 1280, height: 720 };
const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(2)} MB`;
const report = (what: string, figure: string) => console.log(`${what.padEnd(48)}${figure}`);
const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? Number.NaN;

/** What all the browser's processes use of a core, once they have had time to settle. */
async function load(browser: Browser): Promise<string> {
  const seconds = 8;
  await setTimeout(seconds * 1000);
  const cpuSeconds = await cpuClock(browser);
  await setTimeout(seconds * 1000);
  return `${((100 * (await cpuSeconds()).whole) / seconds).toFixed(1)}% of a core`;
}

async function firstVisit(browser: Browser, site: string) {
  for (const encoding of ["gzip", "br"] as const) {
    const page = await browser.newPage({ viewport, serviceWorkers: "block" });
    report(`Before the first match plays, in ${encoding}`, megabytes(await bytesToFirstMatch(page, site, encoding)));
    if (encoding === "br") {
      await page.keyboard.press("Home");
      report("Paused, the whole browser", await load(browser));
    }
    await page.close();
  }
}

/** Playwright keeps its own pages visible, so this opens plain tabs, the second in front of the first. */
async function hidden(browser: Browser, site: string) {
  const session = await browser.newBrowserCDPSession();
  const longDuel = `${site}#/rocket?bottom=Wall-E&top=Zigzagoon&seed=1`;
  const tabs = [await session.send("Target.createTarget", { url: longDuel })];
  report("Playing, the whole browser", await load(browser));
  tabs.push(await session.send("Target.createTarget", { url: "about:blank" }));
  report("Playing but hidden, the whole browser", await load(browser));
  for (const tab of tabs) await session.send("Target.closeTarget", tab);
}

/** A lap of 59 tiles. As that is odd, rockets on their second lap fall between those on their first: 50 a side. */
const lap = `2222222000${"644600".repeat(6)}6642463222222`;
const crowd = `plan:1:${`0${lap}${lap}`.slice(0, 100)}`;
const duel = (bottom: string, top: string, seed = 1) => recordOf("rocket", "duel", bottom, top, `--seed=${seed}`);
const fight = (digimons: string[], seed = 1) => recordOf("digiwar", "fight", ...digimons, `--seed=${seed}`);

async function frames(page: Page, site: string) {
  const stage = await openStage(page, site);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const cpuMillis = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  };
  const cases = [
    { name: "a usual duel", record: duel("Wall-E", "Zigzagoon"), from: 10, to: 25 },
    { name: "100 rockets and their paths", record: duel(crowd, crowd), from: 96, to: 104 },
    { name: "a fight", record: fight(["Emberwick", "Knucklebur", "Mirrowl", "Zipwing"]), from: 1, to: 7 },
  ];
  for (const { name, record, from, to } of cases) {
    const play = () => stage.draw(record, momentsBetween(from, to, 90), { showPaths: name.includes("paths") });
    await play(); // rasterises the art, and lets the browser optimise the code
    const before = await cpuMillis();
    const costs = await play();
    const cpu = (((await cpuMillis()) - before) / costs.length).toFixed(1);
    const slow = quantile(
      costs.map((cost) => cost.milliseconds),
      0.95,
    ).toFixed(1);
    const calls = Math.max(...costs.map((cost) => cost.drawCalls));
    report(`A frame of ${name}`, `${cpu} ms of CPU (95% drawn within ${slow} ms), ${calls} draw calls`);
  }
}

async function memory(page: Page, site: string) {
  const stage = await openStage(page, site);
  const session = await page.context().newCDPSession(page);
  const bots = ["Wall-E", "Zigzagoon", "Terminator", "Defender", "SideShooter", "HatTrickBot", "MoreDakka"];
  const digimons = ["Emberwick", "Knucklebur", "Mirrowl", "Zipwing", "Dewmoss", "Tidecoil", "Glassfang"];
  const pick = (names: string[], index: number) => names[index % names.length] as string;
  let cost: FrameCost | undefined;
  for (let match = 1; match <= 200; match++) {
    const picks = [0, 1, 2, 3].map((seat) => pick(digimons, match + seat));
    const record = match % 2 ? duel(pick(bots, match), pick(bots, match >> 3), match) : fight(picks, match);
    [cost] = await stage.draw(record, [2.5, 1000]);
    if (match % 50 > 0) continue;
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    report(
      `The stage after ${match} matches`,
      `${megabytes(cost?.memoryBytes ?? 0)} WASM, ${megabytes(usedSize)} script`,
    );
  }
}

await withSite(async (browser, site) => {
  await firstVisit(browser, site);
  await hidden(browser, site);
  // A frame's own work hardly depends on its size, and a small one keeps software drawing from competing for the CPU.
  for (const measure of [frames, memory]) {
    const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
    await measure(page, site);
    await page.close();
  }
});
