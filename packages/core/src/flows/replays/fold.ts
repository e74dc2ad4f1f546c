import { remove } from "../../editing/editor.js";
import type { UpdateHandler } from "../../editing/handlers.js";
import type { Report } from "../../editing/report.js";
import { isV2, type OpenSession, type Transaction } from "../../editing/transaction.js";
import type { RequestId } from "../../model/events.js";
import { digText } from "../../model/json.js";
import type { Rule } from "../../model/rules.js";
import * as table from "../../state/collections/table.js";
import { all, countOf, tableOf } from "../../state/lists.js";
import { EMPTY_TRANSCRIPT, type Replay } from "../../state/session-data.js";
import { COMPACTION } from "../../entities/compaction.js";
import { endCompactions } from "../turns/compactions.js";
import { MESSAGE } from "../../entities/message.js";
import { PERMISSION } from "../../entities/permission.js";
import { PLAN } from "../../entities/plan.js";
import {
  editSession,
  familyOf,
  fieldsOf,
  hasSession,
  moveCursor,
  openSession,
  setNotes,
} from "../../editing/sessions.js";
import { removeSession } from "../sessions/removal.js";
import { swapTranscript } from "../sessions/history.js";
import { tasksIn, type TaskEntry } from "../../entities/task-board.js";
import { removeTasks, restoreTasks } from "../tasks/lifecycle.js";
import { abandonDetached } from "../tasks/work.js";
import { ensureTaskRow } from "../../editing/timeline.js";
import { ROW } from "../../entities/row.js";
import { adoptCompleted, checkTitle } from "../calls/fold.js";
import { markUnfinished } from "../calls/status.js";
import { TOOL_CALL } from "../../entities/tool-call.js";
import { NO_OUTCOME } from "../turns/decode.js";
import { closeTurn, startTurn } from "../turns/fold.js";
import { TURN } from "../../entities/turn.js";
import { endsHistory, firstPrompt, repeats, type Piece } from "./pieces.js";
import { isLateRepeat, noteEarlyMessages, restartEarlyMessage } from "./races.js";
import { turnsOf } from "./turns.js";

const OTHER: Piece = {};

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

/** Whether no replay can be under way, which is nearly always so. */
export function isLive({ notes }: OpenSession): boolean {
  return notes.replayRoot === null && notes.lateReplay === "none";
}

/** Whether an update to a session's history applies. The first of a replay makes room for the rest. */
export function admitHistory(tx: Transaction, data: OpenSession, piece: Piece = OTHER): boolean {
  const { replayRoot, lateReplay } = data.notes;
  if (replayRoot === null) return lateReplay === "none" || !isLateRepeat(tx, data, piece);
  const root = openSession(tx, replayRoot);
  const { replay } = root.notes;
  if (!replay) return true;
  const isAnswered = replay.requestIds.length === 0;
  let { phase, hasArrived = false } = replay;
  if (phase === "waiting") {
    const keeps = tx.state.settings.replay === "keep" && hasHistory(root);
    // A replay starts as its history does, so this is live.
    if (piece.role !== "user" && firstPrompt(root) && (isAnswered || (keeps && root.cursor.turnOpen))) {
      endAnsweredReplay(tx, root);
      return true;
    }
    phase = keeps ? "ignoring" : "rebuilding";
    if (!keeps) discard(tx, root);
  }
  if (data.id === root.id && piece.role) {
    if (phase === "ignoring") hasArrived = endsHistory(piece, root);
    else if (hasArrived) restartEarlyMessage(tx, root, piece);
    else if (piece.role === "user") {
      hasArrived = true;
      dropLiveStart(tx, root, piece);
    }
  }
  if (phase !== replay.phase || hasArrived !== replay.hasArrived)
    setNotes(root, { replay: { ...replay, phase, hasArrived } });
  if (phase === "ignoring" && hasArrived) endAnsweredReplay(tx, root);
  return phase === "rebuilding";
}

/** Only a replay's end is marked, so what came before the history's first prompt was live, and will come again. */
function dropLiveStart(tx: Transaction, root: OpenSession, prompt: Piece): void {
  if (countOf(root, ROW) === 0) return;
  if (!root.backup || !repeats(prompt, firstPrompt(root.backup.transcript))) return noteEarlyMessages(root);
  rollBack(tx, coveredBy(tx, root), "replay-raced");
  discard(tx, root);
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
    if (isLive(data) || admitHistory(tx, data, { id: digText(update.source, "toolCallId") }))
      apply(tx, data, change);
  };
}

