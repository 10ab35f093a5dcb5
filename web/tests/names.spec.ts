import { expect, test } from "@playwright/test";
import { isolated, withIsolated } from "../src/ui/Name";

test("a name that is written from right to left is isolated, and cannot end its isolation", () => {
  expect(isolated("Académie 2")).toBe("Académie 2");
  expect(isolated("\u202eNorth\u2069")).toBe("North");
  expect(withIsolated("شمال (2) 3–1 شمال", ["شمال", "شمال (2)"])).toBe("\u2068شمال (2)\u2069 3–1 \u2068شمال\u2069");
});
