import type { Transaction } from "../../editing/transaction.js";
import type { Rule } from "../../model/rules.js";
import { isLive } from "../../model/status.js";
import { findTask, tasksIn, type TaskEntry } from "../../entities/task-board.js";
import { endRuns } from "./runs.js";
import type { StoredTask } from "../../entities/task.js";
import { editTask, isSettled, updateTask } from "./update.js";

function passVerdict(tx: Transaction, entry: TaskEntry, verdict: "cancelled" | "unknown", rule: Rule): void {
  updateTask(
    tx,
    entry,
    { runs: endRuns(tx, entry.task.runs, verdict), notes: { verdict }, delivery: "disposed" },
    rule,
  );
}

/** Ends those of these tasks that are live and ran inside the agent. Delegated ones go on without it. */
export function endTasksInsideAgent(
  tx: Transaction,
  entries: readonly TaskEntry[],
  verdict: "cancelled" | "unknown",
  rule: Rule,
): void {
  for (const { task } of entries) {
    const entry = findTask(tx.state.board, task.id);
    if (entry && isLive(entry.task) && task.source !== "delegated") passVerdict(tx, entry, verdict, rule);
  }
}

/** Cancels a task and its live descendants, from the top, so that none settles with a handoff on the way. */
export function cancelTask(tx: Transaction, rootId: string): void {
  const ids = new Set([rootId]);
  for (const id of ids) {
    const entry = findTask(tx.state.board, id);
    if (!entry) continue;
    if (isSettled(entry.task)) {
      reportDelivery(tx, entry, "disposed");
      continue;
    }
    for (const descendant of descendantsOf(tx, entry.task)) ids.add(descendant);
    passVerdict(tx, entry, "cancelled", "task-cancelled");
  }
}

/** What the task's child has handed off, other than for another task that goes on. */
function descendantsOf(tx: Transaction, { id, childId }: StoredTask): string[] {
  if (childId === null) return [];
  const { board } = tx.state;
  return [...tasksIn(board, `liveFrom:${childId}`), ...tasksIn(board, `blocking:${childId}`)]
    .filter(({ notes }) => {
      const parent = findTask(board, notes.parentTask)?.task;
      return !notes.inCycle && (!parent || parent.id === id || !isLive(parent));
    })
    .map(({ task }) => task.id);
}

/** A delivery only moves forward, and only for a settled task: a look at an unsettled one acknowledges nothing. */
export function reportDelivery(
  tx: Transaction,
  entry: TaskEntry,
  delivery: "delivered" | "acknowledged" | "disposed",
): void {
  const current = entry.task.delivery;
  if (current === "pending" || (current === "delivered" && delivery === "acknowledged"))
    updateTask(tx, entry, { delivery });
  else if (current !== delivery) editTask(tx, entry.task).keep("delivery", delivery, "delivery-ignored");
}
