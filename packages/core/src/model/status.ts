import type { ToolCall } from "./entities.js";
import type { RunStatus } from "./tasks.js";

/** Whether a call's status is an outcome. `paused` and unknown statuses are not. */
export function isFinal(status: string): status is "completed" | "failed" | "cancelled" {
  return status === "completed" || status === "failed" || status === "cancelled";
}

/** Whether to draw a call as still going: it has no outcome, and has not been left `unresolved`. */
export function isUnfinished(call: Pick<ToolCall, "status">): boolean {
  return !isFinal(call.status) && call.status !== "unresolved";
}

/** Whether a run or a task has yet to end. */
export function isLive({ status }: { readonly status: RunStatus }): boolean {
  return status === "queued" || status === "running";
}
