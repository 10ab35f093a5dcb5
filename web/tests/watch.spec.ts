import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { botarena, downloaded, expect, expectAccessible, expectFitsPhone, test } from "./fixtures";
import { button, slider, turnShown } from "./viewer";

/** Waits for a turn to be drawn, and returns the canvas's pixels. */
async function pictureAt(page: Page, turn: number): Promise<string> {
  await expect(slider(page)).toHaveValue(String(turn));
  await expect(page.getByTestId("stage")).toHaveAttribute("data-moment", String(turn));
  const canvas = page.frameLocator("iframe").locator("canvas");
  return canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());
}

async function drop(page: Page, name: string, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text ?? ""], name ?? ""));
      return transfer;
    },
    [name, text],
  );
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
}

const savedRecord = async (page: Page) =>
  (await downloaded(page, () => button(page, "Save record").click())).data.toString();

async function nativeRecord(path: string, command: string): Promise<string> {
  botarena(...command.split(" "), "--out", path);
  return readFile(path, "utf8");
}

const links = {
  rocket: "#/rocket?bottom=Terminator&top=Defender&seed=7&rules=classic",
  digiwar: "#/digiwar?a1=Knucklebur&a2=Emberwick&b1=Bastolith&b2=Zipwing&seed=7&rules=standard",
};

for (const [game, link] of Object.entries(links)) {
  test(`${game}: every control moves the match, and the canvas follows`, async ({ page }) => {
    await page.goto(`${link}&turn=40`);
    const atForty = await pictureAt(page, 40);
    await button(page, "Step forward").click();
    expect(await pictureAt(page, 41)).not.toBe(atForty);
    await button(page, "Step back").click();
    expect((await pictureAt(page, 40)) === atForty).toBe(true);

    for (let presses = 0; presses < 30; presses++) await page.keyboard.press("ArrowLeft");
    await expect(slider(page)).toHaveValue("10");
    await expect(page).toHaveURL(new RegExp(`${link.slice(1).replace("?", "\\?")}&turn=10$`));
    await page.keyboard.press("ArrowRight");
    await expect(slider(page)).toHaveValue("11");
    await page.getByRole("list", { name: "Match log" }).getByRole("button", { name: /^7 / }).click();
    await expect(slider(page)).toHaveValue("7");
    await page.keyboard.press("ArrowDown");
    await expect.poll(() => turnShown(page)).toBeGreaterThan(7);

    await page.keyboard.press("End");
    await expect(button(page, "Watch again")).toBeVisible();
    const last = await turnShown(page);
    expect(last).toBe(Number(await slider(page).getAttribute("max")));
    await page.keyboard.press("Home");
    await expect(slider(page)).toHaveValue("0");
    await page.keyboard.press("]");
    await expect(page.locator(".log [aria-current]")).toContainText(/destroys|knocks out|MP into HP/);
    await slider(page).fill("40");
    expect((await pictureAt(page, 40)) === atForty).toBe(true);

    await page.keyboard.press("Space");
    await expect.poll(() => turnShown(page)).toBeGreaterThan(40);
    await button(page, "Pause").click();
    await expect(page).toHaveURL(new RegExp(`turn=${await turnShown(page)}$`));
    await page.keyboard.press("-");
    await expect(page.getByLabel("Speed")).toHaveValue("0.5");
    await page.keyboard.press("r");
    await expect(button(page, "Pause")).toBeVisible();
    expect(await turnShown(page)).toBeLessThan(40);
    for (let presses = 0; presses < 7; presses++) await page.keyboard.press("+");
    await expect(page.getByLabel("Speed")).toHaveValue("16");
    await expect(button(page, "Watch again")).toBeVisible();
    await page.getByLabel("Speed").selectOption("0.25");
    await button(page, "Replay").click();
    await button(page, "Pause").click();
    expect(await turnShown(page)).toBeLessThan(last);

    await page.keyboard.press("?");
    await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Full screen");
    await page.keyboard.press("Escape");
    await button(page, "How it works").click();
    await expect(page.getByRole("dialog")).toContainText("Two rule sets");
    await button(page, "Close").click();
    await button(page, "Sound").click();
    await button(page, "Step forward").click();
    await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "true");
    await expectAccessible(page);
    await expectFitsPhone(page);
    await page.keyboard.press("f");
    await expect.poll(() => page.evaluate(() => document.fullscreenElement?.className)).toBe("viewer");
  });
}

