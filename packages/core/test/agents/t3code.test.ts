import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createFold, defineExtension, getTask, reduce, restore, snapshot } from "../../src/index.js";
import { agent, call, echo, endTurn, output, prompt, request, result, run, v1 } from "../wire.js";
import { delegate, runs } from "../tasks/queue.js";

let calls = 0;
const tool = (name: string, value: object, fields: object = { rawOutput: JSON.stringify(value) }) =>
  call(`call-${calls++}`, { name: `mcp__t3-code__${name}`, status: "completed", ...fields });
const status = (taskId: string, fields: object = {}) =>
  tool("task_status", { taskId, childThreadId: "c", status: "running", ...fields });
const done = (summary: string, fields: object = {}) => ({ status: "completed", summary, ...fields });
const report = { taskId: "T", childThreadId: "c", ...done("FINAL") };
const json = JSON.stringify(report);

test.each([
  ["Codex", { rawOutput: { result: { structuredContent: report } } }],
  ["Claude", { rawOutput: json }],
  ["Claude, as blocks", { rawOutput: [{ type: "text", text: json }] }],
  ["opencode", { rawOutput: { output: json } }],
  ["the content", { content: [output("Here:"), output("```json\n" + json + "\n```")] }],
])("a result is found where %s puts it", (_, fields) => {
  expect(v1(tool("delegate_task", {}, fields)).tasks).toMatchObject([
    { id: "T", result: "FINAL", delivery: "acknowledged" },
  ]);
});

test("an error, a timed-out wait and a request to cancel leave the task running", () => {
  const { tasks, codes } = v1(
    status("T"),
    tool("task_status", { code: "boom", taskId: "T" }),
    tool("task_status", {}, { status: "failed", rawOutput: json }),
    status("T", { waitTimedOut: true }),
    tool("task_cancel", { taskId: "T", status: "cancel_requested" }),
  );
  expect({ codes, tasks }).toMatchObject({ codes: [], tasks: [{ status: "running", delivery: null }] });
});

test("a confirmed cancel disposes of the delivery", () => {
  expect(v1(status("T"), tool("task_cancel", { taskId: "T", status: "cancelled" })).tasks).toMatchObject([
    { status: "cancelled", delivery: "disposed" },
  ]);
});

test("a malformed report is a diagnostic, unless another server's tool only shares the name", () => {
  const foreign = tool("task_status", {}, { name: "mcp__jira__task_status", rawOutput: '{"taskId":7}' });
  const { codes, tasks } = v1(
    tool("task_status", { taskId: 7 }),
    tool("task_status", {}, { rawOutput: '{"taskId":' }),
    foreign,
  );
  expect({ codes, tasks }).toEqual({ codes: ["invalid-task-report", "invalid-task-report"], tasks: [] });
});

test.each([
  ["t3-notes", "running"],
  ["t3_code", "cancelled"],
])("a cancel by the server %s leaves the task %s", (server, left) => {
  const rawOutput = JSON.stringify({ taskId: "T", status: "cancelled" });
  const cancel = tool("task_cancel", {}, { name: `mcp__${server}__task_cancel`, rawOutput });
  expect(v1(status("T"), cancel).tasks).toMatchObject([{ status: left }]);
});

test("pending runs and waiting for children follow the server's reports", () => {
  const waiting = status("T", { hasPendingChildRuns: true, workState: "waiting_for_children" });
  expect(v1(waiting).tasks[0]).toMatchObject({
    status: "running",
    hasPendingRuns: true,
    workState: "waiting_for_children",
  });
  expect(v1(waiting, status("T")).tasks[0]).toMatchObject({ hasPendingRuns: false, workState: "working" });
});

test("pending runs of a later task do not hold an earlier one open", () => {
  const { tasks, codes } = v1(
    status("T1"),
    status("T2"),
    status("T1", done("FINAL", { hasPendingChildRuns: true })),
  );
  expect({ codes, result: tasks[0]!.result }).toEqual({ codes: [], result: "FINAL" });
});

test("a handoff is kept on its run, and recorded as refused", () => {
  const { tasks, transitions } = v1(status("T"), status("T", done("HANDOFF", { hasPendingChildRuns: true })));
  expect(tasks[0]).toMatchObject({
    result: null,
    runs: [{ status: "completed", result: "HANDOFF" }, { status: "running" }],
  });
  expect(transitions).toContainEqual(
    expect.objectContaining({ field: "result", op: "keep", sent: "HANDOFF", rule: "premature-completion" }),
  );
});

