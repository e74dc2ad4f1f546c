import type { AcpEvent } from "@acp-fold/core";
import { scenario } from "@acp-fold/core/testing";

const childThreadId = "child";
const WORKING = { childThreadId, status: "running", workState: "working", summary: null } as const;
const HASTY = {
  childThreadId,
  status: "completed",
  workState: "result_available",
  summary: "HANDOFF-C",
} as const;

/** The follow-up as the parent's own traffic shows it. When the parent looks, the server says `report`. */
function followUp(report: typeof WORKING | typeof HASTY): AcpEvent[] {
  const taskId = "task-2";
  return scenario((s) => {
    s.prompt("Have the code surveyed, and then fixed.");
    s.t3Tool(
      "delegate_task",
      { taskId: "task-1", ...WORKING },
      { input: { title: "Survey the code" } },
    ).endTurn();

    s.wait(7000).wake({ taskId: "task-1", status: "completed", result: "FINAL-B" });
    s.wait(1000).t3Tool("t3_thread_send", { taskId, threadId: childThreadId, runId: "C", status: "running" });
    s.wait(5000).t3Tool(
      "task_status",
      { taskId, hasPendingChildRuns: true, ...report },
      { input: { taskId } },
    );
    s.wait(1000).endTurn();

    s.wait(10_000).wake({ taskId, status: "completed", result: "FINAL-D" }).endTurn();
  }).events(1);
}

export const truthfulServer = followUp(WORKING);
export const hastyServer = followUp(HASTY);
