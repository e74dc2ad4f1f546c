import { create, record } from "../../editing/editor.js";
import { freshKey } from "../../editing/keys.js";
import { hasSession, openSession } from "../../editing/sessions.js";
import { ensureTaskRow, removeRow } from "../../editing/timeline.js";
import { diagnose, type Transaction } from "../../editing/transaction.js";
import {
  findTask,
  hasTasksIn,
  tasksIn,
  withoutTask,
  withTask,
  withTasksInPlace,
  type TaskBoard,
  type TaskEntry,
} from "../../entities/task-board.js";
import { TASK, TASK_NOTES, type Task, type TaskNotes } from "../../entities/task.js";
import { quote } from "../../model/diagnostics.js";
import type { Rule } from "../../model/rules.js";
import * as table from "../../state/collections/table.js";
import * as trie from "../../state/collections/trie.js";
import { forget } from "../../state/facts.js";
import { settleWaiting } from "./update.js";

export type NewTask = Pick<Task, "id" | "sessionId" | "source" | "childId" | "follows"> &
  Partial<Pick<Task, "title" | "toolCallId">>;

/** Opens a task under its id or, if that is taken, under `id#2` and so on. */
export function createTask(tx: Transaction, origin: TaskNotes["origin"], fields: NewTask): TaskEntry {
  const { sessionId, source, childId, follows, title = null, toolCallId = null } = fields;
  const data = openSession(tx, sessionId);
  const { board } = tx.state;
  const id = freshKey(fields.id, (taken) => table.has(board.tasks, taken), follows);
  const task = create(tx, tx.state, TASK, id, { id, sessionId, source })
    .set("childId", childId, "replace")
    .set("follows", follows, "follow-up")
    .set("title", title, "replace")
    .set("toolCallId", toolCallId, "replace").value;
  const inCycle = childId !== null && waitsFor(board, childId, sessionId);
  if (inCycle) {
    const message = `Task ${quote(id)} gives work to ${quote(childId)}, which is itself waiting for ${quote(sessionId)}. No task will wait for it.`;
    diagnose(tx, "child-cycle", message);
  }
  const parentTask = tasksIn(board, `executingOn:${sessionId}`).at(-1)?.task.id ?? null;
  const notes = { ...TASK_NOTES.blank, rank: board.created, origin, parentTask, inCycle };
  tx.state.board = withTask({ ...board, created: board.created + 1 }, { task, notes });
  ensureTaskRow(tx, data, id);
  return { task, notes };
}

/** Whether a chain of live tasks leads from `ancestorId` down to `id`. */
function waitsFor(board: TaskBoard, ancestorId: string, id: string): boolean {
  if (!hasTasksIn(board, `blocking:${ancestorId}`)) return ancestorId === id;
  const above = new Set([id]);
  for (const member of above) {
    for (const { task, notes } of tasksIn(board, `liveOn:${member}`))
      if (!notes.inCycle) above.add(task.sessionId);
  }
  return above.has(ancestorId);
}

export function newestTaskOf(tx: Transaction, childId: string): TaskEntry | undefined {
  return findTask(tx.state.board, trie.get(tx.state.board.newest, childId));
}

export function removeTasks(tx: Transaction, entries: readonly TaskEntry[], rule: Rule): void {
  for (const entry of entries) {
    const { id, sessionId, childId } = entry.task;
    for (const holder of [sessionId, childId])
      if (holder !== null && hasSession(tx, holder)) forget(openSession(tx, holder), TASK, id);
    tx.state.board = withoutTask(tx.state.board, entry);
    record(tx, "remove", tx.state, TASK, id, entry.task, rule);
    removeRow(tx, openSession(tx, sessionId), "task", id, rule);
  }
  for (const { task } of entries) settleWaiting(tx, task.sessionId);
}

/** Puts back the tasks that a failed replay discarded, in their old places. */
export function restoreTasks(tx: Transaction, entries: readonly TaskEntry[]): void {
  const { board } = tx.state;
  const restored = entries.filter(({ task }) => !table.has(board.tasks, task.id));
  if (restored.length === 0) return;
  for (const { task } of restored) record(tx, "create", tx.state, TASK, task.id, task, "replay-restores");
  tx.state.board = withTasksInPlace(board, restored);
}
