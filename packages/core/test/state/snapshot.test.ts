import { expect, test } from "vitest";
import { restore, snapshot, SnapshotError } from "../../src/index.js";
import { finished } from "../tasks/queue.js";
import { call, v1 } from "../wire.js";

const stored = () => JSON.parse(JSON.stringify(snapshot(v1(call("a"), call("b"), ...finished("T")).state)));

function refusal(value: unknown) {
  try {
    restore(value);
  } catch (error) {
    if (error instanceof SnapshotError) return `${error.code}: ${error.message}`;
  }
  return "no SnapshotError";
}

test("an unknown format is refused by name", () => {
  expect(refusal({ ...stored(), format: 99 })).toMatch(/^unknown-format: .* is 99, /);
});

test("JSON text is refused with the way out", () => {
  expect(refusal(JSON.stringify(stored()))).toContain("Parse the JSON text first");
});

test.each<[string, (value: ReturnType<typeof stored>) => unknown]>([
  ["internal is missing", (value) => delete value.internal],
  ["sessions.0.toolCalls.1.title cannot be 7", (value) => (value.sessions[0].toolCalls[1].title = 7)],
  ["sessions.0.toolCalls.1.rawInput is missing", (value) => delete value.sessions[0].toolCalls[1].rawInput],
  ['tasks.0.status cannot be "done"', (value) => (value.tasks[0].status = "done")],
  ['toolCalls has "a" twice', (value) => (value.sessions[0].toolCalls[1].key = "a")],
  ['missing toolCall "b"', (value) => value.sessions[0].toolCalls.pop()],
  ["parentId is no session", (value) => (value.sessions[0].parentId = "gone")],
  ["differ in length", (value) => value.tasks.pop()],
])("a damaged snapshot is refused: %s", (cause, damage) => {
  const value = stored();
  damage(value);
  expect(refusal(value)).toMatch(/^damaged: /);
  expect(refusal(value)).toContain(cause);
});

test("restoring neither changes nor freezes what it is given", () => {
  const value = stored();
  restore(value);
  expect(value).toEqual(stored());
  expect([value.sessions, value.sessions[0].toolCalls].some(Object.isFrozen)).toBe(false);
});
