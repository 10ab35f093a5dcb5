import { writeFile } from "node:fs/promises";
import { strFromU8, unzipSync } from "fflate";
import { botFiring, bots, choose, moodle, zipOf } from "./classes";
import { botarena, downloaded, expect, expectAccessible, expectFitsPhone, test } from "./fixtures";
import { button, item, row, step } from "./organise";

const arabic = "تلميذ";
const markup = "=Pupil <F>";

const week1 = zipOf({
  [moodle("Pupil A", 1)]: bots.pair,
  [moodle("Pupil B", 2, "project.zip")]: zipOf({
    "project/src/MyBot.java": bots.steady,
    "project/src/Aim.java": "class Aim {}",
  }),
  [moodle(arabic, 3)]: `// all my own work\n${bots.steady}`,
  [moodle("Pupil D", 4, "Old.java")]: botFiring("2", "Old"),
  [moodle("Pupil D", 4, "New.java")]: botFiring("1", "New"),
  [moodle("Pupil E", 5)]: bots.broken,
});

const week2 = zipOf({
  [moodle("Pupil A", 11)]: bots.broken,
  [moodle("Pupil B", 12)]: bots.circling,
  [moodle("Pupil Dee", 14, "New.java")]: botFiring("1", "New"),
  [moodle("Pupil E", 15)]: bots.throwing,
});

test("a teacher's two weeks, from the download to a published table", async ({ page, context, site }, info) => {
  await page.goto("#/organise");
  await expect(page.getByRole("navigation", { name: "Screens" }).getByRole("link")).toHaveText([
    "Watch",
    "Write",
    "Organise",
  ]);

  await test.step("a damaged download changes nothing", async () => {
    await choose(page, "Choose the download", "week 1.zip", week1.slice(0, 200));
    await expect(page.getByRole("alert")).toContainText("damaged or incomplete");
    await expect(page.getByText("Nothing yet.")).toBeVisible();
  });

  await test.step("week 1", async () => {
    await choose(page, "Choose the download", "week 1.zip", week1);
    await expect(item(page, "Pupil E")).toContainText("MyBot.java:9:");
    await expect(item(page, "Pupil D")).toContainText("Choose which plays");
    await item(page, "Pupil D").getByRole("radio", { name: "New.java" }).click();
    await expect(item(page, "Pupil D")).toContainText("Ready");
    await page.getByLabel("Title").fill("9B");
    await expectAccessible(page);
    await item(page, arabic).scrollIntoViewIfNeeded();
    await button(page, "Play the league").click();
    await expect(page.getByRole("heading", { name: "Pupil A leads" })).toBeVisible();
    await expect(page.getByRole("heading", { name: "9B" })).toBeInViewport();
    await expect(row(page, "Pupil E")).toContainText("sits out");
    await step(page, "Entries");
    await expect(item(page, arabic)).toContainText("The same code as Pupil B");
  });

  await test.step("week 2, on another day", async () => {
    await page.goto("#/organise");
    await page.reload();
    await choose(page, "Choose the download", "week 2.zip", week2);
    await page.getByRole("button", { name: /^Add to .?9B/ }).click();
    await expect(item(page, "Pupil B")).toContainText("New version");
    await button(page, "Play the league").click();
    await step(page, "Entries");
    await button(page, "Manage Pupil Dee").click();
    await button(page, "Merge").click();
    await page.getByLabel("Is the same person as").selectOption("Pupil D");
    await button(page, "Merge").click();
    await button(page, "Manage Pupil D").click();
    await expect(page.getByRole("list", { name: "Hand-ins" }).getByRole("listitem")).toHaveText([/week 2/, /week 1/]);
    await button(page, "Rename").click();
    await page.getByLabel("Name", { exact: true }).fill("pupil a");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toContainText("already an entrant called Pupil A");
    await page.getByLabel("Name", { exact: true }).fill(markup);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("heading", { name: markup, exact: true })).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(item(page, "Pupil E")).toContainText("Has faults against 4 opponents");

    await step(page, "Table");
    await expect(page.getByRole("heading", { name: "Pupil B leads" })).toBeVisible();
    await expect(page.getByRole("row").filter({ hasText: "has faults" })).toHaveText([/Pupil E/]);
    await expect(row(page, "Pupil B").getByRole("img", { name: /^up \d/ })).toBeVisible();
    await expect(row(page, "Pupil A")).toContainText("last good version");
    await button(page, "Pupil E").click();
    await expect(page.getByRole("region", { name: "Report" })).toContainText(/MyBot.java:9: .*by zero/);
    await expectAccessible(page);
    await button(page, "Watch the fault").click();
    await expect(page.getByRole("dialog").getByRole("slider", { name: "Turn" })).toHaveValue("1");
    await page.keyboard.press("Escape");
    await page.getByLabel("Table", { exact: true }).selectOption({ index: 1 });
    await expect(page.getByRole("heading", { name: "Pupil A leads" })).toBeVisible();
    await expect(page.getByText("has faults")).toHaveCount(0);
  });

  await test.step("the results go out", async () => {
    await step(page, "Send results");
    const csv = await downloaded(page, () => button(page, "Save as CSV").click());
    expect(csv.data.toString()).toMatch(/^\uFEFFName,Place,Mean score,.*\r\nPupil B,1,/);
    expect(csv.data.toString()).toContain(`\r\n'${markup},`);
    const reports = unzipSync((await downloaded(page, () => button(page, "Save the reports").click())).data);
    expect(Object.keys(reports).filter((name) => name.endsWith(".txt"))).toHaveLength(5);
    await writeFile(info.outputPath("loss.json"), reports["Pupil-E-worst-loss.json"] ?? "");
    expect(botarena("replay", info.outputPath("loss.json"))).toContain("Pupil E");
    expect(strFromU8(reports["Pupil-A.txt"] ?? new Uint8Array())).toContain(
      "Your last good version (version 1) played",
    );

    const exported = await downloaded(page, () => button(page, "Export").click());
    await writeFile(info.outputPath(exported.name), exported.data);
    expect(botarena("replay", info.outputPath(exported.name))).toContain("every result as stored");
    await page.getByRole("radio", { name: "Aliases" }).check();
    await expectFitsPhone(page);
  });

  await test.step("the published site plays under a sub-path, and gives nobody away", async () => {
    const files = unzipSync((await downloaded(page, () => button(page, "Publish as a ZIP").click())).data);
    expect(Object.keys(files).filter((path) => path.startsWith("matches/"))).toHaveLength(10);
    for (const [path, data] of Object.entries(files))
      expect(Buffer.from(data).toString("latin1"), path).not.toMatch(/Pupil [A-E]|a secret|Rude|unpublished working/);
    const types = {
      html: "text/html",
      js: "text/javascript",
      css: "text/css",
      wasm: "application/wasm",
      svg: "image/svg+xml",
    };
    await context.route("**/school/9b/**", (route) => {
      const path = new URL(route.request().url()).pathname.replace("/school/9b/", "") || "index.html";
      const contentType = Object.entries(types).find(([ending]) => path.endsWith(ending))?.[1];
      expect(files[path], path).toBeDefined();
      return route.fulfill({ body: Buffer.from(files[path] ?? []), contentType });
    });
    const visitor = await context.newPage();
    await visitor.goto(new URL("school/9b/", site).href);
    await expectAccessible(visitor);
    await visitor.getByRole("link").first().click();
    await visitor.getByRole("link", { name: "Watch" }).first().click();
    await expect(visitor.getByTestId("stage")).toHaveAttribute("data-moment", /./);
  });
});
