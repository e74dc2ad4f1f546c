import type { Patch } from "../../editing/edits.js";
import type { Report } from "../../editing/report.js";
import { text } from "../../model/schemas.js";
import { toolCallContent } from "../../model/value-schemas.js";
import type { JsonObject, ToolCallContent } from "../../model/values.js";
import { TOOL_CALL, type StoredToolCall } from "../../entities/tool-call.js";

/** One report on a call. What differs between the versions travels in it as data. */
export interface ToolCallChange {
  readonly id: string;
  readonly ifMissing: "create" | "park";
  /** It is v1's `tool_call`, which starts a new call if its id is that of a finished one. */
  readonly announces: boolean;
  /** It is part of a permission request. */
  readonly asks: boolean;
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
  announces = false,
): ToolCallChange {
  const id = report.required("toolCallId", text);
  return {
    id,
    ifMissing,
    announces,
    asks: false,
    source: report.source,
    fields: report.patch(TOOL_CALL),
    added: undefined,
  };
}

/** A chunk's `_meta` belongs to the chunk, so it patches nothing. */
export function decodeContentChunk(update: Report): ToolCallChange {
  const id = update.required("toolCallId", text);
  const added = update.payload("content", toolCallContent);
  return { id, ifMissing: "create", announces: false, asks: false, source: update.source, fields: {}, added };
}
