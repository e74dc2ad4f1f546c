import fc from "fast-check";
import { expect, it } from "vitest";
import { initialState } from "../../src/index.js";
import { createHistory } from "../../src/recording/index.js";
import { violations } from "../testing/schema.js";
import { check, timeout } from "./check.js";
import { jumbled } from "./generators/jumbled.js";

it.each([1, 2] as const)("the generated v%i traffic is valid by the SDK's schema", { timeout }, (version) => {
  check(30, jumbled(version, true), ({ events }) => expect(violations(events, version)).toEqual([]));
});

it("the generated traffic reaches the rules that are hardest to reach", () => {
  const reached = new Set<string>();
  for (const version of [1, 2] as const) {
    for (const { options, events } of fc.sample(jumbled(version), { seed: 1, numRuns: 100 })) {
      const history = createHistory(events, initialState(options));
      for (const seq of events.keys()) for (const { rule } of history.transitionsAt(seq)) reached.add(rule);
    }
  }
  const rare = [
    "replay-restores",
    "session-removed",
    "background-exempt",
    "orphan-applied",
    "reused-id",
    "limit-exceeded",
    "task-waiting",
    "task-superseded",
    "trailing-text",
    "premature-completion",
  ];
  expect(rare.filter((rule) => !reached.has(rule))).toEqual([]);
});
