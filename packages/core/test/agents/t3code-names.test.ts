import { describe, expect, test } from "vitest";
import { call, prompt, request, result, v1 } from "../wire.js";
import { named } from "./recorded.js";

const opened = (name: string) => [
  request("new", "session/new", { mcpServers: [{ name }] }),
  result("new", { sessionId: "s" }),
];
const mcpOf = (title: string, ...before) => v1(...before, call("t", { title })).calls[0]!.mcp;

test.each([
  "t3-code___task_status",
  "t3-code-task_status",
  'mcp__t3-code__task_status: {"taskId":"a"}',
  't3-code__task_status: {"taskId":"a',
  "task_status_t3-code",
  "t3-code/task_status",
  "@t3-code/task_status",
  "Running: @t3-code/task_status",
  "Run mcp_t3-code_task_status?",
  "task_status",
  'task_status: {"taskId":"a"}',
])("%s is T3 Code's tool, under any agent", (title) => {
  for (const handshake of [[], [named("other")]])
    expect(mcpOf(title, ...handshake, ...opened("t3-code"))).toEqual({
      server: "t3-code",
      tool: "task_status",
    });
});

test.each([
  "delegate_task: 1 tasks: Lint",
  "src/delegate_task",
  "t3-code/delegate_task.md",
  "my_delegate_task",
  "grep delegate_task",
])("%s is not", (title) => expect(mcpOf(title, named("other"), ...opened("t3-code"))).toBeNull());

test("a bare name needs T3 Code's server, and a joined one any of the session's", () => {
  expect(mcpOf("delegate_task", ...opened("jobs"))).toBeNull();
  expect(mcpOf("jobs/delegate_task", ...opened("jobs"))).toEqual({ server: "jobs", tool: "delegate_task" });
});

describe("reading a child's thread", () => {
  const tool = (name: string, answer: object) =>
    call(name, { name: `mcp__t3-code__${name}`, status: "completed", rawOutput: JSON.stringify(answer) });
  const delegated = tool("delegate_task", { taskId: "k", childThreadId: "c", status: "running" });
  const waited = (status = "completed") =>
    tool("t3_thread_wait", { threadId: "c", resultRun: { runId: "r", status } });
  const read = (reply: object = {}, more: object = {}) =>
    tool("t3_thread_read", {
      thread: { threadId: "c" },
      items: [{ type: "assistant_message", runId: "r", text: "42", ...reply }],
      ...more,
    });

  test.each(["completed", "failed"])("ends a task whose final run has %s", (status) => {
    expect(v1(prompt(1), delegated, waited(status), read()).tasks).toMatchObject([
      { status, result: "42", delivery: "acknowledged" },
    ]);
  });

  test.each([
    ["no wait has named the final run", [read()]],
    ["the reply is another run's", [waited(), read({ runId: "q" })]],
    ["the reply is cut", [waited(), read({ textTruncated: true })]],
    ["more pages follow", [waited(), read({}, { hasMore: true })]],
  ])("ends nothing if %s", (_, events) => {
    expect(v1(prompt(1), delegated, ...events).tasks).toMatchObject([{ status: "running", result: null }]);
  });
});
