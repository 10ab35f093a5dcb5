import { bots, choose, moodle, zipOf } from "./classes";
import { downloaded, expect, expectAccessible, expectFitsPhone } from "./fixtures";
import { test } from "./host";
import { button, item, makeContest, row, step } from "./organise";

test("an organiser runs a league on a host, and moves it to a browser and back", async ({ page, host, request }) => {
  await page.goto("#/organise?key=not-the-organisers-key-at-all");
  await expect(page.getByRole("alert")).toContainText("not this host's organiser's link");
  await page.goto(host.organiserLink);
  await expect(page.getByRole("region", { name: "On this host" })).toContainText("Make a contest");
  expect(page.url()).not.toContain("key=");
  const code = await makeContest(page, "9B");
  const contest = `api/contests/${code}`;
  const handIn = (key: string, data: string) =>
    request.put(`${contest}/entry?name=MyBot.java`, { data, headers: { Authorization: `Bearer ${key}` } });
  const join = (name: string) => request.post(`${contest}/entrants`, { data: { name } });
  const keys: string[] = [];

  await test.step("the network is tested, and pupils join until joining is closed", async () => {
    await button(page, "Test this network").click();
    await expect(page.getByText("Waiting for a phone")).toBeVisible();
    await request.get("api/hello");
    await expect(page.getByText("It works")).toBeVisible();
    await page.keyboard.press("Escape");
    for (const name of ["Pupil A", "Pupil B", "Something rude"]) keys.push((await (await join(name)).json()).key);
    await expect(page.getByText("3 entrants so far")).toBeVisible();
    await page.getByLabel("Anyone with the code may join").click();
    await expect(page.getByText("You can still add one")).toBeVisible();
    expect((await join("Pupil Z")).status()).toBe(409);
    await expectAccessible(page);
  });
  const [keyA = "", keyB = ""] = keys;

  await test.step("a deadline refuses hand-ins until it is lifted", async () => {
    await page.getByLabel("Deadline").fill("2020-01-06T09:30");
    await page.getByLabel("Deadline").blur();
    await expect(page.getByText(/refused after .*2020.*9:30/)).toBeVisible();
    expect((await handIn(keyA, bots.pair)).status()).toBe(409);
    await button(page, "Lift it").click();
    await expect(page.getByText("There is no deadline")).toBeVisible();
    await handIn(keyA, bots.pair);
    await handIn(keyB, bots.broken);
  });

  await test.step("entrants are removed, brought in and given a new link", async () => {
    await step(page, "Entries");
    await expect(item(page, "Pupil B")).toContainText("MyBot.java:9:");
    await button(page, "Manage Something rude").click();
    await button(page, "Remove").click();
    await button(page, "Remove").click();
    await expect(item(page, "Something rude")).toBeHidden();
    await choose(page, "Choose the download", "late.zip", zipOf({ [moodle("Pupil C", 3)]: bots.steady }));
    await button(page, "Play the league").click();
    await expect(page.getByRole("heading", { name: "Pupil A leads" })).toBeVisible();
    await step(page, "Entries");
    await button(page, "Manage Pupil B").click();
    await button(page, "New link").click();
    await button(page, "Make a new link").click();
    keys[1] = (await page.getByLabel("Link", { exact: true }).inputValue()).split("key=")[1] ?? "";
    expect((await handIn(keyB, bots.circling)).status()).toBe(401);
    await button(page, "Done").click();
    await page.keyboard.press("Escape");
  });

  await test.step("the final is played behind a freeze, through a restart", async () => {
    await step(page, "Table");
    await button(page, "Freeze the table").click();
    await expect(page.getByRole("heading", { name: "The table is frozen" })).toBeVisible();
    expect((await handIn(keys[1] ?? "", bots.circling)).status()).toBe(200);
    await host.stop();
    await expect(page.getByRole("alert")).toContainText("The host is not answering");
    await host.start();
    await expect(page.getByRole("alert")).toBeHidden();
    await button(page, "Play the final").click();
    await button(page, "Close and play the final").click();
    await expect(button(page, "Reopen")).toBeVisible();
    await expect(page.getByText("every pairing has been played")).toBeVisible();
    await expect(row(page, "Pupil B")).toContainText("sits out");
    await button(page, "Unfreeze").click();
    await button(page, "Show everyone").click();
    await expect(page.getByRole("heading", { name: "Pupil B wins the league" })).toBeVisible();
  });

  await test.step("its file outlasts it", async () => {
    const { name, data } = await downloaded(page, () => button(page, "Export").click());
    await button(page, "Delete").click();
    await button(page, "Delete contest").click();
    await expect(page.getByRole("region", { name: "On this host" })).toContainText("Make a contest");
    await choose(page, "Open an exported contest", name, data);
    await expect(page.getByRole("heading", { name: "Pupil B wins the league" })).toBeVisible();
    await page.getByRole("link", { name: "All contests" }).click();
    await choose(page, "Import a contest", name, data);
    await expect(item(page, "Pupil C")).toContainText("Version 1");
    expect(await host.call("GET /api/contests")).toMatchObject([{ title: "9B", entrants: 3, closed: true }]);
    await step(page, "Invite");
    await expect(page.getByTestId("contest-code")).toBeVisible();
    await expectFitsPhone(page);
  });
});

test("a pupil who types the host's address without the code is asked for it", async ({ page, host, device }) => {
  await page.goto(host.organiserLink);
  const code = await makeContest(page, "9B");
  const pupil = await device();
  await pupil.goto(host.url);
  await expect(pupil.getByRole("link", { name: "Contest", exact: true })).toBeVisible();
  await pupil.getByRole("link", { name: "Join a contest" }).click();
  await pupil.getByLabel("The code on the projector").fill(code);
  await button(pupil, "Open").click();
  await expect(pupil.getByRole("heading", { name: "9B" })).toBeVisible();
});

test("an organiser enters a tournament's schools on a host", async ({ page, host }) => {
  await page.goto(host.organiserLink);
  const code = await makeContest(page, "The final", "Digiwar tournament");
  await expect(page.getByLabel("Anyone with the code may join")).not.toBeChecked();
  await step(page, "Entries");
  await button(page, "Add a school").click();
  await page.getByLabel("Name").fill("Nrth");
  await page.keyboard.press("Enter");
  await button(page, "Manage Nrth").click();
  await button(page, "Rename").click();
  await page.getByLabel("Name", { exact: true }).fill("North");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "North", exact: true })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("link", { name: "Console" })).toHaveAttribute("href", `#/matchday?contest=${code}`);
  await step(page, "Table");
  await expect(button(page, "Publish as a ZIP")).toBeDisabled();
  await host.call("DELETE /api/contests/{code}", { code });
  await expect(page.getByRole("alert")).toContainText(/deleted|no contest/);
});
