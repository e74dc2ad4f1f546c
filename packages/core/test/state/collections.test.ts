import fc from "fast-check";
import { expect, test } from "vitest";
import { appendText } from "../../src/state/collections/growing.js";
import * as table from "../../src/state/collections/table.js";
import * as trie from "../../src/state/collections/trie.js";
import * as vector from "../../src/state/collections/vector.js";

test.each([0, 32, 33, 1056, 1057, 33_000])(
  "a vector of %i items reads and writes like an array, and keeps its past",
  (size) => {
    const items = Array.from({ length: size }, (_, index) => index);
    const before = vector.from(items);
    const after = items.reduce(
      (list, index) => (index % 7 === 0 ? vector.set(list, index, ~index) : list),
      before,
    );
    expect(items.map((index) => vector.get(before, index))).toEqual(items);
    expect(vector.toArray(after)).toEqual(items.map((index) => (index % 7 === 0 ? ~index : index)));
  },
);

test("a table behaves like a Map, also after a trip through JSON", () => {
  const key = fc.oneof(fc.nat(150).map(String), fc.constantFrom("__proto__", ""));
  const edits = fc.array(fc.tuple(key, fc.option(fc.nat(), { freq: 3 })), { maxLength: 400, size: "max" });
  const property = fc.property(edits, (list) => {
    const model = new Map<string, number>();
    let actual: table.Table<number> = table.EMPTY;
    for (const [name, value] of list) {
      actual = value === null ? table.remove(actual, name) : table.set(actual, name, value);
      if (value === null) model.delete(name);
      else model.set(name, value);
    }
    actual = JSON.parse(JSON.stringify(actual));
    expect(table.values(actual)).toEqual([...model.values()]);
    expect(list.map(([name]) => table.get(actual, name))).toEqual(list.map(([name]) => model.get(name)));
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test("every version of a table stays what it was, in whatever order they are read and built on", () => {
  const step = fc.record({
    back: fc.oneof({ arbitrary: fc.constant(0), weight: 12 }, { arbitrary: fc.nat(60), weight: 1 }),
    name: fc.nat(120).map(String),
    value: fc.option(fc.nat(), { freq: 6 }),
    read: fc.nat(),
  });
  const property = fc.property(fc.array(step, { minLength: 200, maxLength: 300 }), (steps) => {
    const versions = [{ actual: table.EMPTY, model: new Map() }];
    for (const { back, name, value, read } of steps) {
      const base = versions[Math.max(0, versions.length - 1 - back)];
      const model = new Map(base.model);
      if (value === null) model.delete(name);
      else model.set(name, value);
      const actual = value === null ? table.remove(base.actual, name) : table.set(base.actual, name, value);
      versions.push({ actual, model });
      const other = versions[read % versions.length];
      expect(steps.map((one) => table.get(other.actual, one.name)).join()).toBe(
        steps.map((one) => other.model.get(one.name)).join(),
      );
    }
    for (const { actual, model } of versions)
      expect(table.values(actual).join()).toBe([...model.values()].join());
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test("tables that fork from one base each find their own keys, at any depth", () => {
  const names = Array.from({ length: 2500 }, (_, index) => `key ${index}`);
  const grow = (from, keys) => keys.reduce((list, key) => table.set(list, key, key), from);
  const base = grow(table.EMPTY, names.slice(0, 100));
  const orders = [names.slice(100), names.slice(100).toReversed(), names.slice(200, 1300)];
  const forks = orders.map((keys) => grow(base, keys));
  for (const [index, fork] of [...forks, base].entries()) {
    const held = new Set([...names.slice(0, 100), ...(orders[index] ?? [])]);
    expect(names.map((key) => table.get(fork, key))).toEqual(
      names.map((key) => (held.has(key) ? key : undefined)),
    );
  }
});

test("a trie holds any keys, and is empty once they have gone", () => {
  const keys = ["__proto__", "", ...Array.from({ length: 500 }, (_, index) => `key ${index}`)];
  const full = trie.from(keys.map((key, index) => [key, index]));
  expect(keys.map((key) => trie.get(full, key))).toEqual([...keys.keys()]);
  expect(keys.reduce(trie.remove<number>, full)).toBeNull();
});

test("appending text is concatenation", () => {
  const pieces = Array.from({ length: 3000 }, (_, index) => `${index}é`.repeat(index % 40));
  expect(pieces.reduce(appendText, "")).toBe(pieces.join(""));
});
