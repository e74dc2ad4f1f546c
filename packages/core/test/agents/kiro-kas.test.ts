import { describe, expect, test } from "vitest";
import {
  agent,
  echo,
  answer,
  ask,
  call,
  endTurn,
  output,
  patch,
  permission,
  prompt,
  request,
  result,
  run,
  say,
  text,
  update,
  v1,
} from "../wire.js";

const meta = (kiro) => ({ _meta: { kiro } });
const event = (kind, fields = {}, sessionId?) =>
  update("session_info_update", meta({ kind, ...fields }), sessionId);
const turnEnd = (sessionId?) => event("turn_end", { stopReason: "end_turn" }, sessionId);
const chunk = (value, kiro) => update("agent_message_chunk", { content: text(value), ...meta(kiro) });

describe("turns and usage", () => {
  test("a turn counts once, whether a prompt started it, the agent did, or the log lacks the prompt", () => {
    const marked = [event("turn_start"), say("a"), turnEnd()];
    for (const events of [marked, [prompt(1), ...marked, endTurn(1)], [...marked, endTurn(1)]])
      expect(v1(...events).session).toMatchObject({ activity: "idle", turns: [{ stopReason: "end_turn" }] });
  });

  test("a question in a turn that the agent started requires action", () => {
    expect(v1(event("turn_start"), permission(7)).session.activity).toBe("requires_action");
  });

  test("credits add up, and no replay counts a turn again", () => {
    const spent = (replay?) =>
      event("turn_completion", { promptTurnSummaries: [{ unit: "credit", usage: 0.5 }], replay });
    const live = (id) => [prompt(id, id), say("Done"), spent(), endTurn(id)];
    const replayed = ["a", "b"].flatMap((id) => [echo(id), say("Done"), spent(true)]);
    const load = (id) => [request(id, "session/load"), ...replayed, result(id)];
    const used = event("context_usage", { usagePercentage: 40 });
    for (const events of [
      [...live("a"), ...live("b"), ...load(1), ...load(2)],
      [...live("a"), ...load(1)],
      load(1),
    ])
      expect(v1(used, ...events, ...live("c")).session.usage).toMatchObject({
        percent: 40,
        cost: { amount: 1.5 },
      });
  });

  test("the user's steering is a message, and the system's and an error are notices", () => {
    const { said, session } = v1(
      event("steering_injected", { messageId: "steer-1", content: "left" }),
      event("steering_injected", { messageId: "notify-1", content: "Step done" }),
      event("display_error", { message: "Broken" }),
    );
    expect(said).toEqual(["user: left"]);
    expect(session.notices).toMatchObject([{ title: "Step done" }, { severity: "error", title: "Broken" }]);
  });

  test("messages are told apart by the ids in _meta", () => {
    const { said } = v1(
      chunk("a", { replayId: "1" }),
      chunk("b", { replayId: "1" }),
      chunk("c", { messageId: "2" }),
    );
    expect(said).toEqual(["agent: ab", "agent: c"]);
  });
});

describe("questions", () => {
  const options = [{ optionId: "o1", name: "Fix", kind: "allow_once" }];
  const asked = [
    prompt(1),
    call("t", meta({ toolId: "user_input" })),
    permission(7, { toolCall: { toolCallId: "t", title: "What?" }, options }),
  ];
  const resolved = (selectedOption) =>
    event("interaction_resolved", { toolCallId: "t", outcome: "selected", selectedOption });

  test("a permission request for user_input is a question", () => {
    const { elicitations, session } = v1(...asked, resolved("o1"));
    expect(session.permissions).toEqual([]);
    expect(elicitations).toMatchObject([
      {
        message: "What?",
        status: "accepted",
        requestedSchema: { properties: { optionId: { oneOf: [{ const: "o1", title: "Fix" }] } } },
      },
    ]);
  });

  test("interaction_resolved answers a request only if the client has not", () => {
    const open = [call("t"), permission(7)];
    const answered = answer(7, { outcome: { outcome: "selected", optionId: "yes" } });
    for (const events of [open, [...open, answered]])
      expect(v1(...events, resolved("yes"))).toMatchObject({
        codes: [],
        session: { permissions: [{ optionId: "yes" }] },
      });
  });

  test.each([
    ["answered", "accepted"],
    ["dismissed", "cancelled"],
  ])("_kiro/userInput that is %s is %s", (action, status) => {
    const sent = ask(7, "_kiro/userInput", {
      toolCallId: "t",
      question: "What?",
      options: [{ title: "Fix" }],
    });
    expect(v1(prompt(1), sent, answer(7, { action })).elicitations).toMatchObject([
      { message: "What?", status },
    ]);
  });
});

