import { expect, test } from "vitest";
import { update, v2 } from "../wire.js";

test.each([
  [[{ size: 200 }], { used: 0, size: 200, percent: null }],
  [[{ size: 200 }, { used: 50 }], { used: 50, size: 200, percent: 25 }],
  [[{ used: 50 }, { size: 200 }], { used: 50, size: 200, percent: 25 }],
  [[{ used: 0, size: 200 }, { size: 100 }], { size: 100, percent: 0 }],
  [[{ used: 50, size: 200 }, { used: null }], { size: 200, percent: null }],
  [[{ used: 0, size: 200 }, { used: null }, { size: 100 }], { size: 100, percent: null }],
  [[{ used: 50, size: 200 }, { size: null }], { used: 50, percent: null }],
  [[{ _meta: { a: 1 } }, { _meta: { b: 2 } }], { percent: null, meta: { a: 1, b: 2 } }],
])("in v2 the usage updates %j give %j", (patches, usage) => {
  expect(v2(...patches.map((patch) => update("usage_update", patch))).session.usage).toMatchObject(usage);
});

test("an update that only clears reports no usage", () => {
  expect(v2(update("usage_update", { used: null, cost: null })).session.usage).toBeNull();
});
