import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { pickFromText, pickToText } from "../src/roster/picks";
import { addressOf, routeOf } from "../src/shell/address";
import { readLink } from "../src/shell/link";

const seeded = { seed: 1, numRuns: 300 };
const source = "public class A extends Bot { /* año */ }";

test("a link of the first format still opens", () => {
  expect(
    pickFromText(
      "java:A.java:H4sIAAAAAAACAysoTcrJTFZIzkksLlZwVEitKEnNSylWcMovUahW0NdSSDy8MV9BS1-hFgA3biCXKQAAAA@1,2,3,4,5,6,7",
    ),
  ).toEqual({ name: "A.java", source, stats: "1,2,3,4,5,6,7" });
});

test("any source and file name survive the address", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), fc.string({ unit: "grapheme" }), (name, text) => {
      const pick = { name: `${name}.java`, source: `//${text}` };
      const query = addressOf("/rocket", { top: pickToText(pick) }).slice("#/rocket?".length);
      expect(pickFromText(new URLSearchParams(query).get("top") ?? "")).toEqual(pick);
    }),
    seeded,
  );
});

test("a link cut or changed anywhere is refused, and never misread", () => {
  const text = pickToText({ name: "A.java", source });
  for (let length = "java:".length; length < text.length; length++) {
    expect(() => pickFromText(text.slice(0, length))).toThrow("cut short or damaged");
  }
  fc.assert(
    fc.property(fc.integer({ min: 12, max: text.length - 1 }), fc.stringMatching(/^[\w-]{1,3}$/), (at, noise) => {
      let outcome: string | undefined;
      try {
        outcome = pickFromText(text.slice(0, at) + noise + text.slice(at + noise.length)).source;
      } catch (error) {
        outcome = String(error);
      }
      expect([
        source,
        "Error: The source in this link is cut short or damaged. Ask for the whole link again.",
      ]).toContain(outcome);
    }),
    seeded,
  );
});

test("a source unpacks up to 256 KB and no further", () => {
  const link = (bytes: number) => pickToText({ name: "A.java", source: " ".repeat(bytes) });
  expect(pickFromText(link(256 * 1024)).source).toHaveLength(256 * 1024);
  expect(() => pickFromText(link(256 * 1024 + 1))).toThrow("more than 256 KB");
  expect(() => pickFromText(link(30_000_000))).toThrow("more than 256 KB");
});

test("any label survives the address, and one that says nothing new is left out", () => {
  fc.assert(
    fc.property(
      fc.string({ minLength: 1 }),
      fc.constantFrom({ name: "A.java", source }, { name: "Simple" }),
      (text, player) => {
        const pick = { ...player, label: `${text} (2)`, stats: "1,2" };
        expect(pickFromText(routeOf(addressOf("/rocket", { top: pickToText(pick) })).params.top ?? "")).toEqual(pick);
      },
    ),
    seeded,
  );
  expect(pickToText({ name: "Simple", label: "Simple" })).toBe("Simple");
});

test("a link's reader mends escaped ampersands, refuses what it does not know, and says what it filled in", () => {
  const form = { title: "A league", usual: { rules: "standard", seed: "1", duels: "" }, optional: ["everyDuel"] };
  const read = (address: string) => readLink(routeOf(address).params, form);
  expect(read("#/league?rules=classic&amp;Seed=7&amp;amp;everyduel=on")).toEqual({
    params: { rules: "classic", seed: "7", duels: "", everyDuel: "on" },
  });
  expect(() => read("#/league?ruls=classic")).toThrow("A league has no setting called “ruls”.");
  expect(read("#/league?seed=7&").filledIn).toBe("Filled in what the link left out: rules=standard.");
  expect(read("#/league")).toEqual({ params: form.usual });
});
