import { expect, test } from "vitest";
import { getToolCall } from "../../src/index.js";
import {
  call,
  cancel,
  closed,
  endTurn,
  output,
  patch,
  prompt,
  request,
  result,
  run,
  state,
  update,
  v1,
  v2,
} from "../wire.js";

const watching = [{ type: "tool_call", toolCallId: "t" }];

test("a new call is created with its defaults, and its first report follows field by field", () => {
  const { transitions } = v1({ ...call("t", { status: "completed" }), at: 5 });
  expect(transitions.filter(({ entity }) => entity === "toolCall")).toMatchObject([
    { op: "create", after: { id: "t", title: null, status: "pending" } },
    { field: "startedAt", after: 5 },
    { field: "title", before: null, after: "t", rule: "replace" },
    { field: "reportedStatus", after: "completed" },
    { field: "status", after: "completed", rule: "status-reported" },
    { field: "endedAt", after: 5 },
  ]);
});

test("a value that says the same again has no transition", () => {
  expect(
    v1(call("t", { rawInput: { a: [1], b: 2 } }), patch("t", { title: "t", rawInput: { b: 2, a: [1] } }))
      .transitions,
  ).toEqual([]);
});

test("a malformed item is skipped and its list kept", () => {
  const { calls, diagnostics } = v1(
    call("t", { content: [output("a"), { type: "content" }, 7, output("b")] }),
  );
  expect(calls[0]!.content).toEqual([output("a"), output("b")]);
  expect(diagnostics).toMatchObject([
    { code: "invalid-field", message: expect.stringContaining("2 of 4 items, the first at index 1") },
  ]);
});

test("content that has grown long is read, replaced and kept whole", () => {
  const items = Array.from({ length: 100 }, (_, index) => output(`${index}`));
  const chunks = items.map((content) => update("tool_call_content_chunk", { toolCallId: "t", content }));
  expect(v2(...chunks).calls[0]!.content).toEqual(items);
  expect(v2(...chunks, patch("t", { content: null })).transitions).toMatchObject([
    { op: "clear", before: items, after: [] },
  ]);
});

test("keys stay unique when an id looks like the key of a reused one", () => {
  const done = { status: "completed" };
  const folded = v1(
    call("t", done),
    call("t", done),
    call("t#2", { title: "Odd" }),
    call("t", { title: "Third" }),
  );
  expect(new Set(folded.calls.map(({ key }) => key)).size).toBe(4);
  expect(["t", "t#2"].map((id) => getToolCall(folded.state, "s", id)?.title)).toEqual(["Third", "Odd"]);
});

test.each(["__proto__", "constructor", "", "a\nb"])("%j is a safe id and a safe key of _meta", (id) => {
  const meta = JSON.parse(`{${JSON.stringify(id)}: {"polluted": true}}`);
  const { sessions } = v1(call(id, { _meta: meta }, id), patch(id, { _meta: { other: 1 } }, id));
  expect(Object.entries(sessions[0]!.toolCalls[0]!.meta!)).toEqual([
    [id, { polluted: true }],
    ["other", 1],
  ]);
  expect("polluted" in {}).toBe(false);
});

test("an orphan's terminal output waits with it, and its title counts", () => {
  const _meta = { terminal_output: { terminal_id: "x", data: "out" } };
  const { session, codes } = v1(patch("t", { title: "Late", _meta }), call("t", { title: undefined }));
  expect(session).toMatchObject({
    orphans: [],
    toolCalls: [{ title: "Late", terminalIds: ["x"] }],
    terminals: [{ output: "out" }],
  });
  expect(codes).toEqual(["orphan-update"]);
});

test("a cancelled call does not become unresolved, nor an unresolved one cancelled", () => {
  const { calls } = v1(
    prompt(1),
    call("old"),
    endTurn(1),
    prompt(2),
    call("new"),
    cancel,
    endTurn(2),
    closed,
  );
  expect(calls.map(({ status }) => status)).toEqual(["unresolved", "cancelled"]);
});

test("paused and unknown statuses count as unfinished", () => {
  const { calls } = v2(
    state("running"),
    call("a", { status: "paused" }),
    call("b", { status: "_warming" }),
    state("unknown"),
  );
  expect(calls.map(({ status }) => status)).toEqual(["unresolved", "unresolved"]);
});

test("being listed as background lifts a mark, and leaving the list between turns sets one", () => {
  const events = [
    state("running"),
    call("t", { status: "in_progress" }),
    cancel,
    state("idle", { stopReason: "cancelled", background: watching }),
  ];
  expect(v2(...events).calls[0]).toMatchObject({ status: "in_progress", endedAt: null });
  expect(v2(...events, state("idle", { background: [] })).calls[0]!.status).toBe("unresolved");
});

test("asking to cancel one call changes no status", () => {
  expect(v2(call("t"), request(1, "tool_call/cancel", { toolCallId: "t" }), result(1)).calls[0]!.status).toBe(
    "pending",
  );
});

test("a parent and terminals stay when later reports leave them out", () => {
  const first = call("t", {
    content: [{ type: "terminal", terminalId: "x" }],
    _meta: { claudeCode: { parentToolUseId: "p" } },
  });
  expect(v1(first, patch("t", { content: [], _meta: { claudeCode: {} } })).calls[0]).toMatchObject({
    parentId: "p",
    terminalIds: ["x"],
  });
});

test.each([
  [{ name: "mcp__my_db__find__all" }, { name: null }],
  [{ title: "mcp__my_db__find__all" }, { title: null }],
  [{ _meta: { claudeCode: { toolName: "mcp__my_db__find__all" } } }, { _meta: { claudeCode: null } }],
  [
    { rawInput: { server: "my_db", tool: "find__all" }, _meta: { is_mcp_tool_call: true } },
    { rawInput: null },
  ],
  [{ _meta: { serverId: "my_db", toolName: "find__all" } }, { _meta: { serverId: null } }],
  [{ title: "my_db_find__all" }, { title: null }],
])("the MCP identity in %j outlives other reports, and goes with its source", (source, clearing) => {
  const events = [
    request(1, "session/new", { mcpServers: [{ name: "my" }, { name: "my_db" }] }),
    result(1, { sessionId: "s" }),
    patch("t", { title: "Call", ...source }),
    patch("t", { title: "Renamed", rawOutput: null }),
  ];
  expect(v2(...events).calls[0]!.mcp).toEqual({ server: "my_db", tool: "find__all" });
  expect(v2(...events, patch("t", clearing)).calls[0]!.mcp).toBeNull();
});

test("a title with an underscore is no MCP call unless its server was configured", () => {
  expect(run({}, call("t", { title: "read_file" })).calls[0]!.mcp).toBeNull();
});
