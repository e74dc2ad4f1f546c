import { create } from "../../editing/editor.js";
import { valueOf } from "../../editing/edits.js";
import type { MethodHandlers, Request } from "../../editing/handlers.js";
import { nextKey } from "../../editing/keys.js";
import type { Report } from "../../editing/report.js";
import { openSession } from "../../editing/sessions.js";
import { diagnose, isV2, type OpenSession, type Transaction } from "../../editing/transaction.js";
import { ORPHAN } from "../../entities/orphan.js";
import { PERMISSION, requestedCall } from "../../entities/permission.js";
import { findToolCall, TOOL_CALL, type StoredToolCall } from "../../entities/tool-call.js";
import { dig } from "../../model/json.js";
import { mend, requestId, text } from "../../model/schemas.js";
import { isUnfinished } from "../../model/status.js";
import { factsOf, setFacts } from "../../state/facts.js";
import { membersOf } from "../../state/lists.js";
import { decodeToolCall, type ToolCallChange } from "../calls/decode.js";
import { isEarlierUse, reportToolCall } from "../calls/fold.js";
import { addPending, answerRequest, withdrawRequest, type Answer } from "./pending.js";
import { findMeantCall, withoutLosses } from "./requested-call.js";

function requestedCallOf(params: Report): Report | undefined {
  const holder = dig(params.source, "subject", "type") === "tool_call" ? params.nested("subject") : params;
  const call = holder.within("toolCall");
  if (!call || typeof call.source["toolCallId"] === "string") return call?.copied();
  // The agent is waiting for an answer, so the request must be shown even if its call cannot be.
  diagnose(params.tx, "invalid-field", `${call.label} was ignored, because it has no toolCallId.`);
  return undefined;
}

/** Applies the request's report, and gives the call that it is about. */
function foldRequestedCall(
  tx: Transaction,
  data: OpenSession,
  change: ToolCallChange,
): StoredToolCall | undefined {
  if (isV2(tx)) {
    reportToolCall(tx, data, change);
    return findToolCall(data, change.id);
  }
  const named = findToolCall(data, change.id);
  const known = named && !isEarlierUse(tx, data, named, change) ? named : undefined;
  // An agent that makes ids up reuses them, so one that an earlier request left behind is no more real.
  const isReal = known
    ? isUnfinished(known) || factsOf(data, TOOL_CALL.facts, known.key).unannounced === null
    : membersOf(data, ORPHAN, change.id).length > 0;
  const meant = isReal ? undefined : findMeantCall(data, change.fields);
  if (!meant)
    reportToolCall(tx, data, known ? { ...change, fields: withoutLosses(known, change.fields) } : change);
  const call = meant ?? findToolCall(data, change.id);
  if (call) setFacts(data, TOOL_CALL.facts, call.key, { wasAsked: true });
  return call;
}

function requestPermission(tx: Transaction, { id, params }: Request): void {
  const data = openSession(tx, params.required("sessionId", text));
  const fields = params.patch(PERMISSION);
  const sent = requestedCallOf(params);
  const change = sent && { ...decodeToolCall(sent, "create"), asks: true };
  const call = change && foldRequestedCall(tx, data, change);
  const key = nextKey(tx, data, PERMISSION);
  const permission = create(tx, data, PERMISSION, key, {
    key,
    requestId: id,
    rawInput: call?.rawInput ?? null,
    at: tx.at,
  });
  const toolCallId = call?.id ?? valueOf(fields.subject)?.["toolCallId"];
  if (typeof toolCallId === "string")
    permission.set("toolCallId", toolCallId, call?.id === change?.id ? "replace" : "call-matched");
  permission.patch(fields);
  if (sent?.isOwn && !fields.subject)
    permission.set("toolCall", mend(requestedCall, sent.source) ?? null, "replace");
  if (call && !fields.title)
    permission.set("title", valueOf(change?.fields.title) ?? call.title, "title-from-call");
  permission.save();
  addPending(tx, id, { type: "permission", sessionId: data.id, key });
}

/** Any response ends the request. One that grants nothing recognisable counts as a cancel. */
function decodeAnswer(result: Report): Answer {
  const outcome = result.within("outcome");
  const optionId = outcome?.source["outcome"] === "selected" ? outcome.optional("optionId", text) : undefined;
  return optionId === undefined ? { status: "cancelled" } : { status: "selected", optionId };
}

export const methods: MethodHandlers = {
  "session/request_permission": {
    request: requestPermission,
    result: (tx, result, { id }) => answerRequest(tx, id, decodeAnswer(result)),
    error: (tx, _, { id }) => withdrawRequest(tx, id),
  },
  "$/cancel_request": {
    request(tx, { from, params }) {
      const id = params.required("requestId", requestId);
      // A side can withdraw only its own requests, and only the agent's are records.
      if (from === "agent") withdrawRequest(tx, id);
    },
  },
};
