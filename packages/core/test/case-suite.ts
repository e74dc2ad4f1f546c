import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { diffsOf, initialState, snapshot, step, type Step } from "../src/index.js";
import { filesIn } from "./wire.js";

const WHOLE = new Set(["rawInput", "rawOutput", "meta"]);

/** `actual`, cut down to the keys that `expected` lists. The fields that are never merged stay whole. */
function project(actual: unknown, expected: unknown): unknown {
  if (Array.isArray(actual) && Array.isArray(expected))
    return actual.map((item, index) => project(item, expected[index]));
  if (!actual || !expected || typeof actual !== "object" || typeof expected !== "object") return actual;
  return Object.fromEntries(
    Object.entries(expected).map(([key, part]) => {
      const value: unknown = Reflect.get(actual, key);
      return [key, WHOLE.has(key) ? value : project(value, part)];
    }),
  );
}

/** One test for each case in a folder. A step is an event, or a check of what has been folded so far. */
export function testCases(folder: URL) {
  describe.each(filesIn(folder, ".json"))("%s", (file) => {
    for (const { name, options, steps } of JSON.parse(readFileSync(new URL(file, folder), "utf8"))) {
      test(`${name}`, () => {
        expect.hasAssertions();
        let last: Step = { state: initialState(options), transitions: [], diagnostics: [] };
        for (const each of steps) {
          if (each.from) last = step(last.state, each);
          const stored = snapshot(last.state);
          if (each.expect) expect(project(stored, each.expect)).toEqual(each.expect);
          if (each.never) expect(project(stored, each.never)).not.toEqual(each.never);
          if (each.diffs)
            expect(project(diffsOf(stored.sessions[0]!.toolCalls[0]!), each.diffs)).toEqual(each.diffs);
          for (const code of each.codes ?? [])
            expect(stored.diagnostics.map((found) => found.code)).toContain(code);
          for (const wanted of each.transitions ?? []) {
            expect(last.transitions.map((found) => project(found, wanted))).toContainEqual(wanted);
          }
        }
      });
    }
  });
}
