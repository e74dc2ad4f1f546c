import { expect, test } from "vitest";
import { getOutput, listConversation, listMessages, textOf } from "../../src/index.js";
import { call, endTurn, output, patch, prompt, request, result, text, update, v1 } from "../wire.js";

const own = (fields: object) => ({
  _meta: Object.fromEntries(Object.entries(fields).map(([key, value]) => [`codebuddy.ai/${key}`, value])),
});
const chunk = (value: string, meta: object = {}, kind = "agent_message_chunk") =>
  update(kind, { content: text(value), messageId: "turn", ...own({ requestId: "r", ...meta }) });
const info = (meta: object) => update("session_info_update", own(meta));
const phase = (name: string) => info({ agentPhase: { phase: name } });
const bash = (fields: object = {}) => call("b", { ...own({ toolName: "Bash" }), ...fields });
const launch = (input: object = {}) =>
  call("a", {
    title: "general-purpose",
    rawInput: { description: "Count", subagent_type: "general-purpose", ...input },
    ...own({ toolName: "Agent" }),
  });
const returns = (id: string, value: string, status = "completed") =>
  patch(id, { status, content: [output(value)], rawOutput: text(value) });

test("one messageId for a whole turn is a message for each step", () => {
  expect(v1(prompt(1), chunk("One"), chunk("."), bash(), chunk("Two.")).said).toEqual([
    "user: go",
    "agent: One.",
    "agent: Two.",
  ]);
});

test("a subagent's text shows once, inside its call, and its result has no trailer", () => {
  const inside = { parentToolCallId: "a" };
  const { said, session, calls, tasks } = v1(
    prompt(1),
    launch(),
    chunk("ha", inside),
    chunk("ha", inside),
    call("r", own(inside)),
    chunk("haha", { ...inside, requestId: "child" }),
    returns("a", "3 lines\n\n[Agent ID: agent-1]"),
  );
  expect(said).toEqual(["user: go", "agent: haha"]);
  expect([session.messages[1]!.parentId, calls[1]!.parentId]).toEqual(["a", "a"]);
  expect(tasks).toMatchObject([{ title: "Count", status: "completed", result: "3 lines" }]);
});

const spawned = [
  launch({ run_in_background: true }),
  returns("a", "Spawned successfully.\nagent_id: one@team\nname: one\nteam_name: team"),
];
const members = (status: string, more = {}) =>
  info({ teamUpdate: { members: [{ name: "one", status, ...more }] } });

test("a background subagent ends with its team's report, and its last words are the result", () => {
  const member = (value: string, kind = "agent_message_chunk") =>
    update(kind, { content: text(value), ...own({ memberEvent: "one" }) });
  const events = [
    prompt(1),
    ...spawned,
    members("running"),
    member("Brief", "user_message_chunk"),
    member("Three"),
  ];
  expect(v1(...events).tasks).toMatchObject([{ title: "Count", status: "running" }]);
  const { said, tasks } = v1(
    ...events,
    chunk("Three", { memberEvent: "one" }),
    endTurn(1),
    members("completed"),
  );
  expect(said).toEqual(["user: go", "agent: Three"]);
  expect(tasks).toMatchObject([{ title: "Count", status: "completed", result: "Three" }]);
  expect(v1(...events, members("failed", { lastFailure: { error: "No model" } })).tasks).toMatchObject([
    { status: "failed", result: "No model" },
  ]);
});

test.each([
  ["completed successfully", "completed"],
  ["failed", "failed"],
  ["was stopped", "cancelled"],
])("in a replay, the note that a member %s ends its task and is no prompt", (words, status) => {
  const note = `<teammate-message teammate_id="system" summary="x">\n[Framework Auto-Notification]\nTeammate "one" ${words}.\n</teammate-message>`;
  const { said, tasks } = v1(
    request(1, "session/load"),
    ...spawned,
    chunk(note, {}, "user_message_chunk"),
    result(1),
  );
  expect(said).toEqual([]);
  expect(tasks).toMatchObject([{ status, result: null }]);
});

