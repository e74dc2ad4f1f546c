import * as table from "../../state/collections/table.js";
import { create, edit, type Editor } from "../../editing/editor.js";
import { fieldsOf, indexSession, moveTurns, notesOf, setNotes, setSession } from "../../editing/sessions.js";
import { setOpenMessage } from "../../editing/timeline.js";
import { isV2, type OpenSession, type Transaction } from "../../editing/transaction.js";
import { MESSAGE } from "../../entities/message.js";
import { PENDING_PROMPT } from "../../entities/pending-prompt.js";
import { toRequestError } from "../../entities/request-error.js";
import { ROW, rowKey, type TimelineRow } from "../../entities/row.js";
import { TOOL_CALL } from "../../entities/tool-call.js";
import { TURN, type Turn } from "../../entities/turn.js";
import { factsOf } from "../../state/facts.js";
import { countOf, find, tableOf } from "../../state/lists.js";
import { adoptCompleted } from "../calls/fold.js";
import { liftMark, markUnfinished } from "../calls/status.js";
import { noteFailure } from "../connection/outcomes.js";
import { abandonRequests } from "../requests/pending.js";
import { followChildState } from "../tasks/subagents.js";
import { abandonDetached } from "../tasks/work.js";
import { setBackground } from "./background.js";
import type { StateReport, TurnOutcome } from "./decode.js";

function setOpenTurn(tx: Transaction, data: OpenSession, open: number | null): void {
  moveTurns(data, open === null ? { open, steered: null } : { open, startSeq: tx.seq, owed: null });
  data.replay &&= { ...data.replay, turn: open };
  indexSession(tx, "inTurn", data.id, open !== null);
}

export function createTurn(tx: Transaction, data: OpenSession, startedAt: number | null): Editor<Turn> {
  const turn = create(tx, data, TURN, String(countOf(data, TURN)), {}, "turn-started");
  return turn.set("startedAt", startedAt, "event-time");
}

export function editOpenTurn(tx: Transaction, data: OpenSession): Editor<Turn> | undefined {
  const { open } = data.turns;
  return open === null ? undefined : edit(tx, data, TURN, String(open));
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
  if (data.turns.open !== null) return;
  createTurn(tx, data, startedAt).save();
  setOpenTurn(tx, data, countOf(data, TURN) - 1);
  endReply(tx, data);
  setSession(tx, data, "stopReason", null, "turn-started");
}

/** A turn's edge ends the agent's message. A child's may trail its run, which its task sees to. */
function endReply(tx: Transaction, data: OpenSession): void {
  if (fieldsOf(tx, data).parentId === null) setOpenMessage(data, null, null);
}

/** Closes the record of the open turn, if there is one, and gives it. */
export function closeTurn(tx: Transaction, data: OpenSession, outcome: TurnOutcome): Turn | undefined {
  const turn = editOpenTurn(tx, data);
  if (!turn) return undefined;
  setOpenTurn(tx, data, null);
  endReply(tx, data);
  return finishTurn(tx, turn, outcome);
}

export function endTurn(tx: Transaction, data: OpenSession, outcome: TurnOutcome): void {
  const { stopReason } = outcome;
  adoptCompleted(tx, data);
  const turn = closeTurn(tx, data, outcome);
  if (stopReason !== null) setSession(tx, data, "stopReason", stopReason, "turn-ended");
  // In v2 the work may go on after a cancel, with a prompt that was held.
  const wasCancelled = stopReason === "cancelled" || (turn?.cancelled && !isV2(tx));
  markUnfinished(tx, data, wasCancelled ? "cancelled" : "unresolved");
  abandonRequests(tx, data);
  abandonDetached(tx, data);
}

/** The first state since the session was lost sight of, or resumed, may be about the turn that it was in. */
function resumeTurn(tx: Transaction, data: OpenSession, { activity, stopReason }: StateReport): void {
  const { awaitsState } = notesOf(data);
  setNotes(data, { awaitsState: false });
  const wasLost = fieldsOf(tx, data).activity === "unknown";
  if (data.turns.open !== null || countOf(data, PENDING_PROMPT) > 0) return;
  const rule = "turn-resumed";
  const index = countOf(data, TURN) - 1;
  const timeline = tableOf(data, ROW);
  const turn =
    (table.last(timeline)?.turn ?? (timeline.count > 0 ? null : index)) === index &&
    edit(tx, data, TURN, String(index));
  const isCut =
    wasLost && turn && turn.value.stopReason === null && factsOf(data, TURN.facts, String(index)).wasCut;
  if (activity === "idle") {
    if (isCut) turn.set("stopReason", stopReason, rule).save();
    return;
  }
  const isPrompt = (row: TimelineRow): boolean =>
    row.type === "message" && find(data, MESSAGE, row.key)?.role === "user";
  let rows = table.lastWhile(timeline, (row) => row.turn === (isCut ? index : null));
  if (isCut) {
    turn.set("endedAt", null, rule).save();
    setOpenTurn(tx, data, index);
  } else if (awaitsState && rows.some(isPrompt)) {
    // A replay does not mark turns, so its last exchange is the one that runs.
    rows = rows.slice(rows.findLastIndex(isPrompt));
    startTurn(tx, data, null);
    for (const row of rows)
      edit(tx, data, ROW, rowKey(row))
        ?.set("turn", index + 1, rule)
        .save();
  } else return;
  for (const { type, key } of rows) {
    const call = type === "toolCall" ? find(data, TOOL_CALL, key) : undefined;
    if (call?.status === "unresolved") liftMark(tx, data, call, rule);
  }
}

/** A `state_update`, or a parent's mirror of one. Applying the same report twice changes nothing. */
export function reportState(tx: Transaction, data: OpenSession, report: StateReport): void {
  const { activity, background, stopReason } = report;
  const { hasReportedState, awaitsState } = notesOf(data);
  const was = fieldsOf(tx, data).activity;
  const wasIdle = hasReportedState && was === "idle";
  if (!hasReportedState) setNotes(data, { hasReportedState: true });
  if (activity !== "unknown" && (awaitsState || was === "unknown")) resumeTurn(tx, data, report);
  // The list comes first, because it exempts calls from what follows.
  if (background !== undefined) setBackground(tx, data, background);
  if (activity === "unknown") markUnfinished(tx, data, "unresolved");
  else if (activity !== "idle") startTurn(tx, data);
  else if (!wasIdle) endTurn(tx, data, report);
  setSession(tx, data, "activity", activity, "state-reported");
  if (activity === "idle" && stopReason !== null)
    setSession(tx, data, "stopReason", stopReason, "state-reported");
  // v2 accepts a prompt first, so it is the turn that fails for want of a login.
  if (report.error) noteFailure(tx, "session/prompt", data, toRequestError("session/prompt", report.error));
  followChildState(tx, data, activity, stopReason);
}
