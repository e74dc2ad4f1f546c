import { edit } from "../../editing/editor.js";
import { fieldsOf, openSession, setSession } from "../../editing/sessions.js";
import { isInScope } from "../../editing/timeline.js";
import { isV2, type OpenSession, type Transaction } from "../../editing/transaction.js";
import { isListed } from "../../entities/background.js";
import { ELICITATION, type Elicitation } from "../../entities/elicitation.js";
import { listPendingRequests, type PendingRef } from "../../entities/pending-request.js";
import { PERMISSION, type Permission } from "../../entities/permission.js";
import { tasksIn } from "../../entities/task-board.js";
import { findToolCall, TOOL_CALL, type StoredToolCall } from "../../entities/tool-call.js";
import type { RequestId } from "../../model/events.js";
import type { Rule } from "../../model/rules.js";
import { isFinal } from "../../model/status.js";
import * as table from "../../state/collections/table.js";
import * as trie from "../../state/collections/trie.js";
import { factsOf } from "../../state/facts.js";
import { requestKey } from "../../state/ledgers.js";
import { membersOf, tableOf } from "../../state/lists.js";
import { dataOf } from "../../state/state.js";
import { followAnswer } from "../calls/status.js";

export type Answer =
  | { readonly status: "selected"; readonly optionId: string }
  | { readonly status: "accepted" | "declined" | "cancelled" };

const CANCELLED: Answer = { status: "cancelled" };

function pendingIn({ state }: Transaction, sessionId: string): (Permission | Elicitation)[] {
  if (state.pending === null) return [];
  return [
    ...membersOf(dataOf(state, sessionId), PERMISSION, "pending"),
    ...membersOf(state, ELICITATION, `pending:${sessionId}`),
  ];
}

function callOf(data: OpenSession, { toolCallId }: Permission | Elicitation): StoredToolCall | undefined {
  return toolCallId === null ? undefined : findToolCall(data, toolCallId);
}

/** While a prompt or any v1 turn is open, nothing reports the activity, so the pending requests decide it. */
export function refreshActivity(tx: Transaction, data: OpenSession, rule: Rule): void {
  if (data.turns.prompts.length === 0 && (isV2(tx) || data.turns.open === null)) return;
  const isAwaiting =
    table.hasMembers(tableOf(data, PERMISSION), "pending") ||
    table.hasMembers(tableOf(tx.state, ELICITATION), `pending:${data.id}`);
  setSession(tx, data, "activity", isAwaiting ? "requires_action" : "running", rule);
}

export function addPending(tx: Transaction, id: RequestId, ref: PendingRef): void {
  // If the id is still in use, the earlier request can no longer be answered.
  withdrawRequest(tx, id);
  tx.state.pending = trie.set(tx.state.pending, requestKey("agent", id), ref);
  if (ref.sessionId !== null) refreshActivity(tx, openSession(tx, ref.sessionId), "awaiting-user");
}

export function answerRequest(
  tx: Transaction,
  id: RequestId,
  answer: Answer,
  rule: Rule = "request-answered",
): void {
  const { state } = tx;
  const request = requestKey("agent", id);
  const ref = trie.get(state.pending, request);
  if (!ref) return;
  state.pending = trie.remove(state.pending, request);
  if (ref.type === "elicitation") {
    const status = answer.status === "selected" ? "cancelled" : answer.status;
    edit(tx, state, ELICITATION, ref.key)?.set("status", status, rule).save();
  } else {
    const optionId = answer.status === "selected" ? answer.optionId : null;
    const data = openSession(tx, ref.sessionId);
    const permission = edit(tx, data, PERMISSION, ref.key)
      ?.set("status", optionId === null ? "cancelled" : "selected", rule)
      .set("optionId", optionId, rule)
      .save();
    const option = permission?.options.find((offered) => offered.optionId === optionId);
    const call = permission && callOf(data, permission);
    // An answer cannot undo what ended in an earlier turn.
    const isPast = call && isFinal(call.reportedStatus) && !isInScope(data, "toolCall", call.key);
    if (call && option && !isPast) followAnswer(tx, data, call, option.kind.startsWith("reject"));
  }
  if (ref.sessionId !== null) refreshActivity(tx, openSession(tx, ref.sessionId), rule);
}

export function withdrawRequest(tx: Transaction, id: RequestId, rule: Rule = "request-withdrawn"): void {
  answerRequest(tx, id, CANCELLED, rule);
}

/** Cancels the requests that a session's work waits for. */
export function cancelAwaited(tx: Transaction, sessionId: string): void {
  for (const { requestId } of pendingIn(tx, sessionId)) withdrawRequest(tx, requestId);
}

/** Cancels the pending requests of one session, or with `null` all that there are. */
export function cancelRequests(tx: Transaction, sessionId: string | null, rule: Rule): void {
  const requests =
    sessionId === null
      ? listPendingRequests(tx.state)
      : [...pendingIn(tx, sessionId), ...membersOf(tx.state, ELICITATION, `async:${sessionId}`)];
  for (const { requestId } of requests) withdrawRequest(tx, requestId, rule);
}

/** A turn has ended, and with it the wait for its requests. Work that goes on may still need its answer. */
export function abandonRequests(tx: Transaction, data: OpenSession): void {
  const requests = pendingIn(tx, data.id);
  if (requests.length === 0) return;
  const { background } = fieldsOf(tx, data);
  const launches = new Set(
    tasksIn(tx.state.board, `detachedFrom:${data.id}`).map(({ task }) => task.toolCallId),
  );
  for (const request of requests) {
    // An elicitation without a call is the session's, such as a sign-in.
    if ("mode" in request && request.toolCallId === null) continue;
    // In v2 the agent withdraws what it no longer needs. One from before this turn was never the turn's.
    if (isV2(tx) && (background === null || parseInt(request.key) < data.turns.startSeq)) continue;
    const call = callOf(data, request);
    const isBackground = call && (isListed(background, call) || launches.has(call.parentId ?? call.id));
    // Where the agent has not said whose call it is, any work that goes on may be the one that asks.
    const isUnplaced =
      !call || call.parentId !== null || factsOf(data, TOOL_CALL.facts, call.key).unannounced !== null;
    if (!isBackground && !(isUnplaced && launches.size + (background?.length ?? 0) > 0))
      withdrawRequest(tx, request.requestId, "request-outlived");
  }
}
