import { diagnose, type Transaction } from "../../editing/transaction.js";
import type { DelegationReport } from "../../extensions/events.js";
import { quote } from "../../model/diagnostics.js";
import { isLive, type RunStatus } from "../../model/status.js";
import * as groups from "../../state/collections/groups.js";
import { openSession } from "../../editing/sessions.js";
import { ensureTaskRow } from "../../editing/timeline.js";
import { findTask, type TaskEntry } from "../../entities/task-board.js";
import { cancelTask, reportDelivery } from "./endings.js";
import { indexRun } from "./host.js";
import { createTask, newestTaskOf } from "./lifecycle.js";
import { endRuns, moveRun, newRun, reportRun } from "./runs.js";
import type { Run, Task } from "../../entities/task.js";
import { acceptLateResult, editTask, isSettled, updateTask, type TaskUpdate } from "./update.js";

type Reported<Type extends DelegationReport["type"]> = Extract<DelegationReport, { type: Type }> & {
  readonly sessionId: string;
};
type StatusReport = Reported<"status">;
type Send = Reported<"sent">;

/*
 * A task server reports a status and whether more runs are pending, and not the runs themselves.
 * The runs here are the fewest that explain its reports, so that the one derivation applies.
 */

function openTask(
  tx: Transaction,
  id: string,
  { sessionId, childId, toolCallId }: StatusReport | Send,
  title: string | null,
): TaskEntry {
  const follows = newestTaskOf(tx, childId)?.task.id ?? null;
  return createTask(tx, "tools", { id, sessionId, childId, toolCallId, title, follows, source: "delegated" });
}

/** The runs without a continuation that was only guessed from `hasPendingChildRuns`. */
function withoutGuess(runs: readonly Run[]): readonly Run[] {
  return runs.filter((run, index) => index === 0 || run.startSeq !== null);
}

/** The update that settles a task with an outcome which its parent has been told. */
export function settlement(
  tx: Transaction,
  { task }: TaskEntry,
  status: RunStatus,
  result: string | null,
): TaskUpdate {
  const known = withoutGuess(task.runs);
  const guess = task.runs[known.length];
  const notes = { reportedWaiting: false };
  if (!guess) return { runs: reportRun(tx, known, status, result), notes };
  // A task that completes has done its queued run too, and nothing says how the run before that ended.
  const runs =
    status === "completed"
      ? reportRun(tx, [...reportRun(tx, known, "unknown", null), guess], status, result)
      : endRuns(
          tx,
          [...reportRun(tx, known, status, result), guess],
          status === "unknown" ? status : "cancelled",
        );
  return { runs, notes };
}

export function reportStatus(tx: Transaction, report: StatusReport): void {
  const entry = findTask(tx.state.board, report.taskId) ?? openTask(tx, report.taskId, report, report.title);
  const { task, notes } = entry;
  if (task.source !== "delegated") return;
  ensureTaskRow(tx, openSession(tx, task.sessionId), task.id);
  if (isLive(report)) {
    if (notes.origin === "tools" && !isSettled(task)) reportProgress(tx, entry, report);
  } else if (isSettled(task)) {
    const isNews = notes.origin === "tools" && report.status === task.status;
    reportDelivery(
      tx,
      isNews ? acceptLateResult(tx, entry, outcomeIn(report, task).result) : entry,
      "acknowledged",
    );
    settleUnnamedFollowUp(tx, report);
  } else if (
    notes.origin === "host" ||
    (report.hasPendingRuns && newestTaskOf(tx, report.childId)?.task === task)
  ) {
    refuseHandoff(tx, entry, report);
  } else {
    const { status, result } = outcomeIn(report, task);
    updateTask(tx, entry, { ...settlement(tx, entry, status, result), delivery: "acknowledged" });
  }
}

/** After a handoff, the server's `summary` is still that handoff. */
function outcomeIn(report: StatusReport, { runs }: Task): Pick<Run, "status" | "result"> {
  const hadHandoff = runs.length > 1;
  return {
    status: (hadHandoff ? report.latestStatus : null) ?? report.status,
    result: (hadHandoff ? report.latestSummary : null) ?? report.summary,
  };
}

function reportProgress(tx: Transaction, entry: TaskEntry, report: StatusReport): void {
  const runs = reportRun(tx, withoutGuess(entry.task.runs), report.status, null);
  const guess = report.hasPendingRuns && runs.length === 1 ? [newRun("2")] : [];
  updateTask(tx, entry, {
    runs: [...runs, ...guess],
    requiresAction: report.requiresAction,
    notes: { reportedWaiting: report.waitsForChildren },
  });
}

function refuseHandoff(tx: Transaction, entry: TaskEntry, report: StatusReport): void {
  const { task, notes } = entry;
  const message = `Task ${quote(task.id)} was reported ${report.status} while its child still has work to do, so ${quote(report.summary)} is a handoff and not its result. The report was not believed.`;
  diagnose(tx, "premature-completion", message);
  editTask(tx, task)
    .keep("status", report.status, "premature-completion")
    .keep("result", report.summary, "premature-completion");
  if (notes.origin === "host" || task.runs.some((run) => !isLive(run) && run.status !== "unknown")) return;
  const ended = reportRun(tx, withoutGuess(task.runs), report.status, report.summary);
  const runs = [...ended, moveRun(tx, newRun("2"), "running")];
  updateTask(tx, entry, { runs, notes: { reportedWaiting: false } }, "premature-completion");
}

export function sendToChild(tx: Transaction, send: Send): void {
  const { taskId, childId, runId, status } = send;
  let entry = findTask(tx.state.board, taskId);
  if (taskId !== null) entry ??= openTask(tx, taskId, send, null);
  else {
    // A server that names no task for a follow-up has still been given more work.
    const newest = newestTaskOf(tx, childId);
    if (newest?.notes.origin !== "tools" || groups.get(tx.state.board.runs, childId, runId) !== undefined)
      return;
    entry = isSettled(newest.task) ? openTask(tx, runId, send, null) : newest;
    indexRun(tx, childId, runId, entry.task.id);
  }
  if (entry.notes.origin === "tools" && entry.task.runs.length === 0)
    updateTask(tx, entry, { runs: reportRun(tx, [], status, null) });
}

/** Such a server shows a follow-up's outcome only as the latest run of the task before it. */
function settleUnnamedFollowUp(
  tx: Transaction,
  { childId, hasPendingRuns, summary, latestStatus, latestSummary }: StatusReport,
): void {
  const entry = newestTaskOf(tx, childId);
  if (entry?.notes.origin !== "tools" || isSettled(entry.task) || hasPendingRuns) return;
  const { id, follows } = entry.task;
  const isUnnamed = groups.get(tx.state.board.runs, childId, id) === id;
  const isNews =
    latestSummary !== null &&
    latestSummary !== summary &&
    latestSummary !== findTask(tx.state.board, follows)?.task.result;
  if (!isUnnamed || !isNews) return;
  updateTask(tx, entry, {
    ...settlement(tx, entry, latestStatus ?? "completed", latestSummary),
    delivery: "acknowledged",
  });
}

/** The answer to a request to cancel, which may say that the task had already ended. */
export function stopTask(tx: Transaction, taskId: string, status: RunStatus): void {
  const entry = findTask(tx.state.board, taskId);
  if (entry?.task.source !== "delegated" || isLive({ status })) return;
  if (isSettled(entry.task)) reportDelivery(tx, entry, "disposed");
  else if (entry.notes.origin !== "tools") return;
  else if (status === "cancelled") cancelTask(tx, taskId);
  else updateTask(tx, entry, { ...settlement(tx, entry, status, null), delivery: "disposed" });
}
