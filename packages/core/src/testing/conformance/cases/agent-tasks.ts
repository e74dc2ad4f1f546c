import type { ProtocolVersion } from "../../../model/events.js";
import type { Script } from "../../builders/script.js";
import { casesOf, type Case, type Draft } from "../case.js";
import { OUTCOME, settled, WORKING } from "./outcomes.js";

export const T3_TASK = { taskId: "task:1", childThreadId: "child" };

// ACP gives a subagent's work no id, so these tasks are matched by their order.
const SUBAGENTS: readonly Draft[] = [
  {
    name: "a subagent's task runs until the subagent is idle",
    rule: "task-settled",
    fields: ["status"],
    needs: "subagents",
    steps(s, expect) {
      const child = s.subagent("child").say("Looking");
      expect({ status: "running" });
      child.endTurn();
      expect({ status: "completed" });
    },
  },
  {
    name: "a subagent's last message is its result, and more work is a new task",
    rule: "follow-up",
    fields: OUTCOME,
    needs: "subagents",
    strict: true,
    steps(s, expect) {
      s.subagent("child").say("Looking").say("FIRST").endTurn();
      const again = s.subagent("child").say("SECOND");
      expect(settled("FIRST"), WORKING);
      again.endTurn("error");
      expect(settled("FIRST"), settled("SECOND", "failed"));
    },
  },
];

const T3CODE: readonly Draft[] = [
  {
    name: "a completed delegate_task call is not a completed task",
    rule: "task-working",
    fields: OUTCOME,
    needs: "t3code",
    steps(s, expect) {
      s.t3Tool("delegate_task", { ...T3_TASK, status: "running", workState: "working" });
      expect({ id: T3_TASK.taskId, ...WORKING });
      s.t3Tool("task_status", {
        ...T3_TASK,
        status: "completed",
        workState: "result_available",
        summary: "FINAL",
      });
      expect({ id: T3_TASK.taskId, ...settled("FINAL") });
    },
  },
  {
    name: "a task that is reported completed with runs pending has no result",
    rule: "premature-completion",
    fields: OUTCOME,
    needs: "t3code",
    steps(s, expect) {
      s.t3Tool("delegate_task", { ...T3_TASK, status: "running", workState: "working" });
      const finished = { ...T3_TASK, status: "completed", workState: "result_available" } as const;
      s.t3Tool("task_status", { ...finished, summary: "HANDOFF", hasPendingChildRuns: true });
      expect({ id: T3_TASK.taskId, ...WORKING });
    },
  },
  {
    name: "the prompt that wakes the parent settles the task",
    rule: "delivery-reported",
    fields: [...OUTCOME, "delivery"],
    needs: "t3code",
    strict: true,
    steps(s, expect) {
      s.t3Tool("delegate_task", { ...T3_TASK, status: "running" }, { agent: "codex" });
      s.wake({ taskId: T3_TASK.taskId, status: "completed", result: "FINAL" });
      expect({ id: T3_TASK.taskId, ...settled("FINAL"), delivery: "delivered" });
    },
  },
];

export function leaveTerminalRunning(s: Script): Script {
  return s
    .prompt("Go")
    .terminal("x", "watch")
    .endTurn("end_turn", [{ type: "terminal", terminalId: "x" }]);
}

const BACKGROUND: Draft = {
  name: "a background terminal is a task that ends with its command",
  rule: "task-settled",
  fields: ["status"],
  needs: "background",
  strict: true,
  steps(s, expect) {
    leaveTerminalRunning(s);
    expect({ status: "running" });
    s.terminalExit("x", 1);
    expect({ status: "failed" });
  },
};

export function agentTaskCases(version: ProtocolVersion): Case[] {
  return casesOf("tasks", version, [...SUBAGENTS, ...T3CODE, ...(version === 2 ? [BACKGROUND] : [])]);
}
