import type { Elicitation, PendingRequest, Permission } from "../views/index.js";
import { everyListener, listenersOf, responderOf } from "../extensions/roster.js";
import { parse } from "../extensions/schemas.js";
import type { RequestId } from "../model/events.js";
import { copyAsJson } from "../model/json.js";
import { object } from "../model/schemas.js";
import type { JsonObject } from "../model/values.js";
import { OPEN_REQUESTS, requestKey, type OpenRequest } from "../state/ledgers.js";
import { all, find } from "../state/lists.js";
import type { AcpState } from "../state/state.js";
import { findPending } from "./identity.js";
import {
  checkReply,
  isStandard,
  outcomeOf,
  PERMISSION_METHOD,
  standardResult,
  unwritten,
  type Reply,
} from "./reply.js";

/** The methods of vendors' own that an extension can answer. */
export function vendorMethods(state: AcpState): string[] {
  return [...everyListener(state).on].flatMap(([method, audience]) =>
    !isStandard(method) && audience.all.some(({ handler }) => handler.answer) ? method : [],
  );
}

/** The result as the extension that read the request writes it, unless that leaves it to ACP's form. */
function vendorResult(state: AcpState, open: OpenRequest | undefined, reply: Reply): JsonObject | undefined {
  for (const heard of open?.listeners ?? []) {
    const { method, params } = heard;
    const handler = responderOf(state, heard)?.handler;
    const result = handler?.answer?.(reply, params);
    if (result !== undefined) return result;
    // Its results need translating, so the agent would not understand ACP's.
    const isForm = reply.action === "accept" || reply.action === "decline";
    if (isForm && !isStandard(method) && handler?.response && !handler.answer) throw unwritten(method);
  }
  return undefined;
}

function openRequest(state: AcpState, id: RequestId): OpenRequest | undefined {
  return find(state, OPEN_REQUESTS, requestKey("agent", id));
}

/** The method that a request came with, whatever it was folded as. */
export function methodOf(state: AcpState, request: PendingRequest): string {
  if (request.type === "elicitation") return request.method;
  return openRequest(state, request.requestId)?.listeners[0]?.method ?? PERMISSION_METHOD;
}

/** The result to send. It is a copy, so the caller may go on to change its values. */
export function resultOf(state: AcpState, request: PendingRequest, reply: Reply): JsonObject {
  checkReply(request, reply);
  const result =
    vendorResult(state, openRequest(state, request.requestId), reply) ??
    standardResult(request, reply, listenersOf(state).defaultOptions);
  return parse(object, copyAsJson(result), "answer");
}

/** The result for a request that no longer waits, of which the SDK tells the id, the method or both. */
export function lateResult(state: AcpState, id: RequestId | undefined, method?: string): JsonObject {
  const open =
    id === undefined
      ? all(state, OPEN_REQUESTS).find(({ listeners }) => listeners[0]?.method === method)
      : openRequest(state, id);
  const asked = method ?? open?.listeners[0]?.method ?? open?.method ?? PERMISSION_METHOD;
  const isPermission = asked === PERMISSION_METHOD || open?.method === PERMISSION_METHOD;
  return (
    vendorResult(state, open, { action: "cancel" }) ??
    (isPermission ? outcomeOf(undefined) : { action: "cancel" })
  );
}

/**
 * The JSON-RPC response that answers a request, for a client with its own transport, or `undefined` if that request
 * no longer waits. Throws a `TypeError` for a reply that does not fit it.
 */
export function responseTo(
  state: AcpState,
  request: Permission | Elicitation,
  reply: Reply,
): { jsonrpc: "2.0"; id: RequestId; result: JsonObject } | undefined {
  const pending = findPending(state, request);
  return pending && { jsonrpc: "2.0", id: pending.requestId, result: resultOf(state, pending, reply) };
}
