import type { Vocabulary } from "../vocabulary.js";

export const t3code: Vocabulary = {
  keys: `
    _tag arguments childThreadId hasPendingChildRuns isError latestTerminalStatus latestTerminalSummary runId
    structuredContent task taskId threadId toolName workState`,
  words:
    "delegate_task t3_thread_send task_cancel task_status t3-code interrupted queued waiting_for_children",
  lines: ["Delegated task {} ({}) [{}]:", "Delegated task {} [{}]:"],
  jsonWith: "taskId threadId",
};
