import { expect, it } from "vitest";
import { shrink } from "../../src/testing/index.js";

const upTo = (length: number) => Array.from({ length }, (_, index) => index);

it("keeps only the events that the failure needs, in their order", () => {
  const needed = [3, 500, 501, 9_999];
  let tries = 0;
  const kept = shrink(upTo(10_000), (events) => (tries++, needed.every((event) => events.includes(event))));
  expect(kept).toEqual(needed);
  expect(tries).toBeLessThan(150);
});

it("drops an event that only a later drop sets free", () => {
  expect(
    shrink(upTo(3), (events) => events.includes(1) && (events.includes(2) || !events.includes(0))),
  ).toEqual([1]);
});

it("gives nothing if the failure needs nothing", () => {
  expect(shrink(upTo(5), () => true)).toEqual([]);
});

it("is not misled by a test that empties its list", () => {
  expect(shrink(upTo(9), (events) => events.splice(0).includes(4))).toEqual([4]);
});

it("refuses a stream that does not fail, and a test that answers later", () => {
  expect(() => shrink(upTo(3), () => false)).toThrow("stillFails is false for the whole stream");
  // @ts-expect-error
  expect(() => shrink(upTo(3), async () => true)).toThrow("must return true or false at once");
});