test("the first screen is already playing, and leads on", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto("");
  await expect.poll(() => turnShown(page)).toBeGreaterThan(1);
  expect(fetched.flatMap((url) => url.match(/\w+(?=-[\w-]{8}\.wasm$)/) ?? []).sort()).toEqual(["stage", "starter"]);
  await button(page, "Pause").click();
  for (const way of [/^Watch Set up/, /^Write a bot/, /^Organise A class/]) {
    await expect(page.getByRole("main").getByRole("link", { name: way })).toBeVisible();
  }
  await expectAccessible(page);
  await expectFitsPhone(page);
});

test.describe("without the picture", () => {
  test.beforeEach(({ page }) => page.route(/stage-.*\.wasm/, (route) => route.abort()));

  test("the form sets up the duel that the command line plays, and Back and Reload work", async ({ page }, info) => {
    await page.goto("#/rocket?turn=3");
    await page.getByLabel("Top bot").selectOption("Wall-E");
    await expect(page).toHaveURL(/top=Wall-E/);
    await page.getByLabel("Bottom bot").selectOption("plan");
    await page.getByLabel(/^Shots/).fill("1:0000000000,-,0:7");
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL(/bottom=plan:1:0000000000,-,0:7&/);
    await page.getByLabel("Rules").selectOption("classic");
    await expect(page).toHaveURL(/rules=classic/);
    await page.getByLabel("Seed", { exact: true }).fill("9007199254740991");
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL(/seed=9007199254740991/);
    await page.getByLabel("Seed", { exact: true }).fill("sixty");
    await page.keyboard.press("Enter");
    await expect(page.getByLabel("Seed", { exact: true })).toHaveValue("9007199254740991");
    const native = await nativeRecord(
      info.outputPath("duel.json"),
      "rocket duel plan:1:0000000000,-,0:7 Wall-E --rules classic --seed 9007199254740991",
    );
    expect(await savedRecord(page)).toBe(native);

    await button(page, "New seed").click();
    await expect(page).not.toHaveURL(/seed=9007199254740991/);
    await page.keyboard.press("Space");
    await expect(button(page, "Play")).toBeVisible();
    await page.goBack();
    await expect(page.getByLabel("Seed", { exact: true })).toHaveValue("9007199254740991");
    await page.reload();
    expect(await savedRecord(page)).toBe(native);

    await page.getByRole("radio", { name: "Digiwar" }).click();
    await expect(page).toHaveTitle("Team A v Team B · Bot Arena");
    await page.keyboard.press("ArrowLeft");
    await expect(page).toHaveURL(/digiwar.*turn=/);
    await page.getByRole("radio", { name: "Rocket Bots" }).click();
    await expect(page).toHaveURL(/top=Wall-E&seed=9007199254740991/);
  });

  test("the form sets up the fight that the command line plays", async ({ page }, info) => {
    await page.goto("#/digiwar?seed=7&turn=0");
    await page.getByRole("button", { name: /^Team A's active digimon/ }).click();
    await page.getByRole("radio", { name: /^Dicehorn/ }).check();
    await expect(page.getByLabel("attack accuracy", { exact: true })).toHaveValue("150");
    await page.getByLabel("HP", { exact: true }).fill("-5");
    await expect(page.getByRole("dialog").getByRole("alert")).toHaveText("HP cannot be negative, and is -5.");
    await expect(button(page, "Use this digimon")).toBeDisabled();
    await page.getByLabel("HP", { exact: true }).fill("lots");
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText('not "lots"');
    await expect(page.locator("[aria-invalid=true]")).toHaveValue("lots");
    await page.getByLabel("HP", { exact: true }).fill("200");
    await expect(page.getByRole("dialog")).toContainText("The budget cuts attack accuracy from 150 to 50.");
    await expectAccessible(page);
    await page.getByRole("radio", { name: /^Zipwing/ }).check();
    await expect(page.getByLabel("HP", { exact: true })).toHaveValue("200");
    await expect(button(page, "Go back to its own stats")).toBeVisible();
    await page.getByRole("radio", { name: /^Dicehorn/ }).check();
    await button(page, "Use this digimon").click();
    await expect(page).toHaveURL(/a1=Dicehorn@200,/);
    await button(page, "Swap Team B's active digimon").click();
    await expect(page).toHaveURL(/b1=Zipwing/);
    await page.getByLabel("Rules").selectOption("literal");
    await expect(page).toHaveURL(/rules=literal/);
    await button(page, "More settings").click();
    await page.getByLabel("Who starts").selectOption("b");
    await page.getByLabel("Live stats").check();
    await page.getByLabel("Fight clock").fill("-20");
    await button(page, "Apply").click();
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("clock");
    await page.getByLabel("Fight clock").fill("20");
    await button(page, "Apply").click();
    await expect(page).toHaveURL(/clock=20/);
    await page.goto(`${page.url()}&turnTime=0.5&stepsPerSecond=2000000&onTime=hp&teamA=&teamB=`);
    await expect(page).not.toHaveURL(/onTime/);
    expect(await savedRecord(page)).toBe(
      await nativeRecord(
        info.outputPath("fight.json"),
        "digiwar fight Dicehorn@200,20,130,0,0,150,0 Knucklebur Zipwing Mirrowl --rules literal --seed 7 --first b --live-stats --clock 20",
      ),
    );
    await expect(page.getByRole("list", { name: "Match log" })).toContainText(/Roll \d+ of 50: 13 × /);
  });

  test("after a typed seed the keys and Copy link go to the new match, on plain HTTP too", async ({
    page,
    context,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.addInitScript(() => Object.defineProperty(window, "isSecureContext", { value: false }));
    await page.goto("#/rocket?bottom=Sniper&amp;top=Wall-E&turn=3");
    await expect(page.getByText(/^Filled in what the link left out: seed=\d+, rules=standard/)).toBeVisible();
    const seed = page.getByLabel("Seed", { exact: true });
    await seed.fill("41");
    await seed.press("Enter");
    await expect(page).toHaveURL(/seed=41/);
    await page.keyboard.press("Space");
    await expect(button(page, "Play")).toBeVisible();
    await expect(seed).toHaveValue("41");

    await seed.fill("42");
    await button(page, "Copy link").click();
    await expect(page.getByText("Link copied.")).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/top=Wall-E&seed=42&rules=standard$/);
  });

  test("a page that the browser has translated stays up to date", async ({ page }) => {
    await page.goto(`${links.rocket}&turn=40`);
    await expect(slider(page)).toHaveValue("40");
    const controls = page.locator(".viewer-controls");
    await expect(controls).toContainText("40");
    // What Chrome's translator does to each text node.
    await page.evaluate(() => {
      const texts = [...document.querySelectorAll("#app *")].flatMap((element) => [...element.childNodes]);
      for (const text of texts.filter((node) => node instanceof Text))
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    });
    await button(page, "Step forward").click();
    await expect(controls).toContainText("41");
    await expect(controls).not.toContainText("40");
  });

  test("a phone held sideways gives the picture its height, and the log keeps its place", async ({ page }) => {
    await page.goto(`${links.rocket}&turn=40`);
    await expect(slider(page)).toHaveValue("40");
    for (const viewport of [
      { width: 667, height: 375 },
      { width: 932, height: 430 },
    ]) {
      await page.setViewportSize(viewport);
      expect((await page.getByTestId("stage").boundingBox())?.height).toBeGreaterThan(0.8 * viewport.height);
      for (const name of ["Replay", "Play", "Full screen"])
        await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    }
    await page.setViewportSize({ width: 1024, height: 768 });
    await expect(page.locator(".log [aria-current]")).toBeInViewport({ ratio: 0.95 });
  });

  test("WASM and the native binary give identical records", async ({ page }, info) => {
    const bots = ["Wall-E", "Defender", "SideShooter", "HatTrickBot", "Wall-E"];
    const digimons = ["Dicehorn", "Ironmite", "Grimsickle", "Dewmoss", "Voltadpole", "Bastolith", "Tidecoil"];
    for (let seed = 0; seed < 4; seed++) {
      const [a1, a2, b1, b2] = digimons.slice(seed);
      const [duelRules, fightRules] = seed % 2 ? ["classic", "literal"] : ["standard", "standard"];
      for (const [link, command] of [
        [
          `rocket?bottom=${bots[seed]}&top=${bots[seed + 1]}&rules=${duelRules}`,
          `rocket duel ${bots[seed]} ${bots[seed + 1]} --rules ${duelRules}`,
        ],
        [
          `digiwar?a1=${a1}&a2=${a2}&b1=${b1}&b2=${b2}&rules=${fightRules}`,
          `digiwar fight ${a1} ${a2} ${b1} ${b2} --rules ${fightRules}`,
        ],
      ] as const) {
        await page.goto(`#/${link}&seed=${seed}&turn=0`);
        await expect(page.getByRole("heading", { level: 1 })).toHaveText(
          link.startsWith("r") ? "Rocket Bots" : "Digiwar",
        );
        expect(await savedRecord(page)).toBe(
          await nativeRecord(info.outputPath("m.json"), `${command} --seed ${seed}`),
        );
      }
    }
  });

  test("a record opens by the button and by dropping, and bad input leaves the match as it was", async ({
    page,
  }, info) => {
    const path = info.outputPath("my fight.json");
    const fight = await nativeRecord(path, "digiwar fight Zipwing Puffcap Glassfang Slumbear --seed 3");
    await page.goto(`${links.rocket}&turn=12`);
    await expect(slider(page)).toHaveValue("12");
    const stays = async (message: RegExp) => {
      await expect(page.getByRole("region", { name: "Messages" }).getByRole("alert")).toHaveText(message);
      await expect(page.getByRole("region", { name: "Terminator against Defender" })).toBeVisible();
      await expect(slider(page)).toHaveValue("12");
    };
    for (const [text, message] of [
      [fight.slice(0, 500), /cut short/],
      [fight.replace('"version":1', '"version":99'), /newer version/],
      ["<b>hello</b>", /^<i>x\.json: This is not a Bot Arena record/],
    ] as const) {
      await drop(page, "<i>x.json", text);
      await stays(message);
    }
    const input = page.locator("input[type=file]");
    await input.setInputFiles({ name: "big.json", mimeType: "application/json", buffer: Buffer.alloc((16 << 20) + 1) });
    await stays(/over 16 MB/);
    for (const [link, message] of [
      ["rocket?top=Snipr", /no bot called "Snipr": the nearest are Sniper/],
      ["rocket?seed=%zz", /seed must be a whole number/],
      ["rocket?top=Sniper&se", /no setting called “se”/],
      ["digiwar?a3=Zipwing", /no setting called “a3”/],
      ["digiwar?file=mine.json", /only names a record, “mine.json”/],
      ["rocket?turn=-1", /turn in this link/],
      ["rocket?rules=new", /standard or classic/],
      ["rocket?top=java:A.java:H4sIAAAA", /cut short or damaged/],
      ["digiwar?a1=Zipwing@1,2", /stats are 7 numbers/],
      ["digiwar?clock=soon", /Clock must be a number/],
    ] as const) {
      await page.goto(`#/${link}`);
      await stays(message);
    }

    await input.setInputFiles(path);
    await expect(page.getByText("Showing my fight.json")).toBeVisible();
    expect(await savedRecord(page)).toBe(fight);
    await expect(page.getByLabel("Seed", { exact: true })).toHaveCount(0);
    await page.goto("#/nowhere");
    await expect(page.getByRole("region", { name: "Messages" })).toContainText("no screen called “/nowhere”");
    await expect(page.getByText("Showing my fight.json")).toBeVisible();
    await page.reload();
    await expect(page.getByRole("heading", { name: "This link leads nowhere" })).toBeVisible();
    await drop(page, "dropped.json", `\ufeff${fight}`);
    await expect(page.getByText("Showing dropped.json")).toBeVisible();
    await slider(page).fill("9");
    await expect(page).toHaveURL(/file=dropped.json&turn=9$/);
    await page.reload();
    await expect(slider(page)).toHaveValue("9");
    expect(await savedRecord(page)).toBe(fight);
  });
});