describe("calls", () => {
  const stage = (agentSubtaskId, rawOutput) => [
    patch("p", meta({ pipeline: { stages: [{ agentSubtaskId: "other" }, { agentSubtaskId }] } })),
    call("stage", meta({ kind: "agent-subtask", agentSubtaskId })),
    chunk("Hm", { agentSubtaskId }),
    patch(`reply-${agentSubtaskId}`, { title: "Reply", status: "completed", ...meta({ agentSubtaskId }) }),
    patch("stage", { status: "completed", rawOutput }),
  ];

  test("each run of a stage is a task inside its pipeline, with its own calls and words", () => {
    const { tasks, calls, session } = v1(prompt(1), call("p"), ...stage("k1", "red"), ...stage("k2", "blue"));
    expect(tasks.map(({ result }) => result)).toEqual(["red", "blue"]);
    expect(calls.map(({ parentId }) => parentId)).toEqual([null, "p", "stage", "p", "stage"]);
    expect(session.messages.map(({ parentId }) => parentId)).toEqual([null, "stage", "stage"]);
    expect(session.orphans).toEqual([]);
  });

  test("live output appends", () => {
    const piece = (value) =>
      agent({
        method: "_kiro/tools/content_chunk",
        params: { sessionId: "s", toolCallId: "t", content: output(value) },
      });
    expect(v1(call("t"), piece("a"), piece("b")).calls[0].content).toEqual([output("a"), output("b")]);
  });

  test("the task list is the plan, and the same output of another tool or agent is not", () => {
    const list = {
      title: "Task List",
      status: "completed",
      rawOutput: { tasks: [{ task_description: "Pack", completed: true }] },
    };
    expect(v1(call("t", { ...list, ...meta({}) })).session.plans).toMatchObject([
      { entries: [{ content: "Pack", status: "completed" }] },
    ]);
    expect(v1(call("t", list), call("u", { ...list, ...meta({}), title: "Read" })).session.plans).toEqual([]);
    expect(run({ without: ["kiro-kas"] }, call("t", { ...list, ...meta({}) })).session.plans).toEqual([]);
  });
});

describe("workflows", () => {
  const node = (method, nodeId, fields = {}) =>
    agent({
      method: `_kiro/workflow/${method}`,
      params: { workflowId: "w", nodeId, nodePath: nodeId && ["w", nodeId], parentSessionId: "s", ...fields },
    });
  const step = (id) => [
    node("node_start", id),
    node("node_start", id, { sessionId: id }),
    event("turn_start", {}, id),
    say(`I am ${id}`, undefined, id),
    turnEnd(id),
  ];

  test("a step is a child whose task ends with its node, and not with its turn", () => {
    const steps = [prompt(1), ...["a", "b", "c", "d"].flatMap(step)];
    expect(v1(...steps).tasks.map(({ status }) => status)).toEqual(Array(4).fill("running"));
    const { tasks, sessions } = v1(
      ...steps,
      node("node_complete", "a", { status: "completed", capturedOutput: "Out" }),
      node("node_complete", "b", { status: "completed", capturedOutput: "" }),
      node("node_complete", "c", { status: "failed" }),
      node("run_complete", undefined, { status: "failed" }),
    );
    expect(tasks.map(({ status, result }) => `${status}: ${result}`)).toEqual([
      "completed: Out",
      "completed: I am b",
      "failed: null",
      "unknown: null",
    ]);
    expect(sessions.map(({ parentId }) => parentId)).toEqual([null, "s", "s", "s", "s"]);
  });

  test("a subagent's call is still a task after a workflow", () => {
    expect(
      v1(...step("a"), call("t", meta({ kind: "agent-subtask", agentSubtaskId: "k" }))).tasks,
    ).toHaveLength(2);
  });
});
