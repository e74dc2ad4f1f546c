import { create, edit, type Editor } from "../../editing/editor.js";
import { isV2, type OpenSession, type Transaction } from "../../editing/transaction.js";
import { countOf } from "../../state/lists.js";
import { abandonRequests } from "../requests/pending.js";
import { noteFailure } from "../connection/outcomes.js";
import { toRequestError } from "../../entities/request-error.js";
import { editSession, fieldsOf, indexSession, moveCursor, setNotes } from "../../editing/sessions.js";
import { followChildState } from "../tasks/subagents.js";
import { abandonDetached } from "../tasks/work.js";
import { openTurnIndex, setOpenMessage } from "../../editing/timeline.js";
import { adoptCompleted } from "../calls/fold.js";
import { markUnfinished } from "../calls/status.js";
import { setBackground } from "./background.js";
import type { StateReport, TurnOutcome } from "./decode.js";
import { TURN, type Turn } from "../../entities/turn.js";

function setTurnOpen(tx: Transaction, data: OpenSession, turnOpen: boolean): void {
  moveCursor(data, { turnOpen, turnsAfter: 0, steeredTurn: null });
  indexSession(tx, "inTurn", data.id, turnOpen);
}

export function createTurn(tx: Transaction, data: OpenSession, startedAt: number | null): Editor<Turn> {
  const turn = create(tx, data, TURN, String(countOf(data, TURN)), {}, "turn-started");
  return turn.set("startedAt", startedAt, "event-time");
}

export function editOpenTurn(tx: Transaction, data: OpenSession): Editor<Turn> | undefined {
  return edit(tx, data, TURN, String(openTurnIndex(data)));
}

export function finishTurn(
  tx: Transaction,
  turn: Editor<Turn>,
  { stopReason, error, usage }: TurnOutcome,
): Turn {
  if (stopReason === "cancelled") turn.set("cancelled", true, "turn-cancelled");
  return turn
    .set("endedAt", tx.at, "event-time")
    .set("stopReason", stopReason, "turn-ended")
    .set("error", error, "turn-ended")
    .set("usage", usage, "turn-ended")
    .save();
}

/** Does nothing while a turn is open. */
export function startTurn(tx: Transaction, data: OpenSession, startedAt: number | null = tx.at): void {
  if (data.cursor.turnOpen) return;
  createTurn(tx, data, startedAt).save();
  setTurnOpen(tx, data, true);
  moveCursor(data, { owedTurn: null, reload: data.notes.replayRoot === null ? null : data.cursor.reload });
  endReply(tx, data);
  editSession(tx, data, (session) => session.set("stopReason", null, "turn-started"));
}

/** A turn's edge ends the agent's message. A child's may trail its run, which its task sees to. */
function endReply(tx: Transaction, data: OpenSession): void {
  if (fieldsOf(tx, data).parentId === null) setOpenMessage(data, null, null);
}

/** Closes the record of the open turn, if there is one, and gives it. */
export function closeTurn(tx: Transaction, data: OpenSession, outcome: TurnOutcome): Turn | undefined {
  const turn = editOpenTurn(tx, data);
  if (!turn) return undefined;
  setTurnOpen(tx, data, false);
  endReply(tx, data);
  return finishTurn(tx, turn, outcome);
}

export function endTurn(tx: Transaction, data: OpenSession, outcome: TurnOutcome): void {
  const { stopReason } = outcome;
  adoptCompleted(tx, data);
  const turn = closeTurn(tx, data, outcome);
  if (stopReason !== null)
    editSession(tx, data, (session) => session.set("stopReason", stopReason, "turn-ended"));
  // In v2 the work may go on after a cancel, with a prompt that was held.
  const wasCancelled = stopReason === "cancelled" || (turn?.cancelled && !isV2(tx));
  markUnfinished(tx, data, wasCancelled ? "cancelled" : "unresolved");
  abandonRequests(tx, data);
  abandonDetached(tx, data);
}

/** A `state_update`, or a parent's mirror of one. Applying the same report twice changes nothing. */
export function reportState(tx: Transaction, data: OpenSession, report: StateReport): void {
  const { activity, background, stopReason } = report;
  const { hasReportedState } = data.notes;
  const wasIdle = hasReportedState && fieldsOf(tx, data).activity === "idle";
  if (!hasReportedState) setNotes(data, { hasReportedState: true });
  // The list comes first, because it exempts calls from what follows.
  if (background !== undefined) setBackground(tx, data, background);
  if (activity === "unknown") markUnfinished(tx, data, "unresolved");
  else if (activity !== "idle") startTurn(tx, data);
  else if (!wasIdle) endTurn(tx, data, report);
  editSession(tx, data, (session) => {
    session.set("activity", activity, "state-reported");
    if (activity === "idle" && stopReason !== null) session.set("stopReason", stopReason, "state-reported");
  });
  // v2 accepts a prompt first, so it is the turn that fails for want of a login.
  if (report.error) noteFailure(tx, "session/prompt", data, toRequestError("session/prompt", report.error));
  followChildState(tx, data, activity, stopReason);
}
