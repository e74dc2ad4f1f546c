import { expect, test } from "vitest";
import { endTurn, patch, prompt, request, result, say, v1 } from "../wire.js";

const done = [patch("t", { title: "Note" }), patch("t", { status: "completed" })];

test.each([
  ["turn", [prompt(1)], endTurn(1)],
  ["replay", [request(1, "session/load"), say("Hi")], result(1)],
])("a completed call with a title waits for its announcement until its %s ends", (_, start, end) => {
  expect(v1(...start, ...done).calls).toEqual([]);
  const { calls, session } = v1(...start, ...done, end);
  expect(calls).toMatchObject([{ id: "t", title: "Note", status: "completed" }]);
  expect(session.orphans).toEqual([]);
});

test("one without a title, or without an end, goes on waiting", () => {
  const waiting = [patch("a", { status: "completed" }), patch("b", { title: "Note" })];
  expect(v1(prompt(1), ...waiting, endTurn(1)).session.orphans).toHaveLength(2);
});
