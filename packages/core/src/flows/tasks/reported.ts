import { openSession } from "../../editing/sessions.js";
import { ensureTaskRow } from "../../editing/timeline.js";
import { diagnose, type OpenSession, type Transaction } from "../../editing/transaction.js";
import { findTask, type TaskEntry } from "../../entities/task-board.js";
import type { StoredTask } from "../../entities/task.js";
import type { DelegatedTaskReport } from "../../extensions/events.js";
import { quote } from "../../model/diagnostics.js";
import { isLive } from "../../model/status.js";
import { at } from "../../state/collections/growing.js";
import { cancelTask, reportDelivery } from "./endings.js";
import { createTask, newestTaskOf } from "./lifecycle.js";
import { moveRun, newRun } from "./runs.js";
import { acceptLateResult, editTask, isSettled, reviseResult, updateTask } from "./update.js";

/** What a server says of a task that it runs. If the host has announced it, only the host's runs decide it. */
export function reportDelegated(tx: Transaction, data: OpenSession, report: DelegatedTaskReport): void {
  const { id, childId, toolCallId, title } = report;
  const earlier = findTask(tx.state.board, report.follows);
  if (earlier && earlier.notes.origin !== "tools") return;
  let entry = earlier ? undefined : findTask(tx.state.board, id);
  if (childId !== undefined && !entry) {
    const follows = (earlier ?? newestTaskOf(tx, childId))?.task.id ?? null;
    entry = createTask(tx, "tools", {
      id,
      sessionId: data.id,
      childId,
      toolCallId,
      title,
      follows,
      source: "delegated",
    });
  }
  if (entry?.task.source !== "delegated") return;
  if (childId !== undefined) ensureTaskRow(tx, openSession(tx, entry.task.sessionId), entry.task.id);
  if (isSettled(entry.task)) reportSettled(tx, entry, report);
  else reportUnsettled(tx, entry, report);
}

function reportSettled(
  tx: Transaction,
  entry: TaskEntry,
  { result = null, delivery, messageKey = null }: DelegatedTaskReport,
): void {
  const { origin, wakeMessage } = entry.notes;
  if (messageKey !== null && messageKey === wakeMessage) {
    reviseResult(tx, entry, result, "trailing-text");
    return;
  }
  const told = origin === "tools" ? acceptLateResult(tx, entry, result) : entry;
  if (delivery) reportDelivery(tx, told, delivery);
}

function reportUnsettled(tx: Transaction, entry: TaskEntry, report: DelegatedTaskReport): void {
  const { task, notes } = entry;
  const { status, title, requiresAction, delivery, messageKey = notes.wakeMessage } = report;
  const listed = notes.origin === "tools" ? report.runs : undefined;
  const isPremature = status !== undefined && !isLive({ status }) && (listed?.some(isLive) ?? true);
  if (isPremature) refuseOutcome(tx, task, report);
  if (listed) {
    const runs = listed.map((run, index) => ({
      ...moveRun(tx, at(task.runs, index) ?? newRun(String(index + 1)), run.status, run.started),
      result: run.result ?? null,
    }));
    const notes = { reportedWaiting: report.waitsForChildren ?? false, wakeMessage: messageKey };
    updateTask(
      tx,
      entry,
      { runs, title, requiresAction, delivery, notes },
      isPremature ? "premature-completion" : "run-reported",
    );
  } else if (notes.origin === "tools" && delivery === "disposed") cancelTask(tx, task.id);
}

function refuseOutcome(
  tx: Transaction,
  task: StoredTask,
  { status, result = null }: DelegatedTaskReport,
): void {
  const message = `Task ${quote(task.id)} was reported ${status} while its child still has work to do, so ${quote(result)} is a handoff and not its result. The report was not believed.`;
  diagnose(tx, "premature-completion", message);
  editTask(tx, task)
    .keep("status", status, "premature-completion")
    .keep("result", result, "premature-completion");
}
