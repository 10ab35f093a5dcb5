import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { pickFromText, pickToText } from "../src/roster/picks";
import { addressOf } from "../src/shell/address";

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
