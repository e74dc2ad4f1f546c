import { isFinal, isUnfinished } from "../model/status.js";
import type { Rule } from "../model/transitions.js";
import * as groups from "../state/collections/groups.js";
import * as table from "../state/collections/table.js";
import * as trie from "../state/collections/trie.js";
import type { StoredToolCall } from "../state/session-data.js";
import { Editor } from "./editor.js";
import { TOOL_CALL } from "./kinds.js";
import { isListed } from "./listing.js";
import { fieldsOf, type OpenSession } from "./sessions.js";
import { followCall } from "./tasks/index.js";
import type { Transaction } from "./transaction.js";

export type CallEditor = Editor<StoredToolCall>;

/** What the fold puts in `status` for a call that was unfinished when its work was stopped or lost sight of. */
export type Mark = "cancelled" | "unresolved";

export function editCall(tx: Transaction, data: OpenSession, call: StoredToolCall): CallEditor {
  return new Editor(tx, TOOL_CALL, data.id, call.key, call);
}

function setStatus(tx: Transaction, call: CallEditor, status: string, rule: Rule): void {
  if (status === call.value.status) return;
  call.set("status", status, rule).set("endedAt", isFinal(status) ? tx.at : null, "event-time");
}

/** Derives `status` after a report. Only `completed` outranks a cancel: `failed` is how agents report one. */
export function followReportedStatus(tx: Transaction, call: CallEditor, interrupted: boolean): void {
  const before = call.original;
  const { reportedStatus } = call.value;
  const wasMarked = before.status === "cancelled" && before.reportedStatus !== "cancelled";
  if (!(wasMarked || interrupted) || reportedStatus === "completed")
    setStatus(tx, call, reportedStatus, "status-reported");
  else if (before.status !== "cancelled") setStatus(tx, call, "cancelled", "cancel-marks");
  else if (reportedStatus !== before.reportedStatus && reportedStatus !== "cancelled") {
    call.keep("status", reportedStatus, "cancel-marks");
  }
}

/** Stores an edited call, and lets the index of unfinished calls and the tasks follow it. */
export function saveCall(
  tx: Transaction,
  data: OpenSession,
  { value: call, original: before }: CallEditor,
): void {
  const { key } = call;
  const calls = table.set(data.toolCalls, key, call);
  if (calls === data.toolCalls) return;
  data.toolCalls = calls;
  const isIndexed = trie.get(data.unfinished, key) !== undefined;
  if (isUnfinished(call) !== isIndexed) {
    const position = table.positionOf(calls, key) ?? 0;
    data.unfinished = isIndexed
      ? trie.remove(data.unfinished, key)
      : trie.set(data.unfinished, key, position);
  }
  followCall(tx, data, call, before);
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
  saveCall(tx, data, call);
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
  if (data.unfinished === null) return;
  const { background } = fieldsOf(tx, data);
  for (const key of groups.ranked(data.unfinished)) {
    const call = table.get(data.toolCalls, key);
    if (call && !isListed(background, call)) markCall(tx, data, call, mark, rule);
  }
}

/** The agent lists the call as background work, so it is running whatever the fold had concluded. */
export function liftMark(tx: Transaction, data: OpenSession, call: StoredToolCall): void {
  if (!isFinal(call.reportedStatus)) changeStatus(tx, data, call, call.reportedStatus, "background-exempt");
}
