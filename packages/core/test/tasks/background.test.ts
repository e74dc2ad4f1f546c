import { expect, test } from "vitest";
import { child, failure, output, patch, request, state, update, v1, v2 } from "../wire.js";

const listed = (sessionId?: string) =>
  state("idle", { background: [{ type: "terminal", terminalId: "x" }] }, sessionId);
const exits = (exitStatus: object) => update("terminal_update", { terminalId: "x", exitStatus });
const stop = request(1, "terminal/cancel", { terminalId: "x" });

test.each([
  ["completed", [exits({})]],
  ["failed", [exits({ signal: "SIGKILL" })]],
  ["cancelled", [stop, exits({ signal: "SIGTERM" })]],
  ["completed", [stop, failure(1), exits({ exitCode: 0 })]],
  ["running", [stop]],
  ["unknown", [state("idle", { background: [] })]],
  ["failed", [state("idle", { background: [] }), exits({ exitCode: 2 })]],
])("a background terminal's task is %s in case %#", (status, events) => {
  expect(v2(listed(), ...events).tasks).toMatchObject([
    { id: "s/x", source: "background", status, delivery: null },
  ]);
});

test("a background call's task ends with the call", () => {
  const background = [{ type: "tool_call", toolCallId: "t" }];
  const { tasks } = v2(
    patch("t", { title: "Watch" }),
    state("idle", { background }),
    patch("t", { status: "completed", content: [output("Seen")] }),
    state("idle", { background }),
  );
  expect(tasks).toMatchObject([{ title: "Watch", toolCallId: "t", status: "completed", result: "Seen" }]);
});

test("a child's background work does not hold its task open", () => {
  expect(v2(child("c", "running"), listed("c")).tasks.map(({ id, status }) => `${id} ${status}`)).toEqual([
    "c completed",
    "c/x running",
  ]);
});

test("an async task is background work, unless it is the agent's own turn", () => {
  const spawned = (asyncTaskId: string, taskType: string) =>
    update("async_task_spawned", { asyncTaskId, taskType, name: "Job" });
  const ended = (asyncTaskId: string) =>
    update("async_task_state_update", { asyncTaskId, state: "stopped", summary: "Bye" });
  expect(v1(spawned("a", "shell"), spawned("b", "turn"), ended("a"), ended("b")).tasks).toMatchObject([
    { id: "s/a", title: "Job", status: "cancelled", result: "Bye" },
  ]);
});
