import { expect, test } from "vitest";
import { listTree } from "../../src/index.js";
import {
  call,
  cancel,
  child,
  closed,
  endTurn,
  output,
  patch,
  prompt,
  say,
  state,
  update,
  v1,
  v2,
} from "../wire.js";

const launch = (fields: object = {}) =>
  call("t", {
    rawInput: { subagent_type: "general", prompt: "Count", ...fields },
    content: [output("Count")],
  });
const thread = (id: string, activityKind: string) =>
  call(id, {
    status: "in_progress",
    rawInput: { agentThreadId: "th", agentPath: "/main/count", activityKind },
  });

test("the mirror and the child's own state are one report", () => {
  const { tasks } = v2(
    state("running", {}, "c"),
    child("c", "running"),
    state("idle", {}, "c"),
    child("c", "idle"),
  );
  expect(tasks).toMatchObject([{ status: "completed", runs: [{}] }]);
});

test("text that trails the idle is the result, until the child is told something new", () => {
  const events = [
    child("c", "running"),
    say("Almost", "1", "c"),
    child("c", "idle"),
    say("Fin", "2", "c"),
    say("al", "2", "c"),
  ];
  const told = update("session_message", { messageId: "x", recipientSessionId: "c" }, "c");
  expect(v1(...events).tasks[0]!.result).toBe("Final");
  expect(
    v1(...events, told, say("Next", "3", "c"), child("c", "running"), child("c", "idle")).tasks.map(
      ({ result }) => result,
    ),
  ).toEqual(["Final", "Next"]);
});

test("a follow-up never takes the text of the run before it", () => {
  const first = [
    child("c", "running"),
    say("First", undefined, "c"),
    child("c", "idle"),
    child("c", "running"),
  ];
  expect(v1(...first, child("c", "idle", "cancelled")).tasks[1]).toMatchObject({
    status: "cancelled",
    result: null,
  });
  expect(v1(...first, say("Second", undefined, "c"), child("c", "idle")).tasks[1]!.result).toBe("Second");
});

test("the title comes from the parent alone", () => {
  const titled = update("subagent_update", { sessionId: "c", title: "Count" });
  expect(
    v1(
      titled,
      update("session_info_update", { title: "Mine" }, "c"),
      child("c", "idle"),
      child("c", "running"),
    ).tasks.map(({ title }) => title),
  ).toEqual(["Count", "Count"]);
});

test("a child that waits for its own child is not finished, and its next run is the same task", () => {
  const events = [
    child("c", "running"),
    child("g", "running", undefined, "c"),
    say("HANDOFF", "1", "c"),
    child("c", "idle"),
  ];
  expect(v2(...events).tasks[0]).toMatchObject({ workState: "waiting_for_children", result: null });
  const { tasks, state: folded } = v2(
    ...events,
    child("c", "running"),
    child("g", "idle", undefined, "c"),
    say("FINAL", "2", "c"),
    child("c", "idle"),
  );
  expect(tasks).toMatchObject([{ result: "FINAL", runs: [{ result: "HANDOFF" }, {}] }, { id: "g" }]);
  expect(listTree(folded)).toMatchObject([
    { id: "s", tasks: [{ id: "c" }], children: [{ id: "c", children: [{ id: "g" }] }] },
  ]);
});

test("a lost connection makes a waiting task unknown, and does not give its handoff as the result", () => {
  const { tasks } = v2(
    child("c", "running"),
    child("g", "running", undefined, "c"),
    say("HANDOFF", "1", "c"),
    child("c", "idle"),
    closed,
  );
  expect(tasks).toMatchObject([{ status: "unknown", result: null }, { status: "unknown" }]);
});

test("unknown is revised by a later report", () => {
  expect(
    v2(child("c", "running"), child("c", "unknown"), child("c", "running"), child("c", "idle", "error"))
      .tasks,
  ).toMatchObject([{ status: "failed", runs: [{}] }]);
});

test("a session cannot be its own ancestor", () => {
  const { codes, sessions } = v2(
    child("c"),
    child("s", "running", undefined, "c"),
    child("x", "running", undefined, "x"),
  );
  expect(codes).toEqual(["child-cycle", "child-cycle"]);
  expect(sessions.map(({ parentId }) => parentId)).toEqual([null, "s", null]);
});

test("a subagent's call is its task, and its prompt is never the result", () => {
  expect(v1(launch(), patch("t", { status: "failed", content: [output("Boom")] })).tasks).toMatchObject([
    { id: "s/t", title: "t", status: "failed", result: "Boom" },
  ]);
  expect(v1(launch(), patch("t", { status: "completed" })).tasks[0]!.result).toBeNull();
  expect(v1(launch(), patch("t", { status: "completed", rawOutput: { text: "3" } })).tasks[0]!.result).toBe(
    "3",
  );
  expect(v1(launch(), cancel).tasks).toMatchObject([{ status: "cancelled", result: null }]);
});

test("a background launch runs until the turn's end, and is then unknown", () => {
  const events = [
    prompt(1),
    launch({ run_in_background: true }),
    patch("t", { status: "completed", content: [output("Launched")] }),
  ];
  expect(v1(...events).tasks).toMatchObject([{ status: "running" }]);
  expect(v1(...events, endTurn(1), patch("t", { _meta: { late: true } })).tasks).toMatchObject([
    { status: "unknown", result: null },
  ]);
});

test("a subagent that has both a call and a session is one task", () => {
  const { tasks, session } = v2(
    launch(),
    child("c", "running"),
    patch("t", { status: "completed", _meta: { a: 1 } }),
  );
  expect(tasks).toMatchObject([{ id: "c", toolCallId: "t", status: "running" }]);
  expect(session.timeline.map(({ key }) => key)).toEqual(["t", "c"]);
});

test("a Codex thread ends by its activity, and not by a call's status", () => {
  expect(v1(thread("a", "started"), patch("a", { status: "completed" })).tasks).toMatchObject([
    { title: "count", status: "running" },
  ]);
  expect(
    v1(thread("a", "started"), thread("b", "interrupted"), patch("a", { status: "completed" })).tasks,
  ).toMatchObject([{ status: "interrupted" }]);
});

test("a subagent that JetBrains' form reports as disconnected is unknown", () => {
  const events = [
    update("subagent_spawned", { subagentSessionId: "c", name: "Count" }),
    update("subagent_state_update", { subagentSessionId: "c", state: "disconnected" }),
  ];
  expect(v1(...events).tasks).toMatchObject([{ id: "c", title: "Count", status: "unknown" }]);
});
