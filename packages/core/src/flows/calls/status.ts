import { Editor } from "../../editing/editor.js";
import { fieldsOf } from "../../editing/sessions.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import { isListed } from "../../entities/background.js";
import { TOOL_CALL, type StoredToolCall } from "../../entities/tool-call.js";
import type { CallFacts } from "../../extensions/events.js";
import type { Rule } from "../../model/rules.js";
import { isFinal, isUnfinished } from "../../model/status.js";
import { factsOf, setFacts } from "../../state/facts.js";
import { membersOf } from "../../state/lists.js";
import { followCall } from "../tasks/work.js";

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

/** What outranks the reported status, strongest first. Only `completed` outranks a cancel: `failed` is how agents report one. */
function verdictOn(
  data: OpenSession,
  { original, value }: CallEditor,
  described: CallFacts["status"],
): readonly [status: string, rule: Rule] | undefined {
  if (original.status === "failed" && factsOf(data, TOOL_CALL.facts, value.key).isRejected)
    return ["failed", "user-rejected"];
  const isMarked = original.status === "cancelled" && original.reportedStatus !== "cancelled";
  if (isMarked && (described ?? value.reportedStatus) !== "completed")
    return [
      "cancelled",
      described && value.reportedStatus === "completed" ? "outcome-described" : "cancel-marks",
    ];
  return described && described !== value.reportedStatus ? [described, "outcome-described"] : undefined;
}

/** Derives `status` after a report. */
export function followReportedStatus(
  tx: Transaction,
  data: OpenSession,
  call: CallEditor,
  described: CallFacts["status"],
): void {
  const before = call.original;
  const { reportedStatus } = call.value;
  const hasMoved = reportedStatus !== before.reportedStatus;
  if (!described && !hasMoved && isFinal(before.status)) return;
  const verdict = verdictOn(data, call, described);
  if (!verdict) setStatus(tx, call, reportedStatus, "status-reported");
  else if (verdict[0] !== before.status) setStatus(tx, call, ...verdict);
  else if (hasMoved && reportedStatus !== before.status) call.keep("status", reportedStatus, verdict[1]);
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

/** The user has answered a request for permission. Of several for one call, the last answer counts. */
export function followAnswer(
  tx: Transaction,
  data: OpenSession,
  call: StoredToolCall,
  isRejected: boolean,
): void {
  if (!isRejected && !factsOf(data, TOOL_CALL.facts, call.key).isRejected) return;
  setFacts(data, TOOL_CALL.facts, call.key, { isRejected });
  if (isRejected) changeStatus(tx, data, call, "failed", "user-rejected");
  else changeStatus(tx, data, call, call.reportedStatus, "status-reported");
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

/** The call is background work, or its turn goes on, so it is running whatever the fold had concluded. */
export function liftMark(tx: Transaction, data: OpenSession, call: StoredToolCall, rule: Rule): void {
  if (!isFinal(call.reportedStatus) && call.status !== "failed")
    changeStatus(tx, data, call, call.reportedStatus, rule);
}
