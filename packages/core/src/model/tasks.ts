/** Where a run or a task stands. Only `unknown` is revised after it has ended. */
export type RunStatus =
  "queued" | "running" | "completed" | "failed" | "cancelled" | "interrupted" | "unknown";

/** One stretch of a child's work on a task. */
export interface Run {
  readonly id: string;
  readonly status: RunStatus;
  /** A held run waits outside the queue and does not keep its task open. */
  readonly held: boolean;
  /** What the run ended with. This may be a handoff note: the task's `result` is the one to trust. */
  readonly result: string | null;
  readonly startedAt: number | null;
  readonly endedAt: number | null;
  /** The event at which the run started, or `null` if it never has. */
  readonly startSeq: number | null;
  readonly endSeq: number | null;
}

/** Work that a session handed off. It is finished when its last run is. */
export interface Task {
  readonly id: string;
  /** The session that handed the work off. */
  readonly sessionId: string;
  readonly childId: string | null;
  readonly toolCallId: string | null;
  readonly title: string | null;
  /** The same child's task before this one. */
  readonly follows: string | null;
  readonly source: "subagent" | "delegated" | "background";
  readonly status: RunStatus;
  readonly workState: "working" | "waiting_for_children" | "result_available";
  readonly result: string | null;
  readonly hasPendingRuns: boolean;
  readonly runs: readonly Run[];
  /** For a settled `delegated` task. While it is `pending`, the parent is owed a wake. */
  readonly delivery: "pending" | "delivered" | "acknowledged" | "disposed" | null;
  readonly startedAt: number | null;
  readonly endedAt: number | null;
}
