// Prints how many lines a bot has, then the milliseconds that the engine's worker in Chromium takes
// to check it as the editor does, one line a round. The bot is the given files in one.
// Usage: bench-compile.ts ROUNDS FILE.java...
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./chromium";
import { callWorker, engineWorker } from "./engine-driver";
import { startServer } from "./server";

const [rounds, ...files] = process.argv.slice(2);
const lines = files.flatMap((file) => readFileSync(file, "utf8").trimEnd().split("\n"));
const imports = lines.filter((line) => line.startsWith("import "));
const rest = lines.filter((line) => !imports.includes(line) && !line.startsWith("package "));
const bot = [...imports, ...rest.map((line) => line.replace(/^public /, ""))];
console.log(bot.length);

const server = await startServer();
const browser = await chromium.launch(chromiumOptions());
try {
  const engine = await engineWorker(await browser.newPage({ baseURL: server.url, serviceWorkers: "block" }));
  // As the editor does when it opens.
  await callWorker(engine, "source.warm", null);
  for (let round = 0; round < Number(rounds); round++) {
    const start = performance.now();
    const params = { game: "rocket", source: bot.join("\n") };
    const { problems } = await callWorker<{ problems: unknown[] }>(engine, "source.check", params);
    if (problems.length > 0) throw new Error(JSON.stringify(problems));
    console.log(performance.now() - start);
  }
} finally {
  await browser.close();
  server.stop();
}
