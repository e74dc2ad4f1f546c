import type { RequestId } from "../model/events.js";
import { dig, isEqual, isObject } from "../model/json.js";
import { object, permissionOption, text } from "../model/schemas.js";
import type { Answer, ElicitationChange, PermissionChange, ToolCallChange } from "./changes.js";
import { isV2, report } from "./decoding.js";
import { replaceWith, valueOf, type Fields } from "./fields.js";
import { decodeToolCall } from "./updates/tool-calls.js";

export function decodePermission(params: Fields, sessionId: string, requestId: RequestId): PermissionChange {
  const request = params.withNulls("clear");
  const subject = request.edit("subject", object);
  const toolCall = decodeRequestedCall(params, sessionId);
  const toolCallId = toolCall?.id ?? dig(valueOf(subject), "toolCallId");
  const fields = {
    toolCallId: typeof toolCallId === "string" ? replaceWith(toolCallId) : undefined,
    title: request.edit("title", text),
    description: request.edit("description", text),
    subject,
    options: request.editList("options", permissionOption),
  };
  const titleFrom = fields.title ? "request" : "call";
  return { type: "permission", sessionId, requestId, toolCall, titleFrom, fields, meta: request.meta() };
}

function decodeRequestedCall(params: Fields, sessionId: string): ToolCallChange | undefined {
  const { subject } = params.source;
  const holder = isObject(subject) && subject["type"] === "tool_call" ? params.nested("subject") : params;
  const call = holder.within("toolCall");
  if (!call) return undefined;
  // The agent is waiting for an answer, so the request must be shown even if its call cannot be.
  if (typeof call.source["toolCallId"] !== "string") {
    report(params.decoding, "invalid-field", `${call.label} was ignored, because it has no toolCallId.`);
    return undefined;
  }
  const change = decodeToolCall(call, sessionId, "create");
  const input = change.fields.rawInput;
  // Some agents send `{}` here, which would blank the very command that the user must judge.
  if (input?.op === "set" && isEqual(input.value, {}) && !isV2(params.decoding)) {
    change.fields.rawInput = { op: "keep", sent: input.value, rule: "empty-input-keeps" };
  }
  return change;
}

export function decodeElicitation(
  source: Fields,
  sessionId: string | null,
  requestId: RequestId,
): ElicitationChange {
  const params = source.withNulls("clear");
  const fields = {
    toolCallId: params.edit("toolCallId", text),
    mode: params.edit("mode", text),
    message: params.edit("message", text),
    requestedSchema: params.edit("requestedSchema", object),
    url: params.edit("url", text),
    elicitationId: params.edit("elicitationId", text),
  };
  return { type: "elicitation", sessionId, requestId, fields };
}

/** Any response ends the request. One that grants nothing recognisable counts as a cancel. */
export function decodePermissionAnswer(result: Fields): Answer {
  const outcome = result.within("outcome");
  const optionId = outcome?.source["outcome"] === "selected" ? outcome.optional("optionId", text) : undefined;
  return optionId === undefined ? { status: "cancelled" } : { status: "selected", optionId };
}

export function decodeElicitationAnswer(result: Fields): Answer {
  const action = result.optional("action", text);
  return { status: action === "accept" ? "accepted" : action === "decline" ? "declined" : "cancelled" };
}
