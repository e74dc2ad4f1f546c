import { Editor } from "../../editing/editor.js";
import type { Transaction } from "../../editing/transaction.js";
import type { Rule } from "../../model/rules.js";
import { isLive } from "../../model/status.js";
import { hasTasksIn, tasksIn, withTask, type TaskEntry } from "../../entities/task-board.js";
import { at } from "../../state/collections/growing.js";
import { deriveTask } from "./derive.js";
import { tallyOf, withRun } from "../../entities/task-tally.js";
import { TASK, type StoredTask, type TaskNotes } from "../../entities/task.js";

/** What a source may say of a task. Everything else is derived. */
export interface TaskUpdate extends Partial<
  Pick<StoredTask, "runs" | "title" | "childId" | "toolCallId" | "requiresAction" | "delivery">
> {
  readonly notes?: Partial<TaskNotes>;
}

export function editTask(tx: Transaction, task: StoredTask): Editor<StoredTask> {
  return new Editor(tx, tx.state, TASK, task.id, task);
}

/** Whether nothing can change a task's outcome any more. */
export function isSettled(task: StoredTask): boolean {
  return !isLive(task) && task.status !== "unknown";
}

/** Applies an update, derives the task again, and settles the tasks that were only waiting for it. */
export function updateTask(
  tx: Transaction,
  entry: TaskEntry,
  update: TaskUpdate,
  rule: Rule = "run-reported",
): TaskEntry {
  const updated = write(tx, entry, update, rule);
  settleWaiting(tx, updated.task.sessionId);
  return updated;
}

/** Gives the last run another result, which is the one way in which a settled task's can change. */
export function reviseResult(
  tx: Transaction,
  entry: TaskEntry,
  result: string | null,
  rule: "trailing-text" | "late-result",
): TaskEntry {
  const { runs } = entry.task;
  const { last } = tallyOf(runs);
  const run = at(runs, last);
  return run ? updateTask(tx, entry, { runs: withRun(runs, last, { ...run, result }) }, rule) : entry;
}

/** A source may say that a task has ended before it says with what. */
export function acceptLateResult(
  tx: Transaction,
  entry: TaskEntry,
  result: string | null | undefined,
): TaskEntry {
  const isLate = entry.task.result === null && entry.notes.verdict === null && typeof result === "string";
  return isLate ? reviseResult(tx, entry, result, "late-result") : entry;
}

/** A loop and not a recursion, because tasks can nest deeper than the stack. */
export function settleWaiting(tx: Transaction, childId: string): void {
  const queue = [childId];
  for (const id of queue) {
    if (hasTasksIn(tx.state.board, `blocking:${id}`)) continue;
    for (const waiting of tasksIn(tx.state.board, `waitingOn:${id}`)) {
      const { task } = write(tx, waiting, {}, "run-reported");
      if (!isLive(task)) queue.push(task.sessionId);
    }
  }
}

function write(tx: Transaction, entry: TaskEntry, update: TaskUpdate, rule: Rule): TaskEntry {
  const before = entry.task;
  const notes = update.notes ? { ...entry.notes, ...update.notes } : entry.notes;
  const task = editTask(tx, before);
  if (update.title !== undefined) task.set("title", update.title, "replace");
  if (update.childId !== undefined) task.set("childId", update.childId, "replace");
  if (update.toolCallId !== undefined) task.set("toolCallId", update.toolCallId, "replace");
  if (update.runs) task.set("runs", update.runs, rule);

  // A settled task does not reopen, whatever its child has handed off since.
  const waits =
    !isSettled(before) && before.childId !== null && hasTasksIn(tx.state.board, `blocking:${before.childId}`);
  const derived = deriveTask(task.value.runs, notes.verdict, waits);
  const workState = notes.reportedWaiting && isLive(derived) ? "waiting_for_children" : derived.workState;
  const why =
    notes.verdict !== null || rule === "trailing-text" || rule === "late-result"
      ? rule
      : ruleFor(derived.status, workState);
  task
    .set("status", derived.status, why)
    .set("workState", workState, why)
    .set("result", derived.result, why)
    .set("hasPendingRuns", derived.hasPendingRuns, why)
    .set("requiresAction", isLive(derived) && (update.requiresAction ?? before.requiresAction), rule)
    .set("startedAt", derived.startedAt, "event-time");
  if (derived.status !== before.status) task.set("endedAt", isLive(derived) ? null : tx.at, "event-time");

  if (before.source === "delegated" && isSettled(task.value)) {
    if (update.delivery)
      task.set(
        "delivery",
        update.delivery,
        update.delivery === "disposed" ? "task-cancelled" : "delivery-reported",
      );
    else if (before.delivery === null) task.set("delivery", "pending", "delivery-owed");
  }
  const updated = { task: task.value, notes };
  tx.state.board = withTask(tx.state.board, updated);
  return updated;
}

function ruleFor(status: StoredTask["status"], workState: StoredTask["workState"]): Rule {
  if (workState === "working") return status === "queued" ? "task-queued" : "task-working";
  return workState === "waiting_for_children" ? "task-waiting" : "task-settled";
}
