import type { RequestId } from "../model/events.js";
import * as table from "../state/collections/table.js";
import { dataOf } from "../state/selectors/sessions.js";
import { EMPTY_TRANSCRIPT, type Replay } from "../state/session-data.js";
import { tasksIn, type TaskEntry } from "../state/task-board.js";
import { markUnfinished } from "./call-status.js";
import { removeSession } from "./removal.js";
import {
  editNotes,
  editSession,
  familyOf,
  fieldsOf,
  hasSession,
  openSession,
  type OpenSession,
} from "./sessions.js";
import { abandonDetached, removeTasks, restoreTasks } from "./tasks/index.js";
import { ensureTaskRow } from "./timeline.js";
import { checkTitle } from "./tool-calls.js";
import { recordRemove, type Transaction } from "./transaction.js";
import { swapTranscript } from "./transcript.js";
import { closeTurn, NO_OUTCOME, startTurn } from "./turns.js";

/** The sessions that a root's replay covers, parents first. */
function coveredBy(tx: Transaction, root: OpenSession): OpenSession[] {
  return [...familyOf(tx, root.id)]
    .map((id) => openSession(tx, id))
    .filter(({ notes }) => notes.replayRoot === root.id);
}

/** Delegated tasks do not run inside the agent, so its replay cannot bring them back. */
function replayableTasks(tx: Transaction, { id }: OpenSession): TaskEntry[] {
  return tasksIn(tx.state.board, `from:${id}`).filter(({ task }) => task.source !== "delegated");
}

function setReplay(root: OpenSession, replay: Replay | null): void {
  root.notes = { ...root.notes, replay };
}

export function requestReplay(tx: Transaction, root: OpenSession, requestId: RequestId): void {
  const { replay } = root.notes;
  // A second request gets a replay of its own, after the first.
  if (replay && replay.requestIds.length > 0)
    setReplay(root, { ...replay, requestIds: [...replay.requestIds, requestId] });
  else {
    endAnsweredReplay(tx, root);
    begin(tx, root, [requestId]);
  }
}

function begin(tx: Transaction, root: OpenSession, requestIds: readonly RequestId[]): void {
  setReplay(root, { requestIds, phase: "waiting" });
  for (const id of familyOf(tx, root.id)) {
    const data = openSession(tx, id);
    editNotes(data, (notes) => (notes.replayRoot = id === root.id ? id : (notes.replayRoot ?? root.id)));
    editSession(tx, data, (session) => session.set("replaying", true, "replay-started"));
  }
}

/** Whether an update to a session's history applies. The first of a replay makes room for the rest. */
export function admitHistory(tx: Transaction, { notes: { replayRoot } }: OpenSession): boolean {
  if (replayRoot === null) return true;
  const { replay } = dataOf(tx.state, replayRoot).notes;
  if (replay?.phase !== "waiting") return replay?.phase !== "ignoring";
  const root = openSession(tx, replayRoot);
  const keeps = tx.state.settings.replay === "keep" && hasHistory(root);
  setReplay(root, { ...replay, phase: keeps ? "ignoring" : "rebuilding" });
  if (!keeps) discard(tx, root);
  return !keeps;
}

function hasHistory({ messages, toolCalls, plans, compactions }: OpenSession): boolean {
  return [messages, toolCalls, plans, compactions].some(({ positions }) => positions !== null);
}

function discard(tx: Transaction, root: OpenSession): void {
  for (const data of coveredBy(tx, root)) {
    const { activity, stopReason } = fieldsOf(tx, data);
    const tasks = replayableTasks(tx, data);
    const transcript = swapTranscript(tx, data, EMPTY_TRANSCRIPT, "replay-discards");
    data.backup = { transcript, tasks, activity, stopReason };
    removeTasks(tx, tasks, "replay-discards");
    if (transcript.cursor.turnOpen) startTurn(tx, data, transcript.turns.tail.at(-1)?.startedAt ?? null);
  }
}

/** The marker, which may also come on each child. */
export function completeReplay(tx: Transaction, root: OpenSession): void {
  if (root.notes.replay) finish(tx, root, commit);
}

export function answerReplay(
  tx: Transaction,
  root: OpenSession,
  requestId: RequestId,
  outcome: "wait" | "end" | "fail",
): void {
  const { replay } = root.notes;
  if (!replay?.requestIds.includes(requestId)) return;
  const requestIds = replay.requestIds.filter((id) => id !== requestId);
  const isCurrent = replay.requestIds[0] === requestId;
  if (!isCurrent || (outcome === "wait" && replay.phase === "waiting"))
    setReplay(root, { ...replay, requestIds });
  else finish(tx, root, outcome === "fail" ? rollBack : commit);
}

/** Ends a replay that stayed open because its response came before its updates. */
export function endAnsweredReplay(tx: Transaction, root: OpenSession): void {
  if (root.notes.replay?.requestIds.length === 0) finish(tx, root, commit);
}

/** The connection has ended, so a replay that was not answered is incomplete. */
export function dropReplay(tx: Transaction, root: OpenSession): void {
  endAnsweredReplay(tx, root);
  const { replay } = root.notes;
  if (!replay) return;
  setReplay(root, { ...replay, requestIds: [] });
  finish(tx, root, rollBack);
}

function finish(
  tx: Transaction,
  root: OpenSession,
  settle: (tx: Transaction, sessions: OpenSession[]) => void,
): void {
  const { replay } = root.notes;
  if (replay?.phase === "rebuilding") settle(tx, coveredBy(tx, root));
  for (const data of coveredBy(tx, root)) {
    data.backup = null;
    editNotes(data, (notes) => (notes.replayRoot = null));
    editSession(tx, data, (session) => session.set("replaying", false, "replay-ended"));
    for (const { task } of tasksIn(tx.state.board, `from:${data.id}`)) ensureTaskRow(tx, data, task.id);
  }
  setReplay(root, null);
  if (replay && replay.requestIds.length > 1) begin(tx, root, replay.requestIds.slice(1));
}

function commit(tx: Transaction, sessions: OpenSession[]): void {
  for (const data of sessions) {
    markUnfinished(tx, data, "unresolved");
    abandonDetached(tx, data);
    for (const call of table.values(data.toolCalls)) checkTitle(tx, call);
    // Answered permissions go only now, so that a failed replay has nothing of them to give back.
    for (const permission of table.values(data.permissions)) {
      if (permission.status === "pending") continue;
      recordRemove(tx, "permission", data.id, permission.key, permission, "replay-discards");
      data.permissions = table.remove(data.permissions, permission.key);
    }
  }
}

function rollBack(tx: Transaction, sessions: OpenSession[]): void {
  removeTasks(
    tx,
    sessions.flatMap((data) => replayableTasks(tx, data)),
    "replay-restores",
  );
  for (const data of sessions) {
    const { backup } = data;
    if (!backup) removeSession(tx, data.id, "replay-restores");
    else if (hasSession(tx, data.id)) {
      swapTranscript(tx, data, backup.transcript, "replay-restores");
      // The session's own state was live all along, and its turn may have ended meanwhile.
      if (data.notes.replay) {
        if (fieldsOf(tx, data).activity === "idle") closeTurn(tx, data, NO_OUTCOME);
        continue;
      }
      // A child's state was part of what was replayed.
      editSession(tx, data, (session) =>
        session
          .set("activity", backup.activity, "replay-restores")
          .set("stopReason", backup.stopReason, "replay-restores"),
      );
    }
  }
  restoreTasks(
    tx,
    sessions.flatMap(({ id, backup }) => (hasSession(tx, id) ? (backup?.tasks ?? []) : [])),
  );
}
