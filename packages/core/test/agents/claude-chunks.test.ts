import { expect, test } from "vitest";
import { call, echo, request, text, update, v1 } from "../wire.js";

test("a subagent's words have its call as their speaker, unless it has a session of its own", () => {
  const words = update("agent_message_chunk", {
    content: text("x"),
    _meta: { claudeCode: { parentToolUseId: "a" } },
  });
  expect(v1(call("a"), words).session.messages).toMatchObject([{ parentId: "a" }]);
  expect(v1(words).session.messages).toMatchObject([{ parentId: null }]);
});

test("a replay's mark of a cancel is not shown as the user's words", () => {
  const mark = echo("[Request interrupted by user for tool use]", "m");
  expect(v1(request(1, "session/load"), echo("go", "u"), mark).said).toEqual(["user: go"]);
  expect(v1(mark).said).toHaveLength(1);
});
