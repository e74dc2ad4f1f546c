import type { OpenSession, Transaction } from "../../editing/transaction.js";
import { textOf } from "../../model/content.js";
import { isLive, type RunStatus } from "../../model/status.js";
import { countOf, find, show } from "../../state/lists.js";
import { MESSAGE, type StoredMessage } from "../../entities/message.js";
import { fieldsOf, moveCursor, openSession } from "../../editing/sessions.js";
import type { Session } from "../../entities/session.js";
import { TURN } from "../../entities/turn.js";
import { findTask, tasksIn, type TaskEntry } from "../../entities/task-board.js";
import { endTasksInsideAgent } from "./endings.js";
import { createTask, removeTasks } from "./lifecycle.js";
import { reportRun } from "./runs.js";
import { isSettled, reviseResult, updateTask } from "./update.js";

function taskOf(tx: Transaction, child: OpenSession): TaskEntry | undefined {
  const entry = findTask(tx.state.board, child.cursor.ownTask);
  return entry?.notes.origin === "session" && entry.task.childId === child.id ? entry : undefined;
}

/** Its task is one that an extension reports on, so its own state decides nothing. */
function isAdopted(tx: Transaction, child: OpenSession): boolean {
  return findTask(tx.state.board, child.cursor.ownTask)?.notes.origin === "work";
}

function openTask(tx: Transaction, child: OpenSession, parentId: string, follows: string | null): TaskEntry {
  const toolCallId = supersedeStandIns(tx, openSession(tx, parentId));
  const { id } = child;
  const title = child.notes.taskTitle;
  const entry = createTask(tx, "session", {
    id,
    sessionId: parentId,
    childId: id,
    source: "subagent",
    follows,
    title,
    toolCallId,
  });
  moveCursor(child, { ownTask: entry.task.id });
  return entry;
}

/** A call stands for a subagent only until its session shows that it uses subagent sessions. */
function supersedeStandIns(tx: Transaction, parent: OpenSession): string | null {
  if (parent.cursor.hasSubagents) return null;
  moveCursor(parent, { hasSubagents: true });
  const standIns = tasksIn(tx.state.board, `liveFrom:${parent.id}`).filter(
    ({ task, notes }) => task.source === "subagent" && notes.origin === "work",
  );
  removeTasks(tx, standIns, "task-superseded");
  return standIns.length === 1 ? (standIns[0]?.task.toolCallId ?? null) : null;
}

/** The parent has reported on this child. */
export function followAnnouncement(tx: Transaction, child: OpenSession): void {
  const { parentId, activity, stopReason } = fieldsOf(tx, child);
  const entry = taskOf(tx, child);
  if (entry) {
    if (!isSettled(entry.task)) updateTask(tx, entry, { title: child.notes.taskTitle });
  } else if (parentId !== null && !isAdopted(tx, child)) {
    openTask(tx, child, parentId, null);
    // The child may have reported its own state first.
    if (countOf(child, TURN) > 0) followChildState(tx, child, activity, stopReason);
  }
}

export function followChildState(
  tx: Transaction,
  child: OpenSession,
  activity: Session["activity"],
  stopReason: string | null,
): void {
  const { parentId } = fieldsOf(tx, child);
  if (parentId === null || isAdopted(tx, child)) return;
  let entry = taskOf(tx, child) ?? openTask(tx, child, parentId, null);
  if (activity === "unknown") return endTasksInsideAgent(tx, [entry], "unknown", "no-outcome");
  if (activity === "idle") {
    if (isSettled(entry.task)) return;
    const runs = reportRun(tx, entry.task.runs, outcomeOf(stopReason), replyOf(child));
    if (runs !== entry.task.runs) moveCursor(child, { trailing: true });
    updateTask(tx, entry, { runs, notes: { verdict: null } });
    return;
  }
  if (isSettled(entry.task)) entry = openTask(tx, child, parentId, entry.task.id);
  // No row need lie between one run's text and the next's, so an id-less message is closed here.
  if (child.cursor.trailing) moveCursor(child, { trailing: false, reply: null, openMessage: null });
  const runs = reportRun(tx, entry.task.runs, "running", null);
  updateTask(tx, entry, { runs, requiresAction: activity === "requires_action", notes: { verdict: null } });
}

function outcomeOf(stopReason: string | null): RunStatus {
  return stopReason === "cancelled" ? "cancelled" : stopReason === "error" ? "failed" : "completed";
}

function replyOf(child: OpenSession): string | null {
  const { reply } = child.cursor;
  const message = reply === null ? undefined : find(child, MESSAGE, reply);
  return message ? textOf(show(MESSAGE, message).content) || null : null;
}

/** Keeps track of a child's last agent message, which is its run's result even if it trails the `idle`. */
export function followChildMessage(
  tx: Transaction,
  child: OpenSession,
  message: StoredMessage,
  isNew: boolean,
): void {
  const { reply, trailing } = child.cursor;
  const isInstruction =
    message.role === "user" || (message.role === "session" && message.recipientId === child.id);
  // What the child says after a new instruction belongs to its next run.
  if (isInstruction && isNew && trailing) moveCursor(child, { trailing: false, reply: null });
  if (message.role !== "agent") return;
  if (isNew || reply === null) moveCursor(child, { reply: message.key });
  else if (reply !== message.key) return;
  const entry = trailing ? taskOf(tx, child) : undefined;
  const last = entry?.task.runs.at(-1);
  if (!entry || !last || isLive(last)) return;
  reviseResult(tx, entry, replyOf(child) ?? last.result, "trailing-text");
}
