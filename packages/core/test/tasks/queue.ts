import { host } from "../wire.js";

export const delegate = (taskId: string, sessionId = "s", childId = "c") =>
  host({ type: "task.delegated", taskId, sessionId, childId });
export const runs = (runId: string, status: string | undefined, fields: object = {}) =>
  host({ type: "run.updated", childId: "c", runId, status, ...fields });
export const tell = (what: "delivered" | "acknowledged" | "cancelled", taskId: string) =>
  host({ type: `task.${what}`, taskId });
export const finished = (taskId: string, sessionId = "s", childId = "c") => [
  delegate(taskId, sessionId, childId),
  runs(`${taskId}-run`, "completed", { taskId, childId, result: taskId }),
];
