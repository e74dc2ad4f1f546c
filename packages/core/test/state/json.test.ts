import fc from "fast-check";
import { expect, test } from "vitest";
import { copyAsJson } from "../../src/model/json.js";

const overTheWire = (value) => JSON.parse(JSON.stringify(value));
const nested = (depth) => (depth === 0 ? { gone: undefined } : [nested(depth - 1)]);

test("a copy is what JSON would leave of any value", () => {
  const anything = fc.anything({
    key: fc.constantFrom("a", "b", "1", "__proto__", "toJSON", "constructor"),
    withBoxedValues: true,
    withDate: true,
    withMap: true,
    withNullPrototype: true,
    withSparseArray: true,
  });
  const samples = [
    ...fc.sample(anything, { seed: 1, numRuns: 1000 }),
    [-0, NaN, () => {}, Symbol("s"), { toJSON: () => "mine" }, Object.assign([], { toJSON: () => 1 })],
    nested(200),
  ];
  for (const value of samples) {
    const copy = copyAsJson({ value });
    expect(JSON.stringify(copy)).toBe(JSON.stringify({ value }));
    expect(copy).toEqual(overTheWire({ value }));
  }
});

test("a copy shares no list or object with its original", () => {
  const original = { list: [{ text: "First" }] };
  const copy = copyAsJson(original);
  original.list[0].text = "Second";
  original.list.push({ text: "Third" });
  expect(copy).toEqual({ list: [{ text: "First" }] });
});

test("what JSON cannot write throws its error", () => {
  const cycle = { parts: [] };
  cycle.parts.push(cycle, cycle);
  expect(() => copyAsJson(cycle)).toThrow(/circular/);
  expect(() => copyAsJson({ id: 1n })).toThrow(/BigInt/);
});
