import { expect, test } from "vitest";
import {
  fold,
  getEntity,
  getTask,
  listOwedDeliveries,
  listTasks,
  listTree,
  restore,
  snapshot,
  step,
} from "../../src/index.js";
import { closed, v1 } from "../wire.js";
import { delegate, finished, runs, tell } from "./queue.js";

test("a task is queued until a run starts, even a held one, and cancelled if its only run is removed", () => {
  const events = [delegate("T"), runs("a", "queued", { held: true })];
  expect(v1(...events).tasks).toMatchObject([
    { status: "queued", workState: "working", hasPendingRuns: false },
  ]);
  expect(v1(...events, runs("a", "cancelled", { result: "never ran" })).tasks).toMatchObject([
    { status: "cancelled", result: null, delivery: "pending" },
  ]);
});

test("each field's change has a transition with its rule", () => {
  const { transitions } = v1(delegate("T"), runs("a", "running"), {
    ...runs("a", "failed", { result: "E" }),
    at: 9,
  });
  expect(transitions.map(({ field, rule }) => `${field} ${rule}`)).toEqual([
    "runs run-reported",
    "status task-settled",
    "workState task-settled",
    "result task-settled",
    "endedAt event-time",
    "delivery delivery-owed",
  ]);
});

test("a run without a task joins the one that its child is executing, not the newest", () => {
  const { tasks } = v1(delegate("T1"), runs("a", "running"), delegate("T2"), runs("b", "queued"));
  expect(tasks.map((task) => task.runs.map(({ id }) => id))).toEqual([["a", "b"], []]);
});

test("more work for a finished child is a follow-up, and the finished task stays as it was", () => {
  const before = v1(...finished("T")).tasks[0];
  const { tasks } = v1(...finished("T"), runs("T-run", "running"), runs("b", "queued", { taskId: "T" }));
  expect(tasks).toMatchObject([before!, { id: "b", follows: "T", sessionId: "s", status: "queued" }]);
});

test("a held run that is removed after its task settled cannot be released later", () => {
  const { tasks } = v1(
    delegate("T"),
    runs("b", "queued", { held: true }),
    runs("a", "completed"),
    runs("b", "cancelled"),
    runs("b", "running"),
  );
  expect(tasks).toHaveLength(1);
});

test("cancelling settles the task and its descendants, and owes nobody", () => {
  const { tasks, state } = v1(
    delegate("T"),
    runs("a", "running"),
    delegate("N", "c", "g"),
    runs("n", "running", { childId: "g" }),
    ...finished("M", "c", "h"),
    runs("a", "completed", { result: "HANDOFF" }),
    tell("cancelled", "T"),
  );
  expect(tasks).toMatchObject([
    { status: "cancelled", result: null, delivery: "disposed" },
    { status: "cancelled", delivery: "disposed" },
    { status: "completed", delivery: "disposed" },
  ]);
  expect(listOwedDeliveries(state)).toEqual([]);
});

test("cancelling a queued task spares what its child handed off for another", () => {
  const { tasks } = v1(
    delegate("T1"),
    runs("a", "running"),
    delegate("N", "c", "g"),
    delegate("T2"),
    tell("cancelled", "T2"),
  );
  expect(tasks.map(({ status }) => status)).toEqual(["running", "queued", "cancelled"]);
});

test.each([
  [["delivered", "acknowledged"], "acknowledged"],
  [["acknowledged", "delivered"], "acknowledged"],
  [["cancelled", "delivered"], "disposed"],
  [["delivered", "cancelled"], "delivered"],
] as const)("a delivery only moves forward: %j gives %s", (messages, delivery) => {
  expect(v1(...finished("T"), ...messages.map((what) => tell(what, "T"))).tasks).toMatchObject([
    { status: "completed", delivery },
  ]);
});

test("a delegated task outlives the agent's connection", () => {
  expect(v1(delegate("T"), runs("a", "running"), closed).tasks[0]!.status).toBe("running");
});

test("messages about what is unknown are diagnostics, and announcing twice is harmless", () => {
  const { codes, tasks } = v1(
    runs("a", "running"),
    delegate("T"),
    delegate("T"),
    runs("b", "running", { taskId: "X" }),
    tell("delivered", "X"),
    delegate("T", "s", "other"),
  );
  expect(codes).toEqual(["unknown-task", "unknown-task", "unknown-task", "reused-id"]);
  expect(tasks).toMatchObject([{ childId: "c", runs: [] }]);
});

test("a cycle of children is a diagnostic, and its tasks still settle", () => {
  const { codes, tasks, state } = v1(
    delegate("A"),
    delegate("B", "c", "s"),
    delegate("Self", "x", "x"),
    runs("a", "completed"),
    runs("x", "completed", { childId: "x" }),
  );
  expect(codes).toEqual(["child-cycle", "child-cycle"]);
  expect(tasks.map(({ status }) => status)).toEqual(["completed", "queued", "completed"]);
  expect(listTree(state)).toMatchObject([{ id: "s", children: [{ id: "c", children: [] }] }, { id: "x" }]);
});

test("a cancel reaches the end of a chain that is deeper than the stack", () => {
  const chain = Array.from({ length: 12_000 }, (_, index) =>
    delegate(`T${index}`, `a${index}`, `a${index + 1}`),
  );
  const state = fold([...chain, tell("cancelled", "T0")]);
  expect(getTask(state, "T11999")!.status).toBe("cancelled");
  expect(listTree(state)).toHaveLength(1);
});

test("a task with many runs is plain wherever it is read, and goes on after a restore", () => {
  const ids = Array.from({ length: 100 }, (_, n) => `run-${n}`);
  const each = (status) => ids.map((id) => runs(id, status, { result: id }));
  const halfway = fold([delegate("T"), ...each("queued"), ...each("running")]);
  expect(step(halfway, runs("run-5", "running")).transitions).toEqual([]);
  expect(step(halfway, runs("run-5", "failed")).transitions[0]).toMatchObject({
    field: "runs",
    before: getTask(halfway, "T")!.runs,
  });

  const state = fold(each("completed"), halfway);
  const task = getTask(state, "T")!;
  expect([task.result, task.runs.map(({ id }) => id)]).toEqual(["run-99", ids]);
  const elsewhere = [
    listTasks(state),
    listOwedDeliveries(state),
    listTree(state)[0]!.tasks,
    snapshot(state).tasks,
  ];
  for (const [same] of elsewhere) expect(same).toBe(task);
  expect(getEntity(state, { entity: "task", sessionId: "s", key: "T" })).toBe(task);
  const restored = restore(JSON.parse(JSON.stringify(snapshot(halfway))));
  expect(getTask(fold(each("completed"), restored), "T")).toEqual(task);
});