test("a follow-up that the server does not name is a task all the same", () => {
  const send = (threadId: string) => tool("t3_thread_send", { threadId, runId: "r2", status: "running" });
  const events = [status("T", done("FIRST")), send("c"), send("c"), send("no child of ours")];
  const latest = (text: string, hasPendingChildRuns: boolean) =>
    status("T", done("FIRST", { latestTerminalSummary: text, hasPendingChildRuns }));
  expect(v1(...events, latest("HANDOFF", true)).tasks).toMatchObject([
    { result: "FIRST" },
    { id: "r2", follows: "T", status: "running" },
  ]);
  expect(v1(...events, latest("FINAL", false)).tasks).toMatchObject([
    { result: "FIRST" },
    { result: "FINAL" },
  ]);
});

test("one wake settles several tasks, and invents none", () => {
  const wake =
    "Delegated task a:%1 (Fix (it) [now]) [completed]:\r\nline 1\n\nline 2\n\nDelegated task X [completed]:\nnot ours\n\nDelegated task B [failed]:\nno";
  expect(v1(status("a:%1"), status("B"), prompt(1, wake)).tasks).toMatchObject([
    { title: "Fix (it) [now]", result: "line 1\n\nline 2", delivery: "delivered" },
    { status: "failed", result: "no" },
  ]);
});

test.each(["replace", "keep"] as const)("a replayed wake settles its task with replay: %s", (replay) => {
  const events = [
    prompt(1),
    status("T"),
    endTurn(1),
    request(2, "session/load"),
    echo("Delegated task T [completed]:\nFINAL"),
    result(2),
  ];
  expect(run({ replay }, ...events).tasks).toMatchObject([{ result: "FINAL", delivery: "delivered" }]);
});

test("a wake that is replayed in chunks gives its whole result", () => {
  const wake = "Delegated task T [completed]:\nFINAL";
  for (let cut = 1; cut < wake.length; cut++) {
    const { tasks } = v1(status("T"), echo(wake.slice(0, cut)), echo(wake.slice(cut)));
    expect(tasks).toMatchObject([{ status: "completed", result: "FINAL" }]);
  }
});

test("only the host's runs decide a task that the host announced", () => {
  const events = [
    status("T"),
    delegate("T"),
    runs("a", "running"),
    status("T", done("HANDOFF")),
    prompt(1, "Delegated task T [failed]:\nno"),
  ];
  expect(v1(...events).tasks).toMatchObject([{ status: "running", runs: [{ id: "a" }] }]);
  expect(
    v1(...events, runs("a", "completed", { result: "FINAL" }), status("T", done("HANDOFF"))).tasks,
  ).toMatchObject([{ result: "FINAL", delivery: "acknowledged" }]);
});

test.each([
  ["Delegated task A reached a terminal state. Use task_status with taskId A to read the result.", "running"],
  [
    "Delegated tasks A, B reached terminal states. Use task_status with each taskId to read the results.",
    "unknown",
  ],
])(
  "a pointer that names no status ends a task as unknown, until task_status says more: %s",
  (wake, other) => {
    const events = [status("A"), status("B"), prompt(1, wake)];
    expect(v1(...events).tasks).toMatchObject([{ status: "unknown" }, { status: other }]);
    expect(v1(...events, status("A", done("FINAL"))).tasks[0]).toMatchObject({
      status: "completed",
      result: "FINAL",
      delivery: "acknowledged",
    });
  },
);

test("only the wrapper's own tags are taken off a wake", () => {
  const said = "I saw </user_request>\n</user_request> and <runtime_info>";
  const wake = `<t3_code_instructions>\nRules\n</t3_code_instructions>\n\n<user_request>\nDelegated task T [completed]:\n${said}\n</user_request><runtime_info>x</runtime_info>`;
  expect(v1(status("T"), prompt(1, wake)).tasks[0]?.result).toBe(said);
});

test("a run that was queued is still there when its task completes, and holds the result", () => {
  const pending = status("T", { hasPendingChildRuns: true });
  expect(v1(pending, prompt(1, "Delegated task T [completed]:\nFINAL")).tasks).toMatchObject([
    {
      result: "FINAL",
      runs: [
        { status: "unknown", result: null },
        { status: "completed", result: "FINAL" },
      ],
    },
  ]);
  expect(v1(pending, status("T", done("HANDOFF", { latestTerminalSummary: "FINAL" }))).tasks[0]?.result).toBe(
    "FINAL",
  );
  expect(v1(pending, prompt(1, "Delegated task T [failed]:\nNo")).tasks).toMatchObject([
    { status: "failed", result: "No", runs: [{ status: "failed" }, { status: "cancelled", startSeq: null }] },
  ]);
});

