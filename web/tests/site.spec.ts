import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "./fixtures";

const site = resolve(import.meta.dirname, "../../dist/site");

test("opened as a file, the page says what to do", async ({ page }) => {
  await page.goto(pathToFileURL(join(site, "index.html")).href);
  await expect(page.getByText("cannot run from a file on disk")).toBeVisible();
});

test("when the engine does not load, the page says what to do", async ({ page }) => {
  await page.route(/\.wasm$/, (route) => route.fulfill({ status: 404 }));
  await page.goto("");
  await expect(page.getByRole("alert")).toContainText(/did not load: The server answered 404\. Check the connection/);
});

test.describe("on a plain static server, under a sub-path", () => {
  test.use({ serviceWorkers: "allow" });

  test("the site plays, works offline, and takes a new release without harm to saved work or other tabs", async ({
    page,
    context,
  }) => {
    // It knows no type for WASM and sets no other header.
    const types: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
    let release = "first";
    let online = true;
    const server = createServer(async (request, response) => {
      const file = request.url?.match(/^\/some\/folder\/([\w./-]*)(\?.*)?$/)?.[1];
      const path = join(site, file || "index.html");
      const gone = release === "second" && file?.includes("/Tournament-");
      const data = file === undefined || gone ? undefined : await readFile(path).catch(() => undefined);
      if (!online) return request.socket.destroy();
      if (!data) return response.writeHead(404).end();
      response.writeHead(200, { "Content-Type": types[extname(path)] ?? "application/octet-stream" });
      if (file === "sw.js") {
        const worker = String(data).replace(/(index\.html.{1,16}revision.{2,4})/, `$1${release}`);
        // The second release has no Tournament screen.
        return response.end(release === "first" ? worker : worker.replace(/\{[^{}]*\/Tournament-[^{}]*\},/g, ""));
      }
      return response.end(path.endsWith("index.html") ? `${data}<i id="${release}"></i>` : data);
    });
    await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
    try {
      const drawn = () => expect(page.getByTestId("stage")).toHaveAttribute("data-moment", "5");
      await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/some/folder/#/digiwar?turn=5`);
      await drawn();
      await page.waitForFunction(() => navigator.serviceWorker.controller);

      online = false;
      await page.reload();
      await drawn();
      await page.getByRole("link", { name: "Write", exact: true }).click();
      await expect(page.locator(".cm-content")).toContainText("class");
      await page.locator(".cm-content").click();
      await page.keyboard.press("Control+End");
      await page.keyboard.insertText("// written offline");
      await page.getByRole("button", { name: "Start mission 1" }).click();
      await page.getByRole("button", { name: /^Check/ }).click();
      await expect(page.getByText("Expected:")).toBeVisible();
      await page.getByRole("button", { name: "Leave the mission" }).click();

      const other = await context.newPage();
      await other.goto(new URL("#/league?bots=Simple,Sniper", page.url()).href);
      await expect(other.getByRole("table").first()).toBeVisible();

      online = true;
      release = "second";
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await page.getByRole("button", { name: "Update" }).click();
      await expect(page.locator("#second")).toBeAttached();
      await page.locator(".cm-content").click();
      await page.keyboard.press("Control+End");
      await expect(page.locator(".cm-content")).toContainText("// written offline");

      await other.getByRole("link", { name: "Organise", exact: true }).click();
      await other.getByRole("link", { name: "Digiwar tournament" }).click();
      await expect(other.getByRole("heading", { name: /wins the tournament/ })).toBeVisible();
      await other.getByRole("button", { name: "Update" }).click();
      await expect(other.locator("#second")).toBeAttached();
    } finally {
      server.close().closeAllConnections();
    }
  });
});
