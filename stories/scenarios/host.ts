import type { AcpEvent, HostMessage } from "@acp-fold/core";

type RunFields = Omit<Extract<HostMessage, { type: "run.updated" }>, "type" | "childId" | "runId">;

function host(second: number, message: HostMessage): AcpEvent {
  return { from: "host", at: second * 1000, message };
}

function run(second: number, runId: string, fields: RunFields): AcpEvent {
  return host(second, { type: "run.updated", childId: "child", runId, ...fields });
}

function delegate(second: number, taskId: string, title: string, firstRunId: string): AcpEvent[] {
  return [
    host(second, { type: "task.delegated", taskId, sessionId: "parent", childId: "child", title }),
    run(second, firstRunId, { taskId, status: "running" }),
  ];
}

/** The parent reads the follow-up's state five seconds after sending it. */
export const parentLooks = host(13, { type: "task.acknowledged", taskId: "task-2" });

export const followUp: AcpEvent[] = [
  ...delegate(0, "task-1", "Survey the code", "A"),
  run(1, "B", { status: "queued" }),
  run(2, "A", { status: "completed", result: "HANDOFF-A" }),
  run(2, "B", { status: "running" }),
  run(6, "B", { status: "completed", result: "FINAL-B" }),
  host(7, { type: "task.delivered", taskId: "task-1" }),
  ...delegate(8, "task-2", "Follow-up: fix what you found", "C"),
  run(9, "D", { status: "queued" }),
  run(10, "C", { status: "completed", result: "HANDOFF-C" }),
  run(10, "D", { status: "running" }),
  parentLooks,
  run(24, "D", { status: "completed", result: "FINAL-D" }),
  host(25, { type: "task.delivered", taskId: "task-2" }),
];

export const held: AcpEvent[] = [
  ...delegate(0, "task-1", "Migrate the schema", "A"),
  run(1, "B", { status: "queued" }),
  run(2, "B", { held: true }),
  run(4, "A", { status: "completed", result: "FINAL-A" }),
  host(5, { type: "task.delivered", taskId: "task-1" }),
  run(8, "B", { held: false, status: "running" }),
  run(12, "B", { status: "completed", result: "FINAL-B" }),
];

export const removed: AcpEvent[] = [
  ...delegate(0, "task-1", "Migrate the schema", "A"),
  run(1, "B", { status: "queued" }),
  run(4, "A", { status: "completed", result: "RESULT-A" }),
  run(6, "B", { status: "cancelled" }),
];

export const reordered: AcpEvent[] = [
  ...delegate(0, "task-1", "Migrate the schema", "A"),
  run(1, "B", { status: "queued" }),
  run(2, "C", { status: "queued" }),
  run(3, "A", { status: "completed", result: "HANDOFF-A" }),
  run(3, "C", { status: "running" }),
  run(7, "C", { status: "completed", result: "HANDOFF-C" }),
  run(7, "B", { status: "running" }),
  run(12, "B", { status: "completed", result: "FINAL-B" }),
];
