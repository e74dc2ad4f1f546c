import { Editor } from "../../editing/editor.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import type { CallFacts } from "../../extensions/events.js";
import type { Rule } from "../../model/rules.js";
import { isFinal, isUnfinished } from "../../model/status.js";
import { membersOf } from "../../state/lists.js";
import { fieldsOf } from "../sessions/open.js";
import { followCall } from "../tasks/work.js";
import { isListed } from "./listing.js";
import { TOOL_CALL, type StoredToolCall } from "./tool-call.js";

export type CallEditor = Editor<StoredToolCall>;

/** What the fold puts in `status` for a call that was unfinished when its work was stopped or lost sight of. */
export type Mark = "cancelled" | "unresolved";

export function editCall(tx: Transaction, data: OpenSession, call: StoredToolCall): CallEditor {
  return new Editor(tx, data, TOOL_CALL, call.key, call);
}

function setStatus(tx: Transaction, call: CallEditor, status: string, rule: Rule): void {
  if (status === call.value.status) return;
  call.set("status", status, rule).set("endedAt", isFinal(status) ? tx.at : null, "event-time");
}

/** Derives `status` after a report. Only `completed` outranks a cancel: `failed` is how agents report one. */
export function followReportedStatus(
  tx: Transaction,
  call: CallEditor,
  described: CallFacts["status"],
): void {
  const before = call.original;
  const { reportedStatus } = call.value;
  const hasMoved = reportedStatus !== before.reportedStatus;
  if (!described && !hasMoved && isFinal(before.status)) return;
  const status = described ?? reportedStatus;
  const isMarked = before.status === "cancelled" && before.reportedStatus !== "cancelled";
  if (!isMarked || status === "completed")
    setStatus(tx, call, status, status === reportedStatus ? "status-reported" : "outcome-described");
  else if (hasMoved && reportedStatus !== "cancelled")
    call.keep(
      "status",
      reportedStatus,
      reportedStatus === "completed" ? "outcome-described" : "cancel-marks",
    );
}

function changeStatus(
  tx: Transaction,
  data: OpenSession,
  before: StoredToolCall,
  status: string,
  rule: Rule,
): void {
  const call = editCall(tx, data, before);
  setStatus(tx, call, status, rule);
  followCall(tx, data, call.save(), before);
}

export function markCall(
  tx: Transaction,
  data: OpenSession,
  call: StoredToolCall,
  mark: Mark,
  rule: Rule,
): void {
  if (isUnfinished(call)) changeStatus(tx, data, call, mark, rule);
}

/** Marks every unfinished call that the session's `background` does not list. */
export function markUnfinished(
  tx: Transaction,
  data: OpenSession,
  mark: Mark,
  rule: Rule = mark === "cancelled" ? "cancel-marks" : "no-outcome",
): void {
  for (const call of membersOf(data, TOOL_CALL, "unfinished")) {
    if (!isListed(fieldsOf(tx, data).background, call)) markCall(tx, data, call, mark, rule);
  }
}

/** The agent lists the call as background work, so it is running whatever the fold had concluded. */
export function liftMark(tx: Transaction, data: OpenSession, call: StoredToolCall): void {
  if (!isFinal(call.reportedStatus)) changeStatus(tx, data, call, call.reportedStatus, "background-exempt");
}
