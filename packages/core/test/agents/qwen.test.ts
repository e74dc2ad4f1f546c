import { expect, test } from "vitest";
import { createPermissionHandler, createStore, listPendingRequests } from "../../src/index.js";
import { agent, answer, ask, call, output, patch, permission, prompt, text, update, v1 } from "../wire.js";
import { recorded, testTruths } from "./recorded.js";

testTruths("qwen", { "subagent-background": { tasks: [{ status: "completed", result: null }] } });

test("the usage on empty chunks adds up to each turn's, and fills the context", () => {
  const { session } = recorded("qwen", "mixed");
  expect(session.turns.map(({ usage }) => usage!["totalTokens"])).toEqual([5 * 1240, 1240]);
  expect(session.usage).toMatchObject({ used: 1240, size: 200_000 });
});

test("an MCP tool's name loses its prefix", () => {
  const _meta = { toolName: "mcp__docs__find__all", provenance: "mcp", serverId: "docs" };
  expect(v1(call("t", { _meta })).calls[0]!.mcp).toEqual({ server: "docs", tool: "find__all" });
});

test("a subagent that goes to the background by itself ends with the notice of its task id", () => {
  const launch = [
    call("a", { _meta: { toolName: "agent", provenance: "builtin" } }),
    patch("a", {
      status: "completed",
      content: [output("On its way.\ntask_id: Explore-1")],
      rawOutput: { type: "task_execution", status: "background" },
    }),
  ];
  const _meta = {
    source: "background_notification",
    qwenDiscreteMessage: true,
    backgroundTask: { taskId: "Explore-1", status: "failed" },
  };
  const notice = (kind) => update(kind, { content: text("It failed."), _meta });
  expect(v1(...launch).tasks).toMatchObject([{ status: "running", result: null }]);
  expect(v1(...launch, notice("agent_message_chunk"), notice("user_message_chunk"))).toMatchObject({
    tasks: [{ status: "failed", result: null }],
    said: ["agent: It failed."],
  });
});

test("a turn that it starts by itself runs until its end", () => {
  const start = [ask(0, "_qwencode/start_turn"), answer(0, {})];
  const end = agent({ method: "_qwencode/end_turn", params: { sessionId: "s", reason: "end_turn" } });
  expect(v1(call("t"), ...start).session.activity).toBe("running");
  expect(v1(call("t"), ...start, end).session).toMatchObject({
    activity: "idle",
    turns: [{ stopReason: "end_turn" }],
  });
});

const qwenQuestions = [
  { header: "Port", question: "Which?", options: [{ label: "80", description: "plain" }] },
];
const question = permission(0, {
  toolCall: { toolCallId: "q", _meta: { qwenInteractionKind: "user_question", qwenQuestions } },
});

test("a question is an elicitation", () => {
  expect(v1(prompt(1), question)).toMatchObject({
    session: { activity: "requires_action", permissions: [] },
    elicitations: [
      {
        method: "session/request_permission",
        message: "Which?",
        options: [{ optionId: "yes" }],
        requestedSchema: {
          properties: { 0: { title: "Port", oneOf: [{ const: "80", description: "plain" }] } },
        },
      },
    ],
  });
});

test("the permission handler waits for the answer to a question", async () => {
  const store = createStore();
  const permissions = createPermissionHandler(store);
  store.dispatch(question);
  const answered = permissions.handle({ requestId: 0 });
  permissions.select(listPendingRequests(store.getState())[0], "yes");
  expect(await answered).toEqual({ outcome: { outcome: "selected", optionId: "yes" } });
});
