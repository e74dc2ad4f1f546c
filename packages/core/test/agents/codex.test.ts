import { expect, test } from "vitest";
import { listPendingRequests } from "../../src/index.js";
import { ask, call, cancel, child, endTurn, prompt, request, result, v1 } from "../wire.js";

let calls = 0;
const collaborate = (title: string, status: string, message: string | null = null, fields: object = {}) =>
  call(`c${calls++}`, {
    title,
    status: "completed",
    rawInput: {
      prompt: "Count the lines.\nThen stop.",
      senderThreadId: "s",
      agentsStates: { kid: { status, message } },
    },
    ...fields,
  });
const spawn = () => collaborate("spawnAgent", "pendingInit");

test("a spawned thread runs whatever its call's status is, and its progress is no result", () => {
  expect(v1(spawn(), collaborate("wait", "running", "Halfway")).tasks).toMatchObject([
    { childId: "kid", title: "Count the lines.", status: "running", result: null },
  ]);
});

test.each([
  ["completed", "completed"],
  ["interrupted", "interrupted"],
  ["errored", "failed"],
  ["shutdown", "cancelled"],
  ["notFound", "failed"],
])("a thread that is %s ends its task as %s", (state, status) => {
  expect(v1(spawn(), collaborate("wait", state, "Said")).tasks).toMatchObject([{ status, result: "Said" }]);
});

test("closing a thread that has completed changes nothing, and more input is a follow-up", () => {
  const done = [spawn(), collaborate("wait", "completed", "3 lines")];
  expect(v1(...done, collaborate("closeAgent", "shutdown")).tasks).toMatchObject([
    { status: "completed", result: "3 lines" },
  ]);
  expect(v1(...done, collaborate("sendInput", "running")).tasks).toMatchObject([
    { result: "3 lines" },
    { follows: "s/kid", status: "running" },
  ]);
});

test("a thread whose end was announced without a result takes it from the wait", () => {
  const ended = call("end", { rawInput: { agentThreadId: "kid", activityKind: "completed" } });
  const { tasks, transitions } = v1(spawn(), ended, collaborate("wait", "completed", "3 lines"));
  expect(tasks).toMatchObject([{ status: "completed", result: "3 lines" }]);
  expect(transitions).toContainEqual(
    expect.objectContaining({ entity: "task", field: "result", rule: "late-result" }),
  );
});

test("with subagent sessions a thread is one task", () => {
  const linked = collaborate("spawnAgent", "running", null, {
    content: [{ type: "session", sessionId: "kid" }],
  });
  expect(v1(linked, child("kid", "running"), collaborate("wait", "running")).tasks).toMatchObject([
    { id: "kid" },
  ]);
});

test("an async question blocks nothing, and ends with its session", () => {
  const asked = [
    prompt(1),
    ask(0, "elicitation/create", { mode: "form", _meta: { codex: { delivery: "async" } } }),
  ];
  expect(v1(...asked).session.activity).toBe("running");
  expect(listPendingRequests(v1(...asked, cancel, endTurn(1, "cancelled")).state)).toHaveLength(1);
  expect(v1(...asked, request(2, "session/close"), result(2)).elicitations).toMatchObject([
    { status: "cancelled" },
  ]);
});
