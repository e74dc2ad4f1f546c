import { remove } from "../../editing/editor.js";
import type { UpdateHandler } from "../../editing/handlers.js";
import type { Report } from "../../editing/report.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import type { RequestId } from "../../model/events.js";
import * as table from "../../state/collections/table.js";
import { all, countOf, tableOf } from "../../state/lists.js";
import { EMPTY_TRANSCRIPT } from "../../state/session-data.js";
import { dataOf } from "../../state/state.js";
import { COMPACTION } from "../compactions/compaction.js";
import { MESSAGE } from "../messages/message.js";
import { PERMISSION } from "../permissions/permission.js";
import { PLAN } from "../plans/plan.js";
import { editSession, familyOf, fieldsOf, hasSession, openSession, setNotes } from "../sessions/open.js";
import { removeSession } from "../sessions/removal.js";
import { swapTranscript } from "../sessions/transcript.js";
import { tasksIn, type TaskEntry } from "../tasks/board.js";
import { removeTasks, restoreTasks } from "../tasks/lifecycle.js";
import { abandonDetached } from "../tasks/work.js";
import { ensureTaskRow } from "../timeline/fold.js";
import { checkTitle } from "../tool-calls/fold.js";
import { markUnfinished } from "../tool-calls/status.js";
import { TOOL_CALL } from "../tool-calls/tool-call.js";
import { NO_OUTCOME } from "../turns/decode.js";
import { closeTurn, startTurn } from "../turns/fold.js";
import { TURN } from "../turns/turn.js";

/** The sessions that a root's replay covers, parents first. */
function coveredBy(tx: Transaction, root: OpenSession): OpenSession[] {
  return [...familyOf(tx.state, root.id)]
    .map((id) => openSession(tx, id))
    .filter(({ notes }) => notes.replayRoot === root.id);
}

/** Delegated tasks do not run inside the agent, so its replay cannot bring them back. */
function replayableTasks(tx: Transaction, { id }: OpenSession): TaskEntry[] {
  return tasksIn(tx.state.board, `from:${id}`).filter(({ task }) => task.source !== "delegated");
}

export function requestReplay(tx: Transaction, root: OpenSession, requestId: RequestId): void {
  const { replay } = root.notes;
  // A second request gets a replay of its own, after the first.
  if (replay && replay.requestIds.length > 0)
    setNotes(root, { replay: { ...replay, requestIds: [...replay.requestIds, requestId] } });
  else {
    endAnsweredReplay(tx, root);
    startReplay(tx, root, [requestId]);
  }
}

function startReplay(tx: Transaction, root: OpenSession, requestIds: readonly RequestId[]): void {
  // What an ancestor's replay has discarded here would be lost if that replay no longer covered it.
  const taken = [...familyOf(tx.state, root.id)]
    .map((id) => openSession(tx, id))
    .filter(({ notes }) => notes.replayRoot === root.notes.replayRoot);
  if (root.backup) rollBack(tx, taken);
  setNotes(root, { replay: { requestIds, phase: "waiting" } });
  for (const data of taken.filter(({ id }) => hasSession(tx, id))) {
    data.backup = null;
    setNotes(data, { replayRoot: root.id });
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
  setNotes(root, { replay: { ...replay, phase: keeps ? "ignoring" : "rebuilding" } });
  if (!keeps) discard(tx, root);
  return !keeps;
}

function hasHistory(data: OpenSession): boolean {
  return (
    countOf(data, MESSAGE) + countOf(data, TOOL_CALL) + countOf(data, PLAN) + countOf(data, COMPACTION) > 0
  );
}

/** The handler of an update that a replay repeats. It is decoded first, so one that is unusable opens no session. */
export function inHistory<Change>(
  decode: (update: Report) => Change,
  apply: (tx: Transaction, data: OpenSession, change: Change) => void,
): UpdateHandler {
  return (tx, update, sessionId) => {
    const change = decode(update);
    const data = openSession(tx, sessionId);
    if (admitHistory(tx, data)) apply(tx, data, change);
  };
}

function discard(tx: Transaction, root: OpenSession): void {
  for (const data of coveredBy(tx, root)) {
    const { activity, stopReason } = fieldsOf(tx, data);
    const tasks = replayableTasks(tx, data);
    const transcript = swapTranscript(tx, data, EMPTY_TRANSCRIPT, "replay-discards");
    data.backup = { transcript, tasks, activity, stopReason };
    removeTasks(tx, tasks, "replay-discards");
    if (transcript.cursor.turnOpen)
      startTurn(tx, data, table.last(tableOf(transcript, TURN))?.startedAt ?? null);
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
    setNotes(root, { replay: { ...replay, requestIds } });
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
  setNotes(root, { replay: { ...replay, requestIds: [] } });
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
    setNotes(data, { replayRoot: null });
    editSession(tx, data, (session) => session.set("replaying", false, "replay-ended"));
    for (const { task } of tasksIn(tx.state.board, `from:${data.id}`)) ensureTaskRow(tx, data, task.id);
  }
  setNotes(root, { replay: null });
  if (replay && replay.requestIds.length > 1) startReplay(tx, root, replay.requestIds.slice(1));
}

function commit(tx: Transaction, sessions: OpenSession[]): void {
  for (const data of sessions) {
    markUnfinished(tx, data, "unresolved");
    abandonDetached(tx, data);
    for (const call of all(data, TOOL_CALL)) checkTitle(tx, call);
    // Answered permissions go only now, so that a failed replay has nothing of them to give back.
    for (const { key, status } of all(data, PERMISSION)) {
      if (status !== "pending") remove(tx, data, PERMISSION, key, "replay-discards");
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
