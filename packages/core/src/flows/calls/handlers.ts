import { inSession, type MethodHandlers, type UpdateHandlers } from "../../editing/handlers.js";
import type { Report } from "../../editing/report.js";
import { openSession } from "../../editing/sessions.js";
import { isV2, type OpenSession, type Transaction } from "../../editing/transaction.js";
import { findToolCall } from "../../entities/tool-call.js";
import { text } from "../../model/schemas.js";
import { decodeContentChunk, decodeToolCall } from "./decode.js";
import { reportToolCall } from "./fold.js";
import { editCall } from "./status.js";

function createsCall({ tx }: Report): boolean {
  return isV2(tx) || tx.state.settings.dialect.v1Orphans === "adopt";
}

export const updates: UpdateHandlers = {
  tool_call: inSession((update) => decodeToolCall(update, "create", true), reportToolCall),
  tool_call_update: inSession(
    (update) => decodeToolCall(update, createsCall(update) ? "create" : "park"),
    reportToolCall,
  ),
  tool_call_content_chunk: inSession(decodeContentChunk, reportToolCall),
};

function noteCancel(tx: Transaction, data: OpenSession, params: Report, isAsked: boolean): void {
  const call = findToolCall(data, params.required("toolCallId", text));
  if (call) editCall(tx, data, call).set("cancelRequested", isAsked, "cancel-asked").save();
}

export const methods: MethodHandlers = {
  // Asking for a cancel changes no status: the agent's report does.
  "tool_call/cancel": {
    request(tx, { params }) {
      noteCancel(tx, openSession(tx, params.required("sessionId", text)), params, true);
      return { toolCallId: params.required("toolCallId", text) };
    },
    error: (tx, _, { kept, data }) => data && kept.source["toolCallId"] && noteCancel(tx, data, kept, false),
  },
};
