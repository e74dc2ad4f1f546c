import type { Patch } from "../../editing/edits.js";
import type { Report } from "../../editing/report.js";
import { text, toolCallContent } from "../../model/schemas.js";
import type { JsonObject, ToolCallContent } from "../../model/values.js";
import { TOOL_CALL, type StoredToolCall } from "./tool-call.js";

/** One report on a call. What differs between the versions travels in it as data. */
export interface ToolCallChange {
  readonly id: string;
  readonly ifMissing: "create" | "park";
  readonly ifFinished: "patch" | "restart";
  /** The update as it was sent, for extensions, and to keep if it must wait. */
  readonly source: JsonObject;
  readonly fields: Patch<StoredToolCall>;
  /** A chunk of content. */
  readonly added: ToolCallContent | undefined;
}

/** An update of either kind, or the call inside a permission request. */
export function decodeToolCall(
  report: Report,
  ifMissing: ToolCallChange["ifMissing"],
  ifFinished: ToolCallChange["ifFinished"] = "patch",
): ToolCallChange {
  const id = report.required("toolCallId", text);
  return {
    id,
    ifMissing,
    ifFinished,
    source: report.source,
    fields: report.patch(TOOL_CALL),
    added: undefined,
  };
}

/** A chunk's `_meta` belongs to the chunk, so it patches nothing. */
export function decodeContentChunk(update: Report): ToolCallChange {
  const id = update.required("toolCallId", text);
  const added = update.payload("content", toolCallContent);
  return { id, ifMissing: "create", ifFinished: "patch", source: update.source, fields: {}, added };
}
