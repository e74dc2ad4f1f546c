import { fieldsOf, notesOf, openSession } from "../../editing/sessions.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import { MESSAGE, type StoredMessage } from "../../entities/message.js";
import type { Session } from "../../entities/session.js";
import { findTask, tasksIn, type TaskEntry } from "../../entities/task-board.js";
import { TASK } from "../../entities/task.js";
import { TURN } from "../../entities/turn.js";
import { textOf } from "../../model/content.js";
import { isLive, type RunStatus } from "../../model/status.js";
import { keyBy, setAlias } from "../../state/facts.js";
import { countOf, find, show } from "../../state/lists.js";
import * as growing from "../../state/collections/growing.js";
import { endTasksInsideAgent } from "./endings.js";
import { createTask, removeTasks } from "./lifecycle.js";
import { reportRun } from "./runs.js";
import { isSettled, reviseResult, updateTask } from "./update.js";

function ownTask(tx: Transaction, child: OpenSession): TaskEntry | undefined {
  return findTask(tx.state.board, keyBy(child, TASK.aliases.own, child.id));
}

function taskOf(tx: Transaction, child: OpenSession): TaskEntry | undefined {
  const entry = ownTask(tx, child);
  return entry?.notes.origin === "session" && entry.task.childId === child.id ? entry : undefined;
}

/** Its task is one that an extension reports on, so its own state decides nothing. */
function isAdopted(tx: Transaction, child: OpenSession): boolean {
  return ownTask(tx, child)?.notes.origin === "work";
}

function openTask(tx: Transaction, child: OpenSession, parentId: string, follows: string | null): TaskEntry {
  const parent = openSession(tx, parentId);
  const toolCallId = supersedeStandIns(tx, parent);
  const { id } = child;
  const title = notesOf(child).taskTitle;
  const entry = createTask(tx, "session", {
    id,
    sessionId: parentId,
    childId: id,
    source: "subagent",
    follows,
    title,
    toolCallId,
  });
  setAlias(child, TASK.aliases.own, id, entry.task.id);
  if (follows === null) setAlias(parent, TASK.aliases.child, id, entry.task.id);
  return entry;
}

/** A call stands for a subagent only until its session shows that it uses subagent sessions. */
function supersedeStandIns(tx: Transaction, parent: OpenSession): string | null {
  if (countOf(parent, TASK.aliases.child) > 0) return null;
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
    if (!isSettled(entry.task)) updateTask(tx, entry, { title: notesOf(child).taskTitle });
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
    const trailing = entry.notes.trailing || runs !== entry.task.runs;
    updateTask(tx, entry, { runs, notes: { verdict: null, trailing } });
    return;
  }
  // No row need lie between one run's text and the next's, so an id-less message is closed here.
  if (entry.notes.trailing) {
    setReply(child, undefined);
    child.openMessage = null;
  }
  if (isSettled(entry.task)) entry = openTask(tx, child, parentId, entry.task.id);
  const runs = reportRun(tx, entry.task.runs, "running", null);
  const notes = { verdict: null, trailing: false };
  updateTask(tx, entry, { runs, requiresAction: activity === "requires_action", notes });
}

function setReply(child: OpenSession, key: string | undefined): void {
  setAlias(child, MESSAGE.aliases.reply, child.id, key);
}

function outcomeOf(stopReason: string | null): RunStatus {
  return stopReason === "cancelled" ? "cancelled" : stopReason === "error" ? "failed" : "completed";
}

function replyOf(child: OpenSession): string | null {
  const message = find(child, MESSAGE, keyBy(child, MESSAGE.aliases.reply, child.id) ?? "");
  return message ? textOf(show(MESSAGE, message).content) || null : null;
}

/** Keeps track of a child's last agent message, which is its run's result even if it trails the `idle`. */
export function followChildMessage(
  tx: Transaction,
  child: OpenSession,
  message: StoredMessage,
  isNew: boolean,
): void {
  const own = taskOf(tx, child);
  const entry = own?.notes.trailing ? own : undefined;
  const isInstruction =
    message.role === "user" || (message.role === "session" && message.recipientId === child.id);
  // What the child says after a new instruction belongs to its next run.
  if (isInstruction && isNew && entry) {
    setReply(child, undefined);
    updateTask(tx, entry, { notes: { trailing: false } });
  }
  if (message.role !== "agent") return;
  const reply = keyBy(child, MESSAGE.aliases.reply, child.id);
  if (isNew || reply === undefined) setReply(child, message.key);
  else if (reply !== message.key) return;
  const last = entry && growing.last(entry.task.runs);
  if (!entry || !last || isLive(last)) return;
  reviseResult(tx, entry, replyOf(child) ?? last.result, "trailing-text");
}
