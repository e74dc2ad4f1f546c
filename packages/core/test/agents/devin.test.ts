import { expect, test } from "vitest";
import { call, patch, prompt, text, update, v1 } from "../wire.js";

const own = (key: string, value: unknown) => ({ _meta: { [`cognition.ai/${key}`]: value } });
const launch = (id: string, task: string) =>
  call(id, {
    rawInput: { title: task, task, is_background: true },
    ...own("inferenceToolName", "run_subagent"),
  });
const started = (agentId: string, task: string) =>
  patch(agentId, { status: "in_progress", ...own("subagent_started", { agentId, title: task, task }) });
const ended = (agentId: string, success: boolean) =>
  patch(agentId, {
    status: "completed",
    ...own("subagent_completed", { agentId, success, summary: agentId }),
  });
const inside = (parentAgentId: string) => own("subagent_context", { parentAgentId });

test("each subagent goes to the first free call with its brief", () => {
  const launches = [launch("a", "Sort"), launch("b", "Count"), launch("c", "Count")];
  const starts = [started("x", "Count"), started("y", "Count"), started("z", "Sort")];
  expect(v1(prompt(1), ...launches, ...starts, ended("y", false), ended("x", true)).tasks).toMatchObject([
    { toolCallId: "a", childId: "z", status: "running" },
    { toolCallId: "b", status: "completed", result: "x" },
    { toolCallId: "c", status: "failed", result: "y" },
  ]);
});

test("a subagent's calls are nested, and its plan is not the session's", () => {
  const plan = update("plan", { entries: [{ content: "Own", status: "pending" }], ...inside("x") });
  const { calls, session } = v1(
    prompt(1),
    launch("a", "Sort"),
    started("x", "Sort"),
    call("r", inside("x")),
    call("o", inside("root")),
    plan,
  );
  expect(calls.map(({ parentId }) => parentId)).toEqual([null, "a", null]);
  expect(session.plans).toEqual([]);
});

test("a subagent whose launch was not seen is a call of its own", () => {
  const said = update("agent_message_chunk", { content: text("Hi"), ...inside("x") });
  const { calls, tasks, session } = v1(started("x", "Sort"), said, ended("x", true));
  expect(calls).toMatchObject([{ id: "x", title: "Sort", status: "completed" }]);
  expect(tasks).toMatchObject([{ status: "completed", result: "x" }]);
  expect(session.messages).toMatchObject([{ parentId: "x" }]);
});

test("a subagent's text that comes only whole is still the subagent's", () => {
  const _meta = {
    ...inside("x")._meta,
    "cognition.ai/streamingMessageId": "m",
    "cognition.ai/overwrite": true,
  };
  const whole = update("agent_message_chunk", { content: text("Hi"), _meta });
  expect(v1(launch("a", "Sort"), started("x", "Sort"), whole, whole).session.messages).toMatchObject([
    { parentId: "a", content: [text("Hi")] },
  ]);
});
