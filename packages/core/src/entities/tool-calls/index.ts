import type { MethodHandlers, UpdateHandlers } from "../../editing/handlers.js";
import type { Report } from "../../editing/report.js";
import { isV2 } from "../../editing/transaction.js";
import { inHistory } from "../replays/fold.js";
import { decodeContentChunk, decodeToolCall } from "./decode.js";
import { reportToolCall } from "./fold.js";

export { TOOL_CALL as entity } from "./tool-call.js";

function createsCall({ tx }: Report): boolean {
  return isV2(tx) || tx.state.settings.dialect.v1Orphans === "adopt";
}

export const updates: UpdateHandlers = {
  tool_call: inHistory((update) => decodeToolCall(update, "create", "restart"), reportToolCall),
  tool_call_update: inHistory(
    (update) => decodeToolCall(update, createsCall(update) ? "create" : "park"),
    reportToolCall,
  ),
  tool_call_content_chunk: inHistory(decodeContentChunk, reportToolCall),
};

// Asking for a cancel changes no status: the agent's report does.
export const methods: MethodHandlers = { "tool_call/cancel": {} };
