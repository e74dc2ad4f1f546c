import { expect, test } from "vitest";
import { call, output, patch, text, update, v1 } from "../wire.js";
import { testTruths } from "./recorded.js";

testTruths("goose", { "subagent-background": { tasks: [{ status: "unknown", result: null }] } });

const tool = (toolName, extensionName, fields = {}) =>
  call("t", { _meta: { goose: { toolCall: { toolName, extensionName } } }, ...fields });

test("an extension's tool is an MCP call, unless the extension is goose's own", () => {
  expect(v1(tool("docs__find", "docs")).calls[0]!.mcp).toEqual({ server: "docs", tool: "find" });
  expect(v1(tool("todo__todo_write", "todo")).calls[0]!.mcp).toBeNull();
  expect(v1(tool("shell", "developer")).calls).toMatchObject([{ name: "shell", mcp: null }]);
});

test("the checkboxes that it has written are the plan, also where a replay drops the tool's name", () => {
  const writes = tool("todo__todo_write", "todo", {
    rawInput: { content: "# Trip\n- [x] Pack\n  * [ ] Go\nLater" },
  });
  const ends = (status) => v1(writes, patch("t", { status, _meta: { goose: { created: 1 } } })).session.plans;
  expect(ends("completed")).toMatchObject([
    {
      entries: [
        { content: "Pack", status: "completed" },
        { content: "Go", status: "pending" },
      ],
    },
  ]);
  expect(ends("failed")).toEqual([]);
});

test("a call that reports a subagent's activity is a task", () => {
  const _meta = {
    toolNotification: { params: { data: { type: "subagent_tool_request", subagent_id: "kid" } } },
  };
  expect(v1(tool("subagent", "x"), patch("t", { _meta })).tasks).toMatchObject([
    { childId: "kid", status: "running" },
  ]);
});

test("replayed neighbours with different ids are different messages", () => {
  const says = (messageId) =>
    update("user_message_chunk", { content: text(messageId), _meta: { goose: { messageId } } });
  expect(v1(says("a"), says("b")).said).toEqual(["user: a", "user: b"]);
});

test.each([
  ["✓ Completed", "completed"],
  ["✗ Failed", "failed"],
])("a background subagent that is loaded as %s ends with its output", (word, status) => {
  const returns = (printed) => ({ status: "completed", content: [output(printed)] });
  const loaded = `# Background Task Result: 7_2\n\n**Task:** Count\n**Status:** ${word}\n\n## Output\n\nNine`;
  const after = (name) =>
    v1(
      tool("delegate", "summon", returns('Task 7_2 started in background: "Count"')),
      tool(name, "summon", returns(loaded)),
    ).tasks;
  expect(after("load")).toMatchObject([{ status, result: "Nine" }]);
  expect(after("shell")).toMatchObject([{ status: "running", result: null }]);
});
