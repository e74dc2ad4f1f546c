import type { OpenSession, Transaction } from "../../editing/transaction.js";
import type { DelegationReport } from "../../extensions/events.js";
import { findTask } from "../../entities/task-board.js";
import { reportDelivery } from "./endings.js";
import { settlement } from "./tools.js";
import { acceptLateResult, isSettled, reviseResult, updateTask } from "./update.js";

/** A prompt has told a session its task's outcome. */
export function wakeParent(
  tx: Transaction,
  data: OpenSession,
  { taskId, title, status, result, messageKey }: Extract<DelegationReport, { type: "wake" }>,
): void {
  const entry = findTask(tx.state.board, taskId);
  if (entry?.task.source !== "delegated" || entry.task.sessionId !== data.id) return;
  const { task, notes } = entry;
  if (!isSettled(task)) {
    if (notes.origin !== "tools") return;
    const { runs } = settlement(tx, entry, status, result);
    const update = { runs, title: title ?? task.title, delivery: "delivered" } as const;
    updateTask(tx, entry, { ...update, notes: { reportedWaiting: false, wakeMessage: messageKey } });
  } else if (messageKey !== null && messageKey === notes.wakeMessage) {
    reviseResult(tx, entry, result, "trailing-text");
  } else
    reportDelivery(tx, notes.origin === "tools" ? acceptLateResult(tx, entry, result) : entry, "delivered");
}