test("the plan stays when its last item empties the list", () => {
  const todos = (id: string, list: object[], status: string) =>
    call(id, {
      status: "completed",
      ...own({ toolName: "TaskUpdate", rawResponse: { task: { status }, todos: list } }),
    });
  const entries = (...events) =>
    v1(prompt(1), todos("a", [{ content: "Read", status: "pending" }], "pending"), ...events).session
      .plans[0]!.entries;
  expect(entries()).toMatchObject([{ content: "Read", status: "pending" }]);
  expect(entries(todos("b", [], "completed"))).toMatchObject([{ content: "Read", status: "completed" }]);
  expect(entries(todos("b", [], "deleted"))).toEqual([]);
});

test("a call runs once it is allowed, or as it starts without asking", () => {
  const written = [prompt(1), bash({ status: "in_progress" }), phase("model_done")];
  const statusAfter = (...events) => v1(...written, ...events).calls[0]!.status;
  const pending = bash({ status: "pending" });
  const resolved = (decision: string) => info({ permissionResolved: true, toolCallId: "b", decision });
  expect(statusAfter(pending, resolved("deny"))).toBe("pending");
  expect(statusAfter(pending, resolved("allow"))).toBe("in_progress");
  expect(statusAfter(phase("tool_executing"), pending)).toBe("in_progress");
});

test("an interrupted command is cancelled, and an MCP call is named", () => {
  expect(v1(bash(), returns("b", "Interrupted by user", "failed")).calls[0]!.status).toBe("cancelled");
  expect(v1(call("m", own({ toolName: "mcp__docs__find" }))).calls[0]!.mcp).toEqual({
    server: "docs",
    tool: "find",
  });
});

test("a prompt that steers a turn gets what follows the next request to the model", () => {
  const { state } = v1(
    prompt(1),
    chunk("One"),
    prompt(2, "more"),
    endTurn(2),
    chunk("."),
    phase("model_requesting"),
    chunk("Two."),
    endTurn(1),
  );
  const texts = listConversation(state, "s").map(({ rows }) =>
    rows.map(({ key }) => textOf(listMessages(state, "s").find((message) => message.key === key)!.content)),
  );
  expect(texts.map((exchange) => exchange.at(-1))).toEqual(["One.", "Two."]);
});

test.each([
  ["Stdout: one\n\nStderr: (empty)\nExit Code: 0", { text: "one\n", exitCode: 0 }],
  ["Stdout: (empty)\nStderr: oops\n\nExit Code: 3", { text: "oops\n", exitCode: 3 }],
  ["Stdout: one\n\nStderr: two\n\nExit Code: (none)", { text: "one\ntwo\n", exitCode: null }],
])("a command that reports %j has put out %j", (report, shown) => {
  const done = bash({
    status: "completed",
    content: [output("Run it")],
    rawOutput: text(`Command: ls\n${report}\nSignal: (none)`),
  });
  expect(getOutput(v1(done).state, "s", "b")).toMatchObject(shown);
});

test("an MCP tool's blocks are read from their JSON text, also for a delegated task", () => {
  const answer = JSON.stringify({ taskId: "k", childThreadId: "c", status: "running" });
  const { state, tasks } = v1(
    call("m", own({ toolName: "mcp__t3-code__delegate_task" })),
    returns("m", JSON.stringify([text(answer)])),
  );
  expect(getOutput(state, "s", "m")!.text).toBe(answer);
  expect(tasks).toMatchObject([{ id: "k", status: "running" }]);
});

test("a replayed prompt that only starts with a reminder stays", () => {
  const asked = "<system-reminder>Monday</system-reminder>\nFix it";
  expect(v1(request(1, "session/load"), chunk(asked, {}, "user_message_chunk")).said).toEqual([
    `user: ${asked}`,
  ]);
});
