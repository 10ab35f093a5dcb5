import { expect, test } from "@playwright/test";
import { countdown, playerCount } from "../src/pool/pacing";

test("the engines that play at once fit the device's memory as well as its cores", () => {
  expect([0.5, 2, undefined, 8].map((gigabytes) => playerCount(8, gigabytes))).toEqual([1, 1, 4, 7]);
  expect([1, 4, 64].map((cores) => playerCount(cores, 32))).toEqual([1, 4, 8]);
});

test("the time left follows the pace so far, once there is one", () => {
  let millis = 0;
  const timeLeft = countdown(() => millis);
  millis = 1000;
  expect(timeLeft({ played: 1, needed: 100 })).toBeUndefined();
  millis = 10_000;
  expect([0, 1, 50, 500, 1800].map((played) => timeLeft({ played, needed: 1800 }))).toEqual([
    undefined,
    "about 5 hours left",
    "about 6 minutes left",
    "about 30 seconds left",
    undefined,
  ]);
});