function discard(tx: Transaction, root: OpenSession): void {
  for (const data of coveredBy(tx, root)) {
    const { activity, stopReason } = fieldsOf(tx, data);
    const tasks = replayableTasks(tx, data);
    // A child's turns are replayed with its states, and nothing marks those of the session itself.
    const isRoot = data.id === root.id;
    const transcript = swapTranscript(tx, data, isRoot ? turnsOf(data) : EMPTY_TRANSCRIPT, "replay-discards");
    data.backup = { transcript, tasks, activity, stopReason };
    removeTasks(tx, tasks, "replay-discards");
    if (!isRoot && transcript.cursor.turnOpen)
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
  if (outcome === "wait" && fieldsOf(tx, root).activity === "unknown" && !root.cursor.turnOpen)
    editSession(tx, root, (session) => session.set("activity", "idle", "session-opened"));
  const { replay } = root.notes;
  if (!replay?.requestIds.includes(requestId)) return;
  const requestIds = replay.requestIds.filter((id) => id !== requestId);
  const isCurrent = replay.requestIds[0] === requestId;
  if (isCurrent && !(outcome === "wait" && mayGoOn(replay)))
    return finish(tx, root, outcome === "fail" ? rollBack : commit);
  setNotes(root, { replay: { ...replay, requestIds } });
  if (requestIds.length === 0) for (const data of coveredBy(tx, root)) stopReplaying(tx, data);
}

/** Whether pieces that come after the response would double the history, unless they are taken as replayed. */
function mayGoOn({ phase, hasArrived }: Replay): boolean {
  return phase === "waiting" || (phase === "ignoring" && !hasArrived);
}

function stopReplaying(tx: Transaction, data: OpenSession): void {
  editSession(tx, data, (session) => session.set("replaying", false, "replay-ended"));
}

/** A prompt is being sent, and may overtake what is left of a replay that was answered early. */
export function overtakeReplay(tx: Transaction, root: OpenSession): void {
  const { replay } = root.notes;
  if (replay?.requestIds.length !== 0) return;
  endAnsweredReplay(tx, root);
  if (mayGoOn(replay)) setNotes(root, { lateReplay: replay.phase === "waiting" ? "possible" : "seen" });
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
    for (const { task } of tasksIn(tx.state.board, `from:${data.id}`)) ensureTaskRow(tx, data, task.id);
    data.backup = null;
    setNotes(data, { replayRoot: null });
    stopReplaying(tx, data);
  }
  // In v1 more may come after the response.
  if (root.cursor.turnOpen || isV2(tx)) moveCursor(root, { reload: null });
  setNotes(root, { replay: null });
  if (replay && replay.requestIds.length > 1) startReplay(tx, root, replay.requestIds.slice(1));
}

function commit(tx: Transaction, sessions: OpenSession[]): void {
  for (const data of sessions) {
    adoptCompleted(tx, data);
    markUnfinished(tx, data, "unresolved");
    abandonDetached(tx, data);
    if (!data.cursor.turnOpen) endCompactions(tx, data, "unresolved", "no-outcome");
    for (const call of all(data, TOOL_CALL)) checkTitle(tx, call);
    // Answered permissions go only now, so that a failed replay has nothing of them to give back.
    for (const { key, status } of all(data, PERMISSION)) {
      if (status !== "pending") remove(tx, data, PERMISSION, key, "replay-discards");
    }
  }
}

function rollBack(tx: Transaction, sessions: OpenSession[], rule: Rule = "replay-restores"): void {
  removeTasks(
    tx,
    sessions.flatMap((data) => replayableTasks(tx, data)),
    rule,
  );
  for (const data of sessions) {
    const { backup } = data;
    if (!backup) removeSession(tx, data.id, rule);
    else if (hasSession(tx, data.id)) {
      swapTranscript(tx, data, backup.transcript, rule);
      // The session's own state was live all along, and its turn may have ended meanwhile.
      if (data.notes.replay) {
        if (fieldsOf(tx, data).activity === "idle") closeTurn(tx, data, NO_OUTCOME);
        continue;
      }
      // A child's state was part of what was replayed.
      editSession(tx, data, (session) =>
        session.set("activity", backup.activity, rule).set("stopReason", backup.stopReason, rule),
      );
    }
  }
  restoreTasks(
    tx,
    sessions.flatMap(({ id, backup }) => (hasSession(tx, id) ? (backup?.tasks ?? []) : [])),
  );
}
