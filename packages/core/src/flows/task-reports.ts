import { diagnose, type OpenSession, type Transaction } from "../editing/transaction.js";
import type { DelegationReport, TaskReport } from "../extensions/events.js";
import { quote } from "../model/diagnostics.js";
import type { HostMessage } from "../model/events.js";
import { show } from "../state/lists.js";
import { admitHistory } from "./replays/fold.js";
import { adoptForTask } from "./turns/children.js";
import { remember } from "../editing/sessions.js";
import { findCallOrLaunch } from "./calls/subagent-calls.js";
import { TOOL_CALL } from "../entities/tool-call.js";
import { findTask } from "../entities/task-board.js";
import { callOutcome } from "./tasks/call-outcome.js";
import { cancelTask, reportDelivery } from "./tasks/endings.js";
import { delegateTask, updateRun } from "./tasks/host.js";
import { reportStatus, sendToChild, stopTask } from "./tasks/tools.js";
import { updateTask } from "./tasks/update.js";
import { wakeParent } from "./tasks/wakes.js";
import { reportWork, taskOfWork } from "./tasks/work.js";

/** What the host says of a task. */
export function foldTaskMessage(
  tx: Transaction,
  message: Extract<HostMessage, { type: `task.${string}` | "run.updated" }>,
): void {
  if (message.type === "task.delegated") return delegateTask(tx, message);
  if (message.type === "run.updated") return updateRun(tx, message);
  const { type, taskId } = message;
  const entry = findTask(tx.state.board, taskId);
  if (!entry)
    diagnose(tx, "unknown-task", `${type} was not applied, because there is no task ${quote(taskId)}.`);
  else if (type === "task.cancelled") cancelTask(tx, taskId);
  else reportDelivery(tx, entry, type === "task.delivered" ? "delivered" : "acknowledged");
}

/** What an extension says of work inside the agent. */
export function foldTaskReport(tx: Transaction, data: OpenSession, report: TaskReport): void {
  if (!admitHistory(tx, data)) return;
  reportJobOrCall(tx, data, report);
  const { childId, adopts } = report;
  if (!adopts || childId === undefined) return;
  const entry = taskOfWork(tx, data, "job", report.id ?? childId);
  if (entry) adoptForTask(tx, data, childId, entry.task.id);
}

function reportJobOrCall(tx: Transaction, data: OpenSession, report: TaskReport): void {
  const { id, toolCallId, status, title, result } = report;
  if (id !== undefined)
    return reportWork(tx, data, { ...report, kind: "job", id, status: status ?? "running" });
  const call = typeof toolCallId === "string" ? findCallOrLaunch(data, toolCallId) : undefined;
  if (!call) return;
  const outcome = callOutcome(show(TOOL_CALL, call));
  const known = taskOfWork(tx, data, "call", call.key);
  const isLaunch = report.detached || known?.notes.detached;
  if (report.childId !== undefined) remember(data, "workCall", report.childId, call.key);
  reportWork(tx, data, {
    ...report,
    ...outcome,
    status: status ?? outcome.status,
    isCallStatus: status === undefined,
    title: title ?? known?.task.title ?? outcome.title,
    result: result === undefined && !(isLaunch && status) ? outcome.result : result,
  });
  // An agent may say what the work was only after it has ended.
  const entry = title ? taskOfWork(tx, data, "call", call.key) : undefined;
  if (title && entry && entry.task.title !== title) updateTask(tx, entry, { title });
}

/** What an extension says of a task that a server runs. */
export function foldDelegationReport(tx: Transaction, data: OpenSession, report: DelegationReport): void {
  switch (report.type) {
    case "status":
      return reportStatus(tx, { ...report, sessionId: data.id });
    case "sent":
      return sendToChild(tx, { ...report, sessionId: data.id });
    case "stopped":
      return stopTask(tx, report.taskId, report.status);
    case "wake":
      return wakeParent(tx, data, report);
  }
}
