import type { ToolCall } from "../../model/entities.js";
import { isObject, NONE } from "../../model/json.js";
import { anything, location, object, text, toolCallContent } from "../../model/schemas.js";
import { readPrivateMeta } from "../agents/index.js";
import type { Patch, ToolCallChange } from "../changes.js";
import { isV2 } from "../decoding.js";
import { KEEPS, type Fields } from "../fields.js";
import type { UpdateDecoders } from "./decoder.js";

function patchOf(report: Fields): Patch<ToolCall> {
  const name = report.edit("name", text);
  return {
    // T3 Code's dialect clears on a v1 null, except for this field.
    name: name?.op === "clear" && !isV2(report.decoding) ? KEEPS : name,
    title: report.edit("title", text),
    kind: report.edit("kind", text),
    reportedStatus: report.edit("status", text),
    content: report.editList("content", toolCallContent),
    locations: report.editList("locations", location),
    rawInput: report.edit("rawInput", anything),
    rawOutput: report.edit("rawOutput", anything),
    capabilities: report.edit("capabilities", object),
  };
}

/** One report on a call: an update of either kind, or the call inside a permission request. */
export function decodeToolCall(
  report: Fields,
  sessionId: string,
  ifMissing: ToolCallChange["ifMissing"],
  ifFinished: ToolCallChange["ifFinished"] = "patch",
): ToolCallChange {
  const change: ToolCallChange = {
    type: "toolCall",
    sessionId,
    id: report.required("toolCallId", text),
    ifMissing,
    ifFinished,
    source: report.source,
    fields: patchOf(report),
    meta: report.meta(),
    added: undefined,
    parentId: undefined,
    interrupted: false,
    terminals: NONE,
  };
  if (isObject(report.source["_meta"])) readPrivateMeta(report.nested("_meta"), change);
  return change;
}

export const toolCallUpdates: UpdateDecoders = {
  tool_call: (update, sessionId) => decodeToolCall(update, sessionId, "create", "restart"),

  tool_call_update(update, sessionId) {
    const creates = isV2(update.decoding) || update.decoding.settings.dialect.v1Orphans === "adopt";
    return decodeToolCall(update, sessionId, creates ? "create" : "park");
  },

  tool_call_content_chunk: (update, sessionId) => ({
    type: "toolCall",
    sessionId,
    id: update.required("toolCallId", text),
    ifMissing: "create",
    ifFinished: "patch",
    source: update.source,
    fields: {},
    // A chunk's `_meta` belongs to the chunk.
    meta: undefined,
    added: update.payload("content", toolCallContent),
    parentId: undefined,
    interrupted: false,
    terminals: NONE,
  }),
};
