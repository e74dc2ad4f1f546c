import { diagnose, type Transaction } from "../../editing/transaction.js";
import { quote } from "../../model/diagnostics.js";
import type { HostMessage } from "../../model/events.js";
import { isLive } from "../../model/status.js";
import * as groups from "../../state/collections/groups.js";
import { findTask, tasksIn, type TaskEntry } from "../../entities/task-board.js";
import { at, sizeOf } from "../../state/collections/growing.js";
import { createTask, newestTaskOf } from "./lifecycle.js";
import { moveRun, newRun } from "./runs.js";
import { indexOfRun, withRun } from "../../entities/task-tally.js";
import type { Run } from "../../entities/task.js";
import { editTask, isSettled, updateTask } from "./update.js";

type Delegation = Extract<HostMessage, { type: "task.delegated" }>;
type RunUpdate = Extract<HostMessage, { type: "run.updated" }>;

export function delegateTask(tx: Transaction, { taskId, sessionId, childId, title }: Delegation): void {
  const known = findTask(tx.state.board, taskId);
  if (!known) {
    const follows = newestTaskOf(tx, childId)?.task.id ?? null;
    createTask(tx, "host", { id: taskId, sessionId, childId, title, follows, source: "delegated" });
  } else if (known.task.source !== "delegated" || known.task.childId !== childId) {
    diagnose(
      tx,
      "reused-id",
      `task.delegated was not applied, because the id ${quote(taskId)} belongs to another task.`,
    );
  } else if (!isSettled(known.task)) updateTask(tx, takeOver(tx, known), { title });
}

/** The runs that a server's reports suggested give way to the host's real ones. */
function takeOver(tx: Transaction, entry: TaskEntry): TaskEntry {
  if (entry.notes.origin === "host") return entry;
  return updateTask(tx, entry, { runs: [], notes: { origin: "host", reportedWaiting: false } });
}

function indexRun(tx: Transaction, childId: string, runId: string, taskId: string | null): void {
  const { board } = tx.state;
  tx.state.board = { ...board, runs: groups.set(board.runs, childId, runId, taskId) };
}

export function updateRun(tx: Transaction, update: RunUpdate): void {
  const taskId = groups.get(tx.state.board.runs, update.childId, update.runId);
  if (taskId === null) return;
  const owner = findTask(tx.state.board, taskId);
  const run = owner && at(owner.task.runs, indexOfRun(owner.task.runs, update.runId));
  if (owner && run && isSettled(owner.task)) return updateLeftRun(tx, owner, run, update);
  const entry = owner && run ? owner : placeRun(tx, update);
  if (entry) writeRun(tx, takeOver(tx, entry), update);
}

function writeRun(tx: Transaction, entry: TaskEntry, update: RunUpdate): void {
  const { runs, id } = entry.task;
  const index = indexOfRun(runs, update.runId);
  const run = at(runs, index) ?? newRun(update.runId);
  const { status = run.status, held = run.held, result = run.result } = update;
  // A run that is cancelled before it starts was removed from the queue.
  const moved = moveRun(tx, run, status, status !== "queued" && status !== "cancelled");
  const written = { ...moved, held: held && status === "queued", result };
  if (index < 0) indexRun(tx, update.childId, update.runId, id);
  updateTask(tx, entry, { runs: withRun(runs, index < 0 ? sizeOf(runs) : index, written) });
}

/** A settled task never changes. Only a run that it left held can still become work, as a follow-up. */
function updateLeftRun(tx: Transaction, owner: TaskEntry, run: Run, update: RunUpdate): void {
  const { status = run.status, held = run.held } = update;
  const isReleased = status === "queued" ? !held : status !== "cancelled";
  if (isLive(run) && isReleased) return writeRun(tx, openFollowUp(tx, owner, update), update);
  if (isLive(run) && status === "cancelled") indexRun(tx, update.childId, update.runId, null);
  editTask(tx, owner.task).keep("runs", update, "settled-stays");
}

/** The task that a new run belongs to. */
function placeRun(tx: Transaction, update: RunUpdate): TaskEntry | undefined {
  const { childId, runId, taskId = null } = update;
  const { board } = tx.state;
  const isDelegated = ({ task }: TaskEntry): boolean =>
    task.source === "delegated" && task.childId === childId;
  const entry =
    taskId === null
      ? (tasksIn(board, `executingOn:${childId}`).findLast(isDelegated) ?? newestTaskOf(tx, childId))
      : findTask(board, taskId);
  if (entry && isDelegated(entry)) return isSettled(entry.task) ? openFollowUp(tx, entry, update) : entry;
  const missing = taskId === null ? "no task" : `no task ${quote(taskId)}`;
  diagnose(
    tx,
    "unknown-task",
    `Run ${quote(runId)} was not applied, because the child ${quote(childId)} has ${missing}. Send task.delegated first.`,
  );
  return undefined;
}

function openFollowUp(tx: Transaction, { task }: TaskEntry, { childId, runId }: RunUpdate): TaskEntry {
  const follows = newestTaskOf(tx, childId)?.task.id ?? task.id;
  return createTask(tx, "host", {
    id: runId,
    sessionId: task.sessionId,
    childId,
    follows,
    source: "delegated",
  });
}
