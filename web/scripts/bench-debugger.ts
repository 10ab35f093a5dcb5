// Prints what the debugger's requests cost in the engine's worker in Chromium, at turn 199 of a duel: the browser's CPU
// milliseconds to play the duel, to open the move, for a step back, for a step over and for a jump of the scrubber, then
// the move's steps, and the tab's peak resident megabytes (Linux only). Usage: bench-debugger.ts FILE.java OPPONENT
import { readFileSync } from "node:fs";
import type { DebugAnswer, DebugRequest, DebugView } from "../src/engine/service.gen";
import { cpuClock } from "./chromium";
import { callWorker, engineWorker } from "./engine-driver";
import { withSite } from "./stage-driver";

const [file = "", opponent] = process.argv.slice(2);
const team = [{ name: "Bot.java", source: readFileSync(file, "utf8") }];
const repeats = 50;

await withSite(async (browser, site) => {
  const engine = await engineWorker(await browser.newPage({ baseURL: site, serviceWorkers: "block" }));
  async function measure(times: number, work: (round: number) => Promise<void>) {
    const cpuSeconds = await cpuClock(browser);
    for (let round = 0; round < times; round++) await work(round);
    console.log((1000 * (await cpuSeconds()).whole) / times);
  }
  let view = {} as DebugView;
  async function ask(request: DebugRequest) {
    let answer = await callWorker<DebugAnswer>(engine, "debug.do", { at: view.at, ...request });
    while (!answer.view) answer = await callWorker(engine, "debug.wait", null);
    view = answer.view;
  }

  let record = "";
  await callWorker(engine, "source.warm", null);
  await measure(1, async () => {
    const matchup = { game: "rocket", sides: [team, [{ name: opponent }]], seed: "7" };
    ({ record } = await callWorker<{ record: string }>(engine, "match.play", matchup));
  });
  await measure(1, async () => {
    await callWorker(engine, "debug.open", { record, side: 0, team });
    await ask({ action: "move", turn: 199 });
  });
  if (view.turn !== 199) throw new Error(`The bot's last move is on turn ${view.turn}.`);
  const jumpTo = (fraction: number) =>
    ask({ action: "stay", at: { ...view.at, stop: Math.floor(fraction * view.stops) } });
  await jumpTo(0.5);
  await measure(repeats, () => ask({ action: "back" }));
  await measure(repeats, () => ask({ action: "over" }));
  await measure(repeats, (round) => jumpTo((round * 0.618) % 1));
  console.log(view.allSteps);
  const peakOf = (id: number) => Number(readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s*(\d+)/)?.[1]);
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const tabs = processInfo.filter(({ type }) => type === "renderer");
  console.log(Math.max(...tabs.map(({ id }) => peakOf(id))) / 1024);
});
