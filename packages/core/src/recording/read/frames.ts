import type { JsonObject } from "../../model/values.js";
import { dig, isList, isObject } from "../../model/json.js";
import { parseExactly } from "../exact-json.js";
import {
  isNotification,
  isRequest,
  isResultOf,
  methodOfParams,
  methodOfResult,
  senderOf,
  wireName,
} from "./methods.js";

/** A JSON-RPC message as far as the log gives it. Its id, and an update's session, may be missing. */
export interface Frame {
  readonly message: JsonObject;
  /** For a response, the method that the log says it answers. */
  readonly answers?: string | undefined;
  /** Whether the log calls it a request, which is all that tells of an extension's that has no id. */
  readonly saysRequest?: boolean;
  /** Whether only its shape says what it is. */
  readonly isBare?: boolean;
  /** Whether it was made from a client's note of what it did. */
  readonly isNote?: boolean;
}

const PAYLOAD_KEYS = ["params", "payload", "args", "arguments", "data", "body", "request", "message"];
const TYPE_KEYS = ["kind", "type", "_type", "direction", "dir", "event", "name"];

/** The messages that an object itself is: none, one, or a request with its response. */
export function framesOf(object: JsonObject): Frame[] {
  return wireFrames(object) ?? namedFrames(object) ?? unnamedResponse(object) ?? bareFrames(object) ?? [];
}

/** Whether this is a message as on the wire, valid or not. A header may name the version, and a key may hold one. */
export function isJsonRpc(value: unknown): boolean {
  if (!isObject(value) || typeof value.jsonrpc !== "string" || value.jsonrpc.startsWith("{")) return false;
  return "method" in value || "id" in value || "result" in value || "error" in value;
}

function wireFrames(object: JsonObject): Frame[] | undefined {
  if (!isJsonRpc(object)) return undefined;
  // A typed logger writes the absent members as null, and some add the method to a response.
  const isPadded = "method" in object && ("result" in object || "error" in object);
  if (isPadded) return namedFrames(object) ?? unnamedResponse(object);

  return isOtherHandshake(object) ? [] : [{ message: object }];
}

/** MCP and LSP also begin with `initialize`, which would end the ACP connection in a log that has both. */
function isOtherHandshake({ method, params, result }: JsonObject): boolean {
  const body = method === "initialize" ? params : result;
  if (!isObject(body)) return false;
  const { protocolVersion } = body;
  if (typeof protocolVersion === "string") return /^\d{4}-\d\d-\d\d$/.test(protocolVersion);
  return method === "initialize" && protocolVersion === undefined && "capabilities" in body;
}

/** A record that names a method, and holds its parameters, its result or both under some usual key. */
function namedFrames(object: JsonObject): Frame[] | undefined {
  const method = methodNamed(object);
  if (method === undefined) return undefined;
  const payload = payloadOf(object);
  const result = object.result ?? object.response ?? undefined;
  // The name may be only a note beside the real message, which is found further in.
  if ([payload, result].some((held) => isJsonRpc(held) || dig(held, "method") === method)) return undefined;
  if (method === "session/update" && dig(payload, "update") === undefined) return undefined;

  const id = isNotification(method) ? {} : idOf(object);
  const call: Frame = {
    message: { jsonrpc: "2.0", ...id, method, params: payload },
    saysRequest: !senderOf(method) && typesOf(object).includes("request"),
  };
  const response = (outcome: JsonObject): Frame => ({
    message: { jsonrpc: "2.0", ...id, ...outcome },
    answers: method,
  });
  if (isNotification(method)) return payload === undefined ? undefined : [call];
  if (object.error || result !== undefined) {
    const outcome = response(object.error ? { error: object.error } : { result });
    return payload && !saysResponse(object) && isRequest(method) ? [call, outcome] : [outcome];
  }
  // Some logs call all that they receive a response.
  const isCall = isObject(payload) && methodOfParams(payload) === method;
  if (!isCall && (saysResponse(object) || isResultOf(method, payload))) return [response(outcomeOf(payload))];
  return payload === undefined || isOtherHandshake(call.message) ? undefined : [call];
}

function methodNamed(object: JsonObject): string | undefined {
  const { method } = object;
  if (typeof method !== "string") return typesOf(object).find((type) => type.includes("/") && senderOf(type));
  // An extension keeps its name. Any other word, such as "GET", is some other kind of method.
  return method.includes("/") || method.startsWith("_") || isJsonRpc(object) ? method : wireName(method);
}

/** A response that has its id, and no method that means anything. */
function unnamedResponse(object: JsonObject): Frame[] | undefined {
  const id = idOf(object);
  if (!("id" in id)) return undefined;
  const held = isRpcError(object.error) ? object.error : object.result;
  const body = saysResponse(object) ? (held ?? payloadOf(object)) : object.method ? undefined : held;
  if (body !== null && (!isObject(body) || isJsonRpc(body) || ("result" in body && "id" in body)))
    return undefined;
  return [{ message: { jsonrpc: "2.0", ...id, ...outcomeOf(body) } }];
}

/** An update, parameters or a result without any envelope. */
function bareFrames(object: JsonObject): Frame[] | undefined {
  const bare = (body: JsonObject, answers?: string): Frame[] => [
    { message: { jsonrpc: "2.0", ...body }, answers, isBare: true },
  ];
  if (typeof object.sessionUpdate === "string") {
    return bare({ method: "session/update", params: { update: object } });
  }
  const { sessionId, update, _meta } = object;
  if (isObject(update) && typeof update.sessionUpdate === "string") {
    return bare({
      method: "session/update",
      params: { sessionId, update, ...(isObject(_meta) && { _meta }) },
    });
  }
  const answers = methodOfResult(object);
  if (answers !== undefined) return bare({ result: object }, answers);
  const method = methodOfParams(object);
  return method === undefined ? undefined : bare({ method, params: object });
}

function idOf(object: JsonObject): JsonObject {
  const id = object.requestId ?? object.request_id ?? object.id;
  return typeof id === "string" || typeof id === "number" ? { id } : {};
}

function isRpcError(value: unknown): boolean {
  return isObject(value) && typeof value.code === "number" && typeof value.message === "string";
}

function outcomeOf(body: unknown): JsonObject {
  return isRpcError(body) ? { error: body } : { result: body ?? null };
}

/** The words by which an object says what it is. */
export function typesOf(object: JsonObject): string[] {
  return TYPE_KEYS.map((key) => object[key]).filter((value) => typeof value === "string");
}

function saysResponse(object: JsonObject): boolean {
  return typesOf(object).some((type) => /^(?:.*[_.:-])?(?:response|result|reply|error)$/i.test(type));
}

function payloadOf(object: JsonObject): unknown {
  const held = PAYLOAD_KEYS.map((key) => parseIfObject(object[key])).find(
    (value) => typeof value === "object" && value,
  );
  // A mock records a list of arguments, of which the parameters are the first.
  return isList(held) ? held[0] : (held ?? object.params ?? undefined);
}

function parseIfObject(value: unknown): unknown {
  if (typeof value !== "string" || !value.startsWith("{")) return value;
  try {
    return parseExactly(value);
  } catch {
    return value;
  }
}
