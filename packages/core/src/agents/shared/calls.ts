import type { RunStatus, ToolCallEvent } from "../../toolkit.js";

/** Whether this is the report with which a call completes. */
export function completes({ call, before }: ToolCallEvent): boolean {
  return call.reportedStatus === "completed" && before.reportedStatus !== "completed";
}

const OUTCOMES = new Map<unknown, RunStatus>([
  ["completed", "completed"],
  ["failed", "failed"],
  ["timed_out", "failed"],
  ["cancelled", "cancelled"],
  ["killed", "cancelled"],
]);

/** How work has ended, in the words that agents use for it. */
export function finalStatus(word: unknown): RunStatus | undefined {
  return OUTCOMES.get(word);
}
