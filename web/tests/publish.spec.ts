import { readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { unzipSync } from "fflate";
import { choose } from "./classes";
import { botarena, downloaded, expect } from "./fixtures";
import { test } from "./host";
import { button, step } from "./organise";

const released = resolve(import.meta.dirname, "../../cmd/botarena/testdata/event-v1-sources.json");

test("a released event's site is the same from the console, a host and the command line", async ({
  page,
  host,
}, info) => {
  const folder = info.outputPath("site");
  const [, school = "", alias = ""] =
    botarena("publish", released, folder, "--names=aliases").match(/─\n (.+?) {2,}(\w+ \w+)/) ?? [];
  const written = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));
  expect(written).toContain("matches/1.json");

  async function expectTheSameSite() {
    await page.getByRole("radio", { name: "Aliases" }).check();
    await page.getByText("Who is who").click();
    await expect(page.getByRole("table", { name: "Who is who" }).getByRole("row").first()).toHaveText(school + alias);
    const files = unzipSync((await downloaded(page, () => button(page, "Publish as a ZIP").click())).data);
    expect(Object.keys(files).toSorted()).toEqual(written.toSorted());
    expect(written.filter((path) => !readFileSync(join(folder, path)).equals(files[path] ?? Buffer.of()))).toEqual([]);
  }

  await page.goto(host.organiserLink);
  await choose(page, "Import a contest", "old.event.json", readFileSync(released));
  await step(page, "Table");
  await expectTheSameSite();
  await page.getByRole("link", { name: "All contests" }).click();
  await choose(page, "Open an exported contest", "old.event.json", readFileSync(released));
  await page.getByRole("link", { name: "Results" }).click();
  await expectTheSameSite();
});
