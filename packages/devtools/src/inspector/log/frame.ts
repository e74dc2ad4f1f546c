import { dig, digText, isObject, type AcpEvent, type JsonObject } from "@acp-fold/core";

// The inspector shows malformed frames too, so it reads them loosely and leaves judging them to the fold.

/** The messages of an event: one, or each of a batch. */
export function messagesOf(event: AcpEvent): readonly unknown[] {
  const message = dig(event, "message");
  return Array.isArray(message) ? message : [message];
}

export function updateOf(event: AcpEvent): unknown {
  return dig(event, "message", "params", "update");
}

/** What one message says about a tool call. */
export interface CallReport {
  readonly sessionId: string;
  readonly id: string;
  readonly fields: JsonObject;
}

export function callReportsOf(event: AcpEvent): CallReport[] {
  const reports: CallReport[] = [];
  for (const message of messagesOf(event)) {
    const params = dig(message, "params");
    const kind = digText(params, "update", "sessionUpdate");
    const fields =
      kind === "tool_call" || kind === "tool_call_update"
        ? dig(params, "update")
        : (dig(params, "toolCall") ?? dig(params, "subject", "toolCall"));
    const sessionId = digText(params, "sessionId");
    const id = digText(fields, "toolCallId");
    if (isObject(fields) && sessionId !== undefined && id !== undefined)
      reports.push({ sessionId, id, fields });
  }
  return reports;
}

/** The text that a chunk adds, or nothing if it adds something else. */
export function chunkText(event: AcpEvent): string {
  const content = dig(updateOf(event), "content");
  return digText(content, "text") ?? digText(content, "content", "text") ?? "";
}
