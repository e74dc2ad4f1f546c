import { create, edit } from "../../editing/editor.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import { countOf } from "../../state/lists.js";
import { abandonRequests } from "../pending-requests/fold.js";
import { editSession, fieldsOf, indexSession, moveCursor, setNotes } from "../sessions/open.js";
import { followChildState } from "../tasks/subagents.js";
import { abandonDetached } from "../tasks/work.js";
import { markUnfinished } from "../tool-calls/status.js";
import { setBackground } from "./background.js";
import type { StateReport, TurnOutcome } from "./decode.js";
import { TURN } from "./turn.js";

function setTurnOpen(tx: Transaction, data: OpenSession, turnOpen: boolean): void {
  moveCursor(data, { turnOpen });
  indexSession(tx, "inTurn", data.id, turnOpen);
}

/** Does nothing while a turn is open. */
export function startTurn(tx: Transaction, data: OpenSession, startedAt: number | null = tx.at): void {
  if (data.cursor.turnOpen) return;
  create(tx, data, TURN, String(countOf(data, TURN)), {}, "turn-started")
    .set("startedAt", startedAt, "event-time")
    .save();
  setTurnOpen(tx, data, true);
  editSession(tx, data, (session) => session.set("stopReason", null, "turn-started"));
}

/** Closes the record of the open turn, if there is one. */
export function closeTurn(
  tx: Transaction,
  data: OpenSession,
  { stopReason, error, usage }: TurnOutcome,
): void {
  if (!data.cursor.turnOpen) return;
  edit(tx, data, TURN, String(countOf(data, TURN) - 1))
    ?.set("endedAt", tx.at, "event-time")
    .set("stopReason", stopReason, "turn-ended")
    .set("error", error, "turn-ended")
    .set("usage", usage, "turn-ended")
    .save();
  setTurnOpen(tx, data, false);
}

export function endTurn(tx: Transaction, data: OpenSession, outcome: TurnOutcome): void {
  const { stopReason } = outcome;
  closeTurn(tx, data, outcome);
  if (stopReason !== null)
    editSession(tx, data, (session) => session.set("stopReason", stopReason, "turn-ended"));
  markUnfinished(tx, data, stopReason === "cancelled" ? "cancelled" : "unresolved");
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
  followChildState(tx, data, activity, stopReason);
}