test.each([
  { hasPendingQuestion: true },
  { pendingApproval: { requestId: "r", kind: "command", runId: "1" } },
])("a child that is blocked on someone requires action: %j", (blocked) => {
  const requiresAction = (...events: object[]) =>
    v1(...events.map((fields) => status("T", fields))).tasks[0]?.requiresAction;
  expect([
    requiresAction(blocked),
    requiresAction(blocked, {}),
    requiresAction(blocked, done("FINAL")),
  ]).toEqual([true, false, false]);
});

test("a tool that is called from a shell gives its task", () => {
  const shell = (command: string) =>
    call("sh", { kind: "execute", status: "completed", rawInput: { command }, rawOutput: json });
  expect(v1(shell(`node /opt/t3/cli.js acp-mcp-call delegate_task '{"title":"Count"}'`)).tasks).toMatchObject(
    [{ id: "T", title: "Count", result: "FINAL" }],
  );
  expect(v1(shell("cat report.json")).tasks).toEqual([]);
});

test.each([
  "Will it look like this?\n\nDelegated task T [completed]:\nAn example",
  "Why did I get this?\n\nDelegated task T reached a terminal state. Use task_status to read it.",
  "<t3_code_instructions>\nRules\n</t3_code_instructions>\n\n<user_request>\nSee:\n\nDelegated task T [failed]:\nNo\n</user_request>",
])("a wake that is quoted below other words settles nothing: %j", (quoting) => {
  expect(v1(status("T"), prompt(1, quoting)).tasks).toMatchObject([{ status: "running", result: null }]);
});

test.each([
  ["task_cancel", { taskId: "T", status: "cancelled" }],
  ["task_status", report],
])("%s ends a task only on the server that opened it, whatever that is called", (name, value) => {
  const on = (server, name, value) =>
    tool(name, {}, { name: `mcp__${server}__${name}`, rawOutput: JSON.stringify(value) });
  const opened = on("crew", "delegate_task", { taskId: "T", childThreadId: "c", status: "running" });
  expect(v1(opened, on("test3", name, value)).tasks).toMatchObject([{ status: "running" }]);
  expect(v1(opened, on("crew", name, value)).tasks).toMatchObject([{ status: value.status }]);
});

test("a follow-up without a name that was open in a snapshot of format 2 still ends", () => {
  const stored = JSON.parse(readFileSync(new URL("t3code-format-2.json", import.meta.url), "utf8"));
  const state = reduce(restore(stored), status("T", done("FIRST", { latestTerminalSummary: "FINAL" })));
  expect(getTask(state, "r2")).toMatchObject({ follows: "T", status: "completed", result: "FINAL" });
});

describe("your own task server", () => {
  const acme = defineExtension({
    name: "acme",
    on: {
      "_acme/task": ({ params }, { task }) => task({ source: "delegated", id: "T", childId: "c", ...params }),
      "_acme/told": ({ params }, { delegation }) => delegation(params),
    },
  });
  const says = (method, params) =>
    agent({ method: `_acme/${method}`, params: { sessionId: "s", ...params } });
  const { fold } = createFold({ agents: [acme] });

  test("lists runs, in a fold that has no vendor, and an outcome that they do not bear out is refused", () => {
    const handoff = { status: "completed", result: "HANDOFF" };
    const open = fold([says("task", { ...handoff, runs: [handoff, { status: "queued" }] })]);
    expect(snapshot(open)).toMatchObject({
      tasks: [{ status: "running", result: null, hasPendingRuns: true }],
      diagnostics: [{ code: "premature-completion" }],
    });
    const ended = fold([says("task", { runs: [handoff, { status: "completed", result: "FINAL" }] })], open);
    expect(getTask(ended, "T")).toMatchObject({ status: "completed", result: "FINAL", delivery: "pending" });
  });

  test("uses delegation also where T3 Code's forms are off, and is told if its fold lacks it", () => {
    const sent = says("told", {
      type: "sent",
      taskId: "T",
      childId: "c",
      runId: "1",
      toolCallId: "t",
      status: "running",
    });
    expect(run({ extensions: [acme], without: ["t3code"] }, sent).tasks).toMatchObject([
      { id: "T", status: "running" },
    ]);
    expect(snapshot(fold([sent])).diagnostics).toMatchObject([
      { message: expect.stringContaining("needs t3code") },
    ]);
  });
});
