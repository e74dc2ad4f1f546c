import { expect, test } from "vitest";
import { call, echo, endTurn, patch, prompt, request, result, text, update, v1 } from "../wire.js";

const wrap = (state: string, body: string, tag = "task_result") =>
  `<task id="kid" state="${state}">\n<${tag}>\n${body}\n</${tag}>\n</task>`;
const task = (id: string, output: string, input: object = {}) => [
  call(id, { status: "in_progress", rawInput: { subagent_type: "general", ...input } }),
  patch(id, { status: "completed", rawOutput: { output } }),
];
const launch = task("a", wrap("running", "Notes for the model."));
const told = (body: string) =>
  update("user_message_chunk", { content: { ...text(body), annotations: { audience: ["assistant"] } } });

test("a task's result is what its tags hold, and an error is a failure", () => {
  expect(v1(...task("a", wrap("completed", "A\n</task_result>\nB"))).tasks).toMatchObject([
    { childId: "kid", status: "completed", result: "A\n</task_result>\nB" },
  ]);
  expect(v1(...task("a", wrap("error", "No model", "task_error"))).tasks).toMatchObject([
    { status: "failed", result: "No model" },
  ]);
});

test("a background task ends when the model is told so, and not when the user writes the same", () => {
  const before = [prompt(1), ...launch, endTurn(1)];
  expect(v1(...before, told(wrap("completed", "Done"))).tasks).toMatchObject([
    { status: "completed", result: "Done" },
  ]);
  expect(v1(...before, echo(wrap("completed", "Done"))).tasks).toMatchObject([
    { status: "unknown", result: null },
  ]);
});

test("continuing a child is a follow-up, unless it is still at work", () => {
  const again = { task_id: "kid" };
  expect(
    v1(...task("a", wrap("completed", "One")), ...task("b", wrap("completed", "Two"), again)).tasks,
  ).toMatchObject([{ result: "One" }, { follows: "s/a", result: "Two" }]);
  expect(v1(...launch, ...task("b", wrap("running", "Updated"), again)).tasks).toMatchObject([
    { status: "running", result: null },
  ]);
});

test("todos are the plan once they are written", () => {
  const todos = [{ content: "Pack", status: "pending", priority: "high" }];
  const plansAfter = (title: string, status: string) =>
    v1(call("t", { title, rawInput: { todos } }), patch("t", { status, title: "1 todos" })).session.plans;
  expect(plansAfter("todowrite", "completed")).toMatchObject([{ entries: todos }]);
  expect([plansAfter("todowrite", "failed"), plansAfter("jira_import", "completed")]).toEqual([[], []]);
});

test("a command that was aborted is cancelled also in a replay, which has no cancel", () => {
  const output = "started\n\n<shell_metadata>\nUser aborted the command\n</shell_metadata>";
  const statusWith = (exit: number | null) =>
    v1(call("t", { status: "completed", rawOutput: { output, metadata: { exit } } })).calls[0]?.status;
  expect([statusWith(null), statusWith(0)]).toEqual(["cancelled", "completed"]);
});

test.each([
  [[call("t", { title: "read", kind: "read" }), patch("t", { title: "github_client.py" })]],
  [[call("t", { title: "github_tools", kind: "read" })]],
  [
    [
      call("t", { title: "task" }),
      patch("t", { title: "github_review" }),
      patch("t", { status: "completed" }),
    ],
  ],
])("a path or a summary that starts with a server's name is no MCP call", (events) => {
  const opened = [
    request(1, "session/new", { mcpServers: [{ name: "github" }] }),
    result(1, { sessionId: "s" }),
  ];
  expect(v1(...opened, ...events).calls[0]!.mcp).toBeNull();
});
