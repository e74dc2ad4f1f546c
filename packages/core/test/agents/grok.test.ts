import { describe, expect, test } from "vitest";
import {
  agent,
  answer,
  ask,
  call,
  endTurn,
  output,
  patch,
  prompt,
  request,
  result,
  run,
  say,
  text,
  update,
  v1,
} from "../wire.js";

const own = (sessionUpdate, fields = {}, method = "_x.ai/session_notification") =>
  agent({ method, params: { sessionId: "s", update: { sessionUpdate, ...fields } } });
const tool = (name, kind?) => ({ _meta: { "x.ai/tool": { name, kind } } });
const inTurn = (promptId, value, totalTokens?) =>
  agent({
    method: "session/update",
    params: {
      sessionId: "s",
      update: { sessionUpdate: "agent_message_chunk", content: text(value) },
      _meta: { promptId, eventId: "e", totalTokens },
    },
  });
const completed = (id, method?) =>
  own(
    "turn_completed",
    { prompt_id: id, stop_reason: "end_turn", usage: { totalTokens: 9, costUsdTicks: 5e9 } },
    method,
  );

describe("questions", () => {
  const params = {
    sessionId: "s",
    toolCallId: "q",
    questions: [{ question: "Port?", multiSelect: true, options: [{ label: "80", description: "Plain" }] }],
  };

  test.each([
    ["_x.ai/ask_user_question", params],
    ["x.ai/ask_user_question", { method: "x.ai/ask_user_question", params }],
  ])("%s is a form, keyed as its answer is", (method, sent) => {
    const asked = agent({ id: 7, method, params: sent });
    const properties = {
      "Port?": { type: "array", items: { anyOf: [{ const: "80", description: "Plain" }] } },
    };
    expect(v1(asked).elicitations).toMatchObject([
      { sessionId: "s", status: "pending", requestedSchema: { properties } },
    ]);
    expect(v1(asked, answer(7, { outcome: "skip_interview" })).elicitations[0].status).toBe("declined");
  });

  test("a plan waits for its approval", () => {
    const asked = [prompt(1), ask(7, "_x.ai/exit_plan_mode", { toolCallId: "p", planContent: "# Plan" })];
    expect(v1(...asked).session).toMatchObject({
      activity: "requires_action",
      plans: [{ content: "# Plan" }],
    });
    expect(v1(...asked, answer(7, { outcome: "approved" })).elicitations[0].status).toBe("accepted");
  });
});

describe("tasks", () => {
  const launch = call("c", {
    rawInput: { description: "Count", subagent_type: "general" },
    ...tool("spawn_subagent", "task"),
  });
  const receipt = patch("c", {
    status: "completed",
    content: [output("Started.\nsubagent_id: kid\ndescription: Count")],
  });
  const spawned = own("subagent_spawned", {
    subagent_id: "kid",
    child_session_id: "kid",
    description: "Count",
  });
  const finished = (fields) =>
    own("subagent_finished", { subagent_id: "kid", child_session_id: "kid", ...fields });

  test.each([
    [receipt, spawned],
    [spawned, receipt],
  ])("a receipt and a spawn are one task, in either order, and it outlives the turn", (...both) => {
    const launched = [prompt(1), launch, ...both, endTurn(1)];
    expect(v1(...launched).tasks).toMatchObject([
      { toolCallId: "c", childId: "kid", status: "running", result: null },
    ]);
    const { tasks, sessions } = v1(
      ...launched,
      say("Hm", undefined, "kid"),
      finished({ status: "failed", error: "Broke" }),
    );
    expect(tasks).toMatchObject([{ status: "failed", result: "Broke" }]);
    expect(sessions[1]).toMatchObject({ parentId: "s", activity: "idle", stopReason: "error" });
  });

  test("the turn that a subagent's end starts shows that it ended, but not how", () => {
    const woken = [spawned, completed("subagent-completed-kid")];
    expect(v1(...woken).tasks).toMatchObject([{ status: "unknown" }]);
    expect(v1(...woken, finished({ status: "completed", output: "9" })).tasks).toMatchObject([
      { status: "completed", result: "9" },
    ]);
  });

  test("progress is the child's usage", () => {
    const progress = own("subagent_progress", {
      child_session_id: "kid",
      tokens_used: 5,
      context_window_tokens: 10,
    });
    expect(v1(spawned, progress).sessions[1].usage).toMatchObject({ percent: 50 });
  });

  test("in the older form, the result's last line names the child, and no other tool's can", () => {
    const ended = patch("c", {
      status: "completed",
      rawOutput: { type: "Text", text: "Nine.\n\nAgent ID: kid (to resume)" },
    });
    const fold = (rawInput) => v1(call("c", { rawInput }), say("Hm", undefined, "kid"), ended);
    expect(fold({ subagent_type: "general" })).toMatchObject({
      tasks: [{ childId: "kid", status: "completed", result: "Nine." }],
      sessions: [{}, { parentId: "s" }],
    });
    expect(fold({ command: "cat" })).toMatchObject({ tasks: [], sessions: [{}, { parentId: null }] });
    expect(v1(call("c", tool("read_file", "read")), receipt).tasks).toEqual([]);
  });

  test.each([
    [{ exit_code: 0 }, "completed"],
    [{ exit_code: 2 }, "failed"],
    [{ exit_code: null, signal: "SIGKILL" }, "failed"],
    [{}, "unknown"],
  ])("a background command that ends with %j is %s", (end, status) => {
    const started = own(
      "task_backgrounded",
      { task_id: "j", tool_call_id: "t", command: "make" },
      "_x.ai/task_backgrounded",
    );
    const ended = own("task_completed", { task_snapshot: { task_id: "j", ...end } }, "_x.ai/task_completed");
    expect(v1(started, ended).tasks).toMatchObject([
      { source: "background", title: "make", toolCallId: "t", status },
    ]);
  });

  test("the extension can be switched off", () => {
    expect(run({ without: ["grok"] }, spawned).tasks).toEqual([]);
  });
});

