import { NONE } from "../model/json.js";
import type { Rule } from "../model/transitions.js";
import type { TurnOutcome } from "../protocol/changes.js";
import { listSessions } from "../state/selectors/sessions.js";
import { tasksIn } from "../state/task-board.js";
import { markUnfinished, type Mark } from "./call-status.js";
import { dropPendingPrompt } from "./prompts.js";
import { dropReplay } from "./replay.js";
import { cancelRequests } from "./requests.js";
import {
  editNotes,
  editSession,
  familyOf,
  hasSession,
  openSession,
  putToRest,
  sessionsInUse,
  type OpenSession,
} from "./sessions.js";
import { endTasksInsideAgent } from "./tasks/index.js";
import type { Transaction } from "./transaction.js";
import { closeTurn, endTurn, NO_OUTCOME, startTurn } from "./turns.js";

/** Ends a session's foreground and background work, when the agent will say no more about either. */
function stopWork(tx: Transaction, data: OpenSession, mark: Mark, rule: Rule): void {
  const isCancel = mark === "cancelled";
  const wasInTurn = data.cursor.turnOpen;
  const { board } = tx.state;
  endTasksInsideAgent(tx, tasksIn(board, `liveFrom:${data.id}`), isCancel ? "cancelled" : "unknown", rule);
  for (const prompt of data.pendingPrompts) dropPendingPrompt(tx, data, prompt, rule);
  editNotes(data, (notes) => {
    notes.openPrompts = [];
    notes.absorbsEcho = false;
  });
  closeTurn(tx, data, { ...NO_OUTCOME, stopReason: isCancel ? "cancelled" : null });
  editSession(tx, data, (session) => {
    const { activity, background } = session.value;
    session.set("background", isCancel && background ? NONE : null, rule);
    if (activity !== "idle") session.set("activity", isCancel ? "idle" : "unknown", rule);
    if (isCancel && wasInTurn) session.set("stopReason", "cancelled", rule);
  });
  markUnfinished(tx, data, mark, rule);
}

export function closeSession(tx: Transaction, root: OpenSession): void {
  const rule = "session-closed";
  dropReplay(tx, root);
  endTasksInsideAgent(tx, tasksIn(tx.state.board, `liveOn:${root.id}`), "cancelled", rule);
  for (const id of familyOf(tx, root.id)) {
    stopWork(tx, openSession(tx, id), "cancelled", rule);
    cancelRequests(tx, id, rule);
  }
  editSession(tx, root, (session) => session.set("closed", true, rule));
}

export function endConnection(tx: Transaction): void {
  for (const { id, replaying } of sessionsInUse(tx)) {
    if (replaying && hasSession(tx, id)) dropReplay(tx, openSession(tx, id));
  }
  const sessions = sessionsInUse(tx);
  for (const { id } of sessions) stopWork(tx, openSession(tx, id), "unresolved", "connection-ended");
  cancelRequests(tx, null, "connection-ended");
  for (const { id } of sessions) putToRest(tx, id);
}

/** A prompt's response without its request can be placed only where there is one session to prompt. */
export function endStrayTurn(tx: Transaction, outcome: TurnOutcome): void {
  const sessions = listSessions(tx.state);
  const root = sessions.find(({ parentId }) => parentId === null);
  if (!root || sessions.some((other) => other !== root && other.parentId === null)) return;
  const data = openSession(tx, root.id);
  // The response to a prompt that is known to be open would have matched it.
  if (data.notes.openPrompts.length > 0) return;
  startTurn(tx, data, null);
  endTurn(tx, data, outcome);
  editSession(tx, data, (session) => session.set("activity", "idle", "turn-ended"));
}
