/** What an agent can say of a tool call, in either version. */
export type ReportedStatus = "pending" | "in_progress" | "paused" | "completed" | "failed" | "cancelled";

export const RUN_STATUSES = [
  "queued",
  "running",
  "completed",
  "failed",
  "cancelled",
  "interrupted",
  "unknown",
] as const;

/** Where a run or a task stands. Only `unknown` is revised after it has ended. */
export type RunStatus = (typeof RUN_STATUSES)[number];

/** Whether a call's status is an outcome. `paused` and unknown statuses are not. */
export function isFinal(status: string): status is "completed" | "failed" | "cancelled" {
  return status === "completed" || status === "failed" || status === "cancelled";
}

/** Whether to draw a call as still going: it has no outcome, and has not been left `unresolved`. */
export function isUnfinished(call: { readonly status: string }): boolean {
  return !isFinal(call.status) && call.status !== "unresolved";
}

/** Whether a run or a task has yet to end. */
export function isLive({ status }: { readonly status: RunStatus }): boolean {
  return status === "queued" || status === "running";
}
