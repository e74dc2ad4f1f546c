import { describe, expect, test } from "vitest";
import { agent, call, client, endTurn, patch, prompt, request, result, run, say, text, v1 } from "../wire.js";

const send = (method, params) =>
  agent({ method: `_kiro.dev/${method}`, params: { sessionId: "s", ...params } });
const own = (sessionUpdate, fields = {}) => send("session/update", { update: { sessionUpdate, ...fields } });

describe("a session", () => {
  test("usage is the newest percentage, and the credits of all turns", () => {
    const metered = (...values) =>
      send("metadata", { meteringUsage: values.map((value) => ({ value, unit: "credit" })) });
    const { session } = v1(
      send("metadata", { contextUsagePercentage: 20 }),
      metered(0.25, 0.5),
      metered(1),
      send("metadata", {}),
    );
    expect(session.usage).toMatchObject({ percent: 20, cost: { amount: 1.75, currency: "credit" } });
  });

  test("a switch of agent is one of mode and model, and /model counts when it succeeds", () => {
    const switched = send("agent/switched", { agentName: "planner", model: "small" });
    const asked = [switched, request(1, "_kiro.dev/commands/execute", { command: { command: "model" } })];
    const answered = (success) =>
      v1(...asked, result(1, { success, data: { model: { id: "large" } } })).session;
    expect(answered(false)).toMatchObject({ modeId: "planner", modelId: "small" });
    expect(answered(true).modelId).toBe("large");
  });

  test("commands have ACP's form", () => {
    const commands = [{ name: "/model", description: "Choose", meta: { hint: "name" } }];
    expect(v1(send("commands/available", { commands })).session.commands).toMatchObject([
      { name: "model", description: "Choose", input: { hint: "name" } },
    ]);
  });

  test("retries, stalls, limits and servers that fail are notices", () => {
    const { session } = v1(
      own("retry_warning", { message: "Again" }),
      own("stream_stall_notice", { message: "Slow" }),
      send("error/rate_limit", { message: "Wait" }),
      send("mcp/server_init_failure", { serverName: "docs", error: "No file" }),
    );
    expect(session.notices.map(({ severity, title }) => `${severity}: ${title}`)).toEqual([
      "warning: Again",
      "warning: Slow",
      "error: Wait",
      "error: The MCP server docs did not start",
    ]);
  });

  test("steering is shown where it was consumed, and not if it was cleared", () => {
    const queued = [prompt(1), own("steering_queued", { message: "left" }), say("a")];
    expect(v1(...queued, own("steering_consumed", { content: "left" }), say("b")).said).toEqual([
      "user: go",
      "agent: a",
      "user: left",
      "agent: b",
    ]);
    expect(v1(...queued, own("steering_cleared")).said).toEqual(["user: go", "agent: a"]);
  });

  test("an early call is the call that follows it, with its name and MCP identity", () => {
    const early = own("tool_call_chunk", { toolCallId: "t", title: "find", kind: "other" });
    const full = call("t", {
      title: "Finding",
      _meta: { kiro: { toolName: "find", mcpServerName: "docs" } },
    });
    expect(v1(early).calls).toMatchObject([{ name: "find", status: "pending" }]);
    expect(v1(early, full, early).calls).toMatchObject([
      { title: "Finding", mcp: { server: "docs", tool: "find" } },
    ]);
  });
});

describe("subagents", () => {
  const list = (statuses) =>
    agent({
      method: "_kiro.dev/subagent/list_update",
      params: {
        subagents: Object.entries(statuses).map(([id, type]) => ({
          sessionId: id,
          sessionName: `stage ${id}`,
          status: { type },
        })),
      },
    });
  const crew = (sessionId, ...ids) =>
    call(
      "c",
      {
        rawInput: { stages: ids.map((id) => ({ name: `stage ${id}` })) },
        _meta: { kiro: { toolName: "subagent" } },
      },
      sessionId,
    );
  const summary = (id, toolName = "summary") =>
    call(
      "sum",
      { status: "completed", rawInput: { taskResult: "Nine." }, _meta: { kiro: { toolName } } },
      id,
    );
  const started = [
    prompt(1),
    crew("s", "a", "b"),
    list({ a: "working" }),
    list({ a: "working", b: "working" }),
  ];

  test("the result is the summary and not what trails it, and without one the outcome is unknown", () => {
    const { tasks, sessions, codes } = v1(
      ...started,
      summary("a"),
      list({ a: "working", b: "working" }),
      say(".", undefined, "a"),
      say("Half", undefined, "b"),
      list({ a: "terminated" }),
      list({}),
      list({ a: "terminated", b: "terminated" }),
    );
    expect(tasks).toMatchObject([
      { childId: "a", toolCallId: "c", title: "stage a", status: "completed", result: "Nine." },
      { childId: "b", status: "unknown", result: null },
    ]);
    expect(sessions.slice(1)).toMatchObject(
      [1, 2].map(() => ({ parentId: "s", activity: "idle", turns: [{}] })),
    );
    expect(codes).toEqual([]);
  });

  test("each of two busy sessions gets its own crew", () => {
    const other = client({
      id: 2,
      method: "session/prompt",
      params: { sessionId: "z", prompt: [text("go")] },
    });
    const { tasks } = v1(
      prompt(1),
      other,
      crew("s", "a"),
      crew("z", "b"),
      list({ a: "working", b: "working", c: "working" }),
    );
    expect(tasks.map(({ sessionId, childId }) => sessionId + childId)).toEqual(["sa", "zb"]);
  });

  test("one that the client spawned outlives the turn, and more work for it is a follow-up", () => {
    const spawned = [
      result(0, { sessionId: "z" }),
      prompt(1),
      endTurn(1),
      request(2, "_session/spawn", { name: "stage a", task: "Count" }),
    ];
    const working = [...spawned, list({ a: "working" }), prompt(3), endTurn(3)];
    expect(v1(...working).tasks).toMatchObject([{ sessionId: "s", status: "running" }]);
    const sent = request(4, "_message/send", { sessionId: "a", content: "More" });
    const again = v1(
      ...working,
      summary("a"),
      list({ a: "awaitingInstruction" }),
      sent,
      result(4, { ok: true }),
      list({ a: "working" }),
    );
    expect(again.tasks).toMatchObject([
      { status: "completed" },
      { status: "running", follows: again.tasks[0].id },
    ]);
    expect(again.sessions.at(-1).messages).toMatchObject([{ role: "user", content: [text("More")] }]);
  });

  test("another tool's taskResult settles nothing, and the extension can be switched off", () => {
    expect(v1(...started, summary("a", "write"), patch("c", { status: "completed" })).tasks[0].status).toBe(
      "running",
    );
    expect(run({ without: ["kiro-crews"] }, ...started).tasks).toEqual([]);
  });
});

test("each compaction is one of its own, also one that fails or outlasts its turn", () => {
  const status = (fields: object, summary?: string) =>
    agent({ method: "_kiro.dev/compaction/status", params: { sessionId: "s", status: fields, summary } });
  const started = status({ type: "started" });
  const events = [
    prompt(1),
    started,
    endTurn(1),
    status({ type: "completed" }, "Short"),
    started,
    status({ type: "failed", error: "Too long" }),
  ];
  expect(v1(...events).session.compactions).toMatchObject([
    { status: "completed", summary: [text("Short")] },
    { status: "failed", error: "Too long" },
  ]);
});
