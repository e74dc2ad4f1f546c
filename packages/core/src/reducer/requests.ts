import type { Elicitation } from "../model/entities.js";
import type { RequestId } from "../model/events.js";
import type { Rule } from "../model/transitions.js";
import type { Answer, ElicitationChange, PermissionChange } from "../protocol/changes.js";
import * as groups from "../state/collections/groups.js";
import * as table from "../state/collections/table.js";
import * as trie from "../state/collections/trie.js";
import { findToolCall } from "../state/session-data.js";
import { groupsOfElicitation, type PendingRef } from "../state/state.js";
import { requestKey } from "../state/wire.js";
import { Editor, metaPatch } from "./editor.js";
import { ELICITATION, PERMISSION } from "./kinds.js";
import { editSession, openSession, type OpenSession } from "./sessions.js";
import { reportToolCall } from "./tool-calls.js";
import { freshKey, type Transaction } from "./transaction.js";

const CANCELLED: Answer = { status: "cancelled" };

/** While a prompt is open, nothing reports the activity, so the pending requests decide it. */
export function refreshActivity(tx: Transaction, data: OpenSession, rule: Rule): void {
  if (data.notes.openPrompts.length === 0) return;
  const isAwaiting = groups.has(tx.state.index, `pending:${data.id}`);
  editSession(tx, data, (session) =>
    session.set("activity", isAwaiting ? "requires_action" : "running", rule),
  );
}

function addPending(tx: Transaction, requestId: RequestId, ref: PendingRef): void {
  const { state } = tx;
  const request = requestKey("agent", requestId);
  // If the id is still in use, the earlier request can no longer be answered.
  endPending(tx, request, CANCELLED, "request-withdrawn");
  state.pending = trie.set(state.pending, request, ref);
  if (ref.sessionId === null) return;
  state.index = groups.set(state.index, `pending:${ref.sessionId}`, request, tx.seq);
  refreshActivity(tx, openSession(tx, ref.sessionId), "awaiting-user");
}

export function requestPermission(tx: Transaction, data: OpenSession, change: PermissionChange): void {
  const { requestId, toolCall, fields, meta } = change;
  if (toolCall) reportToolCall(tx, data, toolCall);
  const key = freshKey(
    String(tx.seq),
    (taken) => table.has(data.permissions, taken),
    data.permissions.newestKey,
  );
  const permission = Editor.create(tx, PERMISSION, data.id, key, { key, requestId })
    .patch(fields)
    .patch(metaPatch(null, meta));
  if (toolCall && change.titleFrom === "call") {
    permission.set("title", findToolCall(data, toolCall.id)?.title ?? null, "title-from-call");
  }
  data.permissions = table.set(data.permissions, key, permission.value);
  addPending(tx, requestId, { type: "permission", sessionId: data.id, key });
}

export function requestElicitation(
  tx: Transaction,
  { sessionId, requestId, fields }: ElicitationChange,
): void {
  const { state } = tx;
  const key = freshKey(
    String(tx.seq),
    (taken) => table.has(state.elicitations, taken),
    state.elicitations.newestKey,
  );
  const elicitation = Editor.create(tx, ELICITATION, sessionId, key, { key, requestId, sessionId }).patch(
    fields,
  ).value;
  state.elicitations = table.set(state.elicitations, key, elicitation);
  state.index = groups.move(state.index, key, tx.seq, [], groupsOfElicitation(elicitation));
  addPending(tx, requestId, { type: "elicitation", sessionId, key });
}

function setElicitationStatus(tx: Transaction, key: string, status: Elicitation["status"], rule: Rule): void {
  const { state } = tx;
  const before = table.get(state.elicitations, key);
  if (!before) return;
  const after = new Editor(tx, ELICITATION, before.sessionId, key, before).set("status", status, rule).value;
  state.elicitations = table.set(state.elicitations, key, after);
  state.index = groups.move(
    state.index,
    key,
    parseInt(key),
    groupsOfElicitation(before),
    groupsOfElicitation(after),
  );
}

export function completeElicitation(tx: Transaction, elicitationId: string): void {
  for (const key of groups.members(tx.state.index, `elicitationId:${elicitationId}`)) {
    setElicitationStatus(tx, key, "completed", "request-answered");
  }
}

function answerPermission(tx: Transaction, data: OpenSession, key: string, answer: Answer, rule: Rule): void {
  const before = table.get(data.permissions, key);
  if (!before) return;
  const permission = new Editor(tx, PERMISSION, data.id, key, before);
  if (answer.status === "selected")
    permission.set("status", "selected", rule).set("optionId", answer.optionId, rule);
  else permission.set("status", "cancelled", rule);
  data.permissions = table.set(data.permissions, key, permission.value);
}

function endPending(tx: Transaction, request: string, answer: Answer, rule: Rule): void {
  const { state } = tx;
  const ref = trie.get(state.pending, request);
  if (!ref) return;
  state.pending = trie.remove(state.pending, request);
  if (ref.type === "permission") answerPermission(tx, openSession(tx, ref.sessionId), ref.key, answer, rule);
  else setElicitationStatus(tx, ref.key, answer.status === "selected" ? "cancelled" : answer.status, rule);
  if (ref.sessionId === null) return;
  state.index = groups.remove(state.index, `pending:${ref.sessionId}`, request);
  refreshActivity(tx, openSession(tx, ref.sessionId), rule);
}

export function answerRequest(tx: Transaction, requestId: RequestId, answer: Answer, rule: Rule): void {
  endPending(tx, requestKey("agent", requestId), answer, rule);
}

/** Cancels the pending requests of one session, or with `null` all that there are. */
export function cancelRequests(tx: Transaction, sessionId: string | null, rule: Rule): void {
  const { pending, index } = tx.state;
  const requests =
    sessionId === null
      ? trie.entries(pending).map(([request]) => request)
      : groups.members(index, `pending:${sessionId}`);
  for (const request of requests) endPending(tx, request, CANCELLED, rule);
}
