import type { ProtocolVersion } from "../../model/events.js";
import type { JsonObject, ToolCallLocation } from "../../model/values.js";
import type { Wire } from "./wire.js";

/** One item of a call's content. A string is text, and a diff is rewritten for v2, without its texts. */
export type CallContent =
  | string
  | { readonly type: "diff"; readonly path: string; readonly oldText?: string; readonly newText: string }
  | { readonly type: "terminal"; readonly terminalId: string }
  | { readonly type: "content"; readonly content: JsonObject };

/** The fields of a tool call that both versions have, under their names on the wire. */
export interface CallFields {
  readonly title: string;
  readonly name?: string;
  readonly kind?:
    "read" | "edit" | "delete" | "move" | "search" | "execute" | "think" | "fetch" | "switch_mode" | "other";
  readonly status?: "pending" | "in_progress" | "completed" | "failed";
  readonly content?: readonly CallContent[];
  readonly locations?: readonly ToolCallLocation[];
  readonly rawInput?: unknown;
  readonly rawOutput?: unknown;
  readonly _meta?: JsonObject;
}

/** Changes to a tool call. A `null` is sent as it is, and means what the version says. */
export type CallUpdate = { readonly [Field in keyof CallFields]?: CallFields[Field] | null };

export function textBlock(text: string): JsonObject {
  return { type: "text", text };
}

export function textContent(text: string): { type: "content"; content: JsonObject } {
  return { type: "content", content: textBlock(text) };
}

function contentItem(item: CallContent, version: ProtocolVersion): JsonObject {
  if (typeof item === "string") return textContent(item);
  if (item.type !== "diff" || version === 1) return item;
  const operation = item.oldText === undefined ? "add" : "modify";
  return { type: "diff", changes: [{ operation, path: item.path }] };
}

/** Writes one session's tool calls. */
export class Calls {
  private readonly wire: Wire;
  private readonly sessionId: string;
  /** v1 has no chunks, so adding to a call means sending all of its content again. */
  private readonly contents = new Map<string, readonly CallContent[]>();

  constructor(wire: Wire, sessionId: string) {
    this.wire = wire;
    this.sessionId = sessionId;
  }

  announce(id: string, fields: CallFields): void {
    this.contents.delete(id);
    this.report(this.wire.version === 1 ? "tool_call" : "tool_call_update", id, fields);
  }

  update(id: string, fields: CallUpdate): void {
    this.report("tool_call_update", id, fields);
  }

  append(id: string, item: CallContent): void {
    if (this.wire.version === 1)
      return this.update(id, { content: [...(this.contents.get(id) ?? []), item] });
    const content = contentItem(item, 2);
    this.wire.update(this.sessionId, { sessionUpdate: "tool_call_content_chunk", toolCallId: id, content });
  }

  /** A report as it stands in an update or in a permission request. */
  describe(toolCallId: string, fields: CallUpdate): JsonObject {
    if (fields.content) this.contents.set(toolCallId, fields.content);
    const content = fields.content && fields.content.map((item) => contentItem(item, this.wire.version));
    return { toolCallId, ...fields, content };
  }

  private report(sessionUpdate: string, id: string, fields: CallUpdate): void {
    this.wire.update(this.sessionId, { sessionUpdate, ...this.describe(id, fields) });
  }
}
