import { beforeJson, paramsForMirror, withoutEcho } from "../model/credentials.js";
import type { AcpEvent } from "../model/events.js";
import { isList, isObject } from "../model/json.js";
import { conforms, requestId } from "../model/schemas.js";
import type { JsonObject } from "../model/values.js";
import { OPEN_REQUESTS, requestKey } from "../state/ledgers.js";
import { find } from "../state/lists.js";
import type { AcpState } from "../state/state.js";

/**
 * The event without the credentials that a state never holds, for a store in another process.
 * `before` is the state that the event is folded into, and the result folds there as the event does.
 */
export function withoutCredentials(event: AcpEvent, before: AcpState): AcpEvent {
  if (!isObject(event)) return { from: "agent", message: null };
  const { from, message, at } = event;
  const time = typeof at === "number" && { at };
  if (from === "host") return { from, message, ...time };
  const clean = (frame: unknown): unknown => {
    if (typeof frame === "string") return beforeJson(frame);
    if (!isObject(frame)) return isList(frame) ? [] : frame;
    const { method, params } = frame;
    if (typeof method !== "string") return cleanResponse(frame, from, before);
    return params === undefined ? frame : { ...frame, params: paramsForMirror({ from, method, params }) };
  };
  return { from, message: isList(message) ? message.map(clean) : clean(message), ...time };
}

/** Only its own keys cross, since a frame that is no response may be a request's bytes, or wrap one. */
function cleanResponse(frame: JsonObject, from: "client" | "agent", before: AcpState): JsonObject {
  const { jsonrpc, id, method, result, error } = frame;
  const key = conforms(requestId, id) ? requestKey(from === "agent" ? "client" : "agent", id) : "";
  const request = find(before, OPEN_REQUESTS, key);
  const kept = {
    jsonrpc,
    id,
    method,
    // What the user typed into a form, or the text of a file that the agent has read through the client.
    result: from === "client" && isObject(result) ? { ...result, content: undefined } : result,
    error: error && (request ? withoutEcho(error, request.kept) : {}),
    update: "update" in frame ? {} : undefined,
  };
  return Object.fromEntries(Object.entries(kept).filter(([, value]) => value !== undefined));
}
