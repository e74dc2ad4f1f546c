import type { StateReport, TurnOutcome } from "../protocol/changes.js";
import * as vector from "../state/collections/vector.js";
import { setBackground } from "./background.js";
import { markUnfinished } from "./call-status.js";
import { Editor } from "./editor.js";
import { TURN } from "./kinds.js";
import { editNotes, editSession, fieldsOf, moveCursor, type OpenSession } from "./sessions.js";
import { abandonDetached, followChildState } from "./tasks/index.js";
import type { Transaction } from "./transaction.js";

export const NO_OUTCOME: TurnOutcome = { stopReason: null, error: null, usage: null };

/** Does nothing while a turn is open. */
export function startTurn(tx: Transaction, data: OpenSession, startedAt: number | null = tx.at): void {
  if (data.cursor.turnOpen) return;
  const index = data.turns.size;
  const turn = Editor.create(tx, TURN, data.id, String(index), {}, "turn-started").set(
    "startedAt",
    startedAt,
    "event-time",
  );
  data.turns = vector.push(data.turns, turn.value);
  moveCursor(data, { turnOpen: true });
  editSession(tx, data, (session) => session.set("stopReason", null, "turn-started"));
}

/** Closes the record of the open turn, if there is one. */
export function closeTurn(
  tx: Transaction,
  data: OpenSession,
  { stopReason, error, usage }: TurnOutcome,
): void {
  const index = data.turns.size - 1;
  const open = data.cursor.turnOpen ? vector.get(data.turns, index) : undefined;
  if (!open) return;
  const turn = new Editor(tx, TURN, data.id, String(index), open)
    .set("endedAt", tx.at, "event-time")
    .set("stopReason", stopReason, "turn-ended")
    .set("error", error, "turn-ended")
    .set("usage", usage, "turn-ended");
  data.turns = vector.set(data.turns, index, turn.value);
  moveCursor(data, { turnOpen: false });
}

export function endTurn(tx: Transaction, data: OpenSession, outcome: TurnOutcome): void {
  const { stopReason } = outcome;
  closeTurn(tx, data, outcome);
  if (stopReason !== null)
    editSession(tx, data, (session) => session.set("stopReason", stopReason, "turn-ended"));
  markUnfinished(tx, data, stopReason === "cancelled" ? "cancelled" : "unresolved");
  abandonDetached(tx, data);
}

/** A `state_update`, or a parent's mirror of one. Applying the same report twice changes nothing. */
export function reportState(tx: Transaction, data: OpenSession, report: StateReport): void {
  const { activity, background, stopReason } = report;
  const { hasReportedState } = data.notes;
  const wasIdle = hasReportedState && fieldsOf(tx, data).activity === "idle";
  if (!hasReportedState) editNotes(data, (notes) => (notes.hasReportedState = true));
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
