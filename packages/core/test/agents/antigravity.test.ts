import { expect, test } from "vitest";
import { call, endTurn, patch, permission, prompt, v1 } from "../wire.js";
import { named } from "./recorded.js";

test("a launch that asks under one id and runs under another is one task, without a result", () => {
  const { tasks } = v1(
    prompt(1),
    call("a", { title: "Run invoke_subagent?" }),
    call("b", { title: "Running start_subagent", status: "in_progress" }),
    patch("b", { status: "completed", rawOutput: "Started two agents." }),
    patch("a", { status: "failed" }),
    endTurn(1),
  );
  expect(tasks).toMatchObject([{ toolCallId: "b", status: "unknown", result: null }]);
});

test("its question is one after an MCP call too, and is no other agent's", () => {
  const mcp = call("m", { _meta: { is_mcp_tool_call: true, mcp: { server: "wiki", tool: "find" } } });
  const asked = permission(0, { toolCall: { toolCallId: "interaction_1", title: "Tabs?" } });
  expect(v1(mcp, asked).elicitations).toMatchObject([{ message: "Tabs?" }]);
  expect(v1(named("other"), asked).elicitations).toEqual([]);
});
