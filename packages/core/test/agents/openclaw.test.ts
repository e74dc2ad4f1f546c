import { expect, test } from "vitest";
import { diffsOf, listPickers } from "../../src/index.js";
import { call, v1 } from "../wire.js";
import { named, recorded, testTruths } from "./recorded.js";

testTruths("openclaw", {
  "subagent-background": { tasks: [{ title: "Count lines", status: "unknown", result: null }] },
});

test("an MCP call is named from its start", () => {
  expect(recorded("openclaw", "mcp", 10).calls[0]!.mcp).toEqual({ server: "wordbook", tool: "lookup" });
});

test("an edit has its patch as a diff", () => {
  expect(diffsOf(recorded("openclaw", "mixed").calls.at(-1)!)).toMatchObject([
    { path: "/workspace/config.txt", hunks: [{ oldText: "colour = red\n", newText: "colour = blue\n" }] },
  ]);
});

test("a command is pending while it asks, and runs once it is allowed", () => {
  expect([11, 12].map((events) => recorded("openclaw", "cancel-bash", events).calls[0]!.status)).toEqual([
    "pending",
    "in_progress",
  ]);
});

test("modes that repeat a config option are no second picker", () => {
  const { state, session } = recorded("openclaw", "mixed");
  expect(listPickers(state, session.id).filter(({ value }) => value === "adaptive")).toMatchObject([
    { id: "thought_level" },
  ]);
});

test("a subagent that may not start has failed", () => {
  const refused = call("a", {
    title: "sessions_spawn: task: Count",
    status: "completed",
    rawInput: { task: "Count" },
    rawOutput: { details: { status: "forbidden", error: "Too deep" } },
  });
  expect(v1(refused).tasks).toMatchObject([{ title: "Count", status: "failed", result: "Too deep" }]);
  expect(v1(named("other"), refused).tasks).toEqual([]);
});
