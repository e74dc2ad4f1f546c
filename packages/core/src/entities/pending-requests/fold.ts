import { edit } from "../../editing/editor.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import type { RequestId } from "../../model/events.js";
import type { Rule } from "../../model/rules.js";
import * as table from "../../state/collections/table.js";
import * as trie from "../../state/collections/trie.js";
import { requestKey } from "../../state/ledgers.js";
import { membersOf, tableOf } from "../../state/lists.js";
import { dataOf } from "../../state/state.js";
import { ELICITATION, type Elicitation } from "../elicitations/elicitation.js";
import { PERMISSION, type Permission } from "../permissions/permission.js";
import { editSession, openSession } from "../sessions/open.js";
import { listPendingRequests, type PendingRef } from "./pending-request.js";

export type Answer =
  | { readonly status: "selected"; readonly optionId: string }
  | { readonly status: "accepted" | "declined" | "cancelled" };

const CANCELLED: Answer = { status: "cancelled" };

function pendingIn({ state }: Transaction, sessionId: string): (Permission | Elicitation)[] {
  return [
    ...membersOf(dataOf(state, sessionId), PERMISSION, "pending"),
    ...membersOf(state, ELICITATION, `pending:${sessionId}`),
  ];
}

/** While a prompt is open, nothing reports the activity, so the pending requests decide it. */
export function refreshActivity(tx: Transaction, data: OpenSession, rule: Rule): void {
  if (data.notes.openPrompts.length === 0) return;
  const isAwaiting =
    table.hasMembers(tableOf(data, PERMISSION), "pending") ||
    table.hasMembers(tableOf(tx.state, ELICITATION), `pending:${data.id}`);
  editSession(tx, data, (session) =>
    session.set("activity", isAwaiting ? "requires_action" : "running", rule),
  );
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
    edit(tx, openSession(tx, ref.sessionId), PERMISSION, ref.key)
      ?.set("status", optionId === null ? "cancelled" : "selected", rule)
      .set("optionId", optionId, rule)
      .save();
  }
  if (ref.sessionId !== null) refreshActivity(tx, openSession(tx, ref.sessionId), rule);
}

export function withdrawRequest(tx: Transaction, id: RequestId, rule: Rule = "request-withdrawn"): void {
  answerRequest(tx, id, CANCELLED, rule);
}

/** Cancels the pending requests of one session, or with `null` all that there are. */
export function cancelRequests(tx: Transaction, sessionId: string | null, rule: Rule): void {
  for (const request of sessionId === null ? listPendingRequests(tx.state) : pendingIn(tx, sessionId))
    withdrawRequest(tx, request.requestId, rule);
}