describe("turns", () => {
  test("a prompt's turn has its usage, and one that Grok starts has its whole message", () => {
    const first = [prompt(1), inTurn("p1", "a", 120), completed("p1"), endTurn(1), inTurn("p1", "")];
    const second = [...first, inTurn("p2", "b"), inTurn("p2", "c")];
    expect(v1(...first).session.activity).toBe("idle");
    expect(v1(...second).session.activity).toBe("running");
    const { session, said } = v1(...second, completed("p2"), prompt(2), endTurn(2));
    expect(said).toEqual(["user: go", "agent: a", "agent: bc", "user: go"]);
    expect(session.turns.map(({ usage }) => usage?.totalTokens)).toEqual([9, 9, undefined]);
    expect(session.usage).toMatchObject({ used: 120, cost: { amount: 1, currency: "USD" } });
  });

  test("a replay costs nothing, keeps prompts apart, and hides what the user did not write", () => {
    const user = (value, _meta) => update("user_message_chunk", { content: text(value), _meta });
    const { session, said } = v1(
      prompt(0, "one"),
      completed("p1"),
      endTurn(0),
      request(1, "session/load"),
      user("one", { promptIndex: 0 }),
      completed("p1", "_x.ai/session/update"),
      user("two", { promptIndex: 1 }),
      user("note", { promptIndex: 2, hideFromScrollback: true }),
      result(1),
    );
    expect([said, session.usage.cost.amount]).toEqual([["user: one", "user: two"], 0.5]);
  });

  test("a reload leaves one task, and no turn running that its replay did not end", () => {
    const kid = { subagent_id: "kid", child_session_id: "kid" };
    const history = [
      inTurn("p1", "a"),
      own("subagent_spawned", kid),
      own("subagent_finished", { ...kid, status: "completed", output: "9" }),
    ];
    const { tasks, sessions } = v1(
      prompt(1),
      ...history,
      endTurn(1),
      prompt(2),
      inTurn("p2", "b"),
      endTurn(2),
      request(3, "session/load"),
      ...history,
      result(3),
    );
    expect(tasks).toMatchObject([{ status: "completed", result: "9" }]);
    expect(sessions).toMatchObject([{ activity: "idle" }, { parentId: "s", activity: "idle" }]);
  });

  test("an interjection, a change of model, an early call and an MCP call are standard", () => {
    const { session, said } = v1(
      agent({ method: "_x.ai/session/interjection", params: { sessionId: "s", text: "left" } }),
      own("model_changed", { model_id: "large" }),
      own("tool_call_delta_chunk", { tool_call_id: "t", name: "use_tool" }),
      own("tool_call_delta_chunk", { arguments_delta: "{" }),
      patch("t", { rawInput: { tool_name: "docs__find" }, ...tool("use_tool") }),
    );
    expect(said).toEqual(["user: left"]);
    expect(session).toMatchObject({
      modelId: "large",
      orphans: [],
      toolCalls: [{ mcp: { server: "docs", tool: "find" } }],
    });
  });
});
