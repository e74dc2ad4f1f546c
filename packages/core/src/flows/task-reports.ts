import { diagnose, type OpenSession, type Transaction } from "../editing/transaction.js";
import { findTask } from "../entities/task-board.js";
import { TOOL_CALL } from "../entities/tool-call.js";
import type { DelegatedTaskReport, TaskReport } from "../extensions/events.js";
import { quote } from "../model/diagnostics.js";
import type { HostMessage } from "../model/events.js";
import { isLive } from "../model/status.js";
import { setAlias } from "../state/facts.js";
import { show } from "../state/lists.js";
import { findCallOrLaunch } from "./calls/subagent-calls.js";
import { takesNews } from "./replays/updates.js";
import { callOutcome } from "./tasks/call-outcome.js";
import { cancelTask, reportDelivery } from "./tasks/endings.js";
import { delegateTask, updateRun } from "./tasks/host.js";
import { reportDelegated } from "./tasks/reported.js";
import { updateTask } from "./tasks/update.js";
import { reportWork, taskOfWork } from "./tasks/work.js";
import { adoptForTask } from "./turns/children.js";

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

/** What an extension says of a task. */
export function foldTaskReport(
  tx: Transaction,
  data: OpenSession,
  report: TaskReport | DelegatedTaskReport,
): void {
  if (report.source === "delegated") return reportDelegated(tx, data, report);
  if (!takesNews(tx, data)) {
    // Of what was seen, a replay can only tell how it ended.
    if (report.status === undefined || !isLive({ status: report.status }))
      reportJobOrCall(tx, data, { ...report, source: undefined, title: undefined }, true);
    return;
  }
  reportJobOrCall(tx, data, report);
  const { childId, adopts } = report;
  if (!adopts || childId === undefined) return;
  const entry = taskOfWork(tx, data, "job", report.id ?? childId);
  if (entry) adoptForTask(tx, data, childId, entry.task.id);
}

function reportJobOrCall(tx: Transaction, data: OpenSession, report: TaskReport, isRepeat = false): void {
  const { id, toolCallId, status, title, result } = report;
  if (isRepeat && status === undefined && id !== undefined) return;
  if (id !== undefined)
    return reportWork(tx, data, { ...report, kind: "job", id, status: status ?? "running" });
  const call = typeof toolCallId === "string" ? findCallOrLaunch(data, toolCallId) : undefined;
  if (!call) return;
  const outcome = callOutcome(show(TOOL_CALL, call));
  const known = taskOfWork(tx, data, "call", call.key);
  const isLaunch = report.detached || known?.notes.detached;
  if (report.childId !== undefined) setAlias(data, TOOL_CALL.aliases.work, report.childId, call.key);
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
