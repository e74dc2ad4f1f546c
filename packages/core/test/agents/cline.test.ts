import { expect, test } from "vitest";
import { call, cancel, patch, permission, prompt, say, v1 } from "../wire.js";
import { testTruths } from "./recorded.js";

testTruths("cline");

const [good, bad] = [
  { query: "a", success: true },
  { query: "b", success: false, error: "No such file" },
];
const aborted = { ...bad, error: "Command failed: Command was aborted" };

test.each([
  [[bad], "failed"],
  [JSON.stringify(bad), "failed"],
  [JSON.stringify(aborted), "cancelled"],
  [[good, bad], "completed"],
  ["{ not JSON", "completed"],
])("a call that returns %j has %s", (rawOutput, status) => {
  expect(v1(call("t", { title: "run_commands: ls", status: "completed", rawOutput })).calls[0]!.status).toBe(
    status,
  );
});

test("another tool's success: false is its own business", () => {
  expect(v1(call("t", { title: "Read", status: "completed", rawOutput: bad })).calls[0]!.status).toBe(
    "completed",
  );
});

test("an MCP call is named by its title", () => {
  expect(v1(call("t", { title: 'docs__find: {"q":"x"}' })).calls[0]!.mcp).toEqual({
    server: "docs",
    tool: "find",
  });
});

const spawn = (id) => call(id, { title: "spawn_agent: Count" });
const parentsAfter = (...events) => {
  const { session, calls } = v1(prompt(1), ...events, say("Hi"), call("t"));
  return [session.messages.at(-1)!.parentId, calls.find(({ id }) => id === "t")!.parentId];
};

test("what comes while one subagent runs is that subagent's", () => {
  expect(parentsAfter(spawn("a"))).toEqual(["a", "a"]);
  expect(parentsAfter(spawn("a"), cancel)).toEqual([null, null]);
  expect(parentsAfter(permission(0), spawn("a"))).toEqual(["a", null]);
});

test("with two subagents at once, nothing is given to either", () => {
  expect(parentsAfter(spawn("a"), spawn("b"))).toEqual([null, null]);
  expect(parentsAfter(spawn("a"), spawn("b"), patch("a", { status: "completed" }))).toEqual(["b", "b"]);
});
