// Runs a Java program in a new Web Worker of a new Chromium. It prints the seconds of CPU that the tab took
// to compile the WebAssembly and the program and to run it, and then what the program printed.
// Usage: bench-java.ts RUNMAIN.wasm FILE.java
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions, cpuClock } from "./chromium";

const [wasm = "", file = ""] = process.argv.slice(2);

const worker = `${readFileSync("generated/wasm_exec.js", "utf8")}
let input = new TextEncoder().encode(${JSON.stringify(readFileSync(file, "utf8"))});
let printed = "";
fs.read = (fd, buffer, offset, length, position, done) => {
  const taken = input.subarray(0, length);
  buffer.set(taken, offset);
  input = input.subarray(length);
  done(null, taken.length);
};
fs.writeSync = (fd, bytes) => {
  printed += new TextDecoder().decode(bytes);
  return bytes.length;
};
const go = new Go();
WebAssembly.instantiateStreaming(fetch("runmain.wasm"), go.importObject).then(async ({ instance }) => {
  await go.run(instance);
  postMessage(printed);
});`;

const browser = await chromium.launch(chromiumOptions());
try {
  const context = await browser.newContext();
  await context.route("**/", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await context.route("**/worker.js", (route) => route.fulfill({ contentType: "text/javascript", body: worker }));
  await context.route("**/runmain.wasm", (route) => route.fulfill({ contentType: "application/wasm", path: wasm }));
  const page = await context.newPage();
  await page.goto("http://localhost/");
  const cpuSeconds = await cpuClock(browser);
  const printed = await page.evaluate(
    () =>
      new Promise<string>((resolve, reject) => {
        const running = new Worker("worker.js");
        running.addEventListener("message", (event) => resolve(event.data));
        running.addEventListener("error", (event) => reject(event.message));
      }),
  );
  process.stdout.write(`${(await cpuSeconds()).tab}\n${printed}`);
} finally {
  await browser.close();
}
