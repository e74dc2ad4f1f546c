import type { JsonObject } from "../../model/values.js";
import { isObject } from "../../model/json.js";
import { isRequest, methodOfParams, methodOfResult, senderOf, wireName } from "./methods.js";

/** A JSON-RPC message as far as the log gives it. Its id, and an update's session, may be missing. */
export interface Frame {
  readonly message: JsonObject;
  /** For a response, the method that the log says it answers. */
  readonly answers?: string | undefined;
  /** Whether only its shape says what it is. */
  readonly isBare?: boolean;
}

const PAYLOAD_KEYS = ["params", "payload", "args", "arguments", "data", "body", "request", "message"];
const TYPE_KEYS = ["kind", "type", "_type", "direction", "dir", "event", "name"];

/** The messages that an object itself is: none, one, or a request with its response. */
export function framesOf(object: JsonObject): Frame[] {
  return wireFrames(object) ?? namedFrames(object) ?? unnamedResponse(object) ?? bareFrames(object) ?? [];
}

function wireFrames(object: JsonObject): Frame[] | undefined {
  if (!("jsonrpc" in object)) return undefined;
  const { method, result, error } = object;
  // A typed logger writes the absent members as null, and some add the method to a response.
  const isPadded = "method" in object && ("result" in object || "error" in object);
  if (isPadded) return namedFrames(object) ?? unnamedResponse(object);
  if (typeof method !== "string" && result === undefined && error === undefined) return undefined;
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

/** A record that names a method, and holds its parameters or its result under some usual key. */
function namedFrames(object: JsonObject): Frame[] | undefined {
  const types = TYPE_KEYS.map((key) => object[key]).filter((value) => typeof value === "string");
  const method = methodNamed(object, types);
  if (method === undefined) return undefined;
  const held = PAYLOAD_KEYS.map((key) => object[key]).find((value) => typeof value === "object" && value);
  const payload: unknown = Array.isArray(held) ? held[0] : (held ?? object.params ?? undefined);
  if (isObject(payload) && ("jsonrpc" in payload || payload.method === method)) return undefined;
  if (method === "session/update" && !(isObject(payload) && "update" in payload)) return undefined;

  const id = idOf(object);
  const request: Frame = { message: { jsonrpc: "2.0", ...id, method, params: payload } };
  const response = (outcome: JsonObject): Frame => ({
    message: { jsonrpc: "2.0", ...id, ...outcome },
    answers: method,
  });
  const result = object.result ?? object.response ?? undefined;
  if (isObject(result) && "jsonrpc" in result) return undefined;
  const outcome = object.error ? { error: object.error } : result === undefined ? undefined : { result };
  const isResponse = types.some((type) => /^(?:.*[_.:-])?(?:response|result|reply|error)$/i.test(type));
  if (outcome)
    return payload && !isResponse && isRequest(method) ? [request, response(outcome)] : [response(outcome)];
  if (isResponse || methodOfResult(payload) === method) {
    return [response(isRpcError(payload) ? { error: payload } : { result: payload ?? null })];
  }
  return payload === undefined || isOtherHandshake(request.message) ? undefined : [request];
}

function methodNamed(object: JsonObject, types: readonly string[]): string | undefined {
  const { method } = object;
  if (typeof method !== "string") return types.find((type) => type.includes("/") && senderOf(type));
  // An extension keeps its name. Any other word, such as "GET", is some other kind of method.
  return method.includes("/") || method.startsWith("_") || "jsonrpc" in object ? method : wireName(method);
}

function unnamedResponse(object: JsonObject): Frame[] | undefined {
  const { result, error } = object;
  const id = idOf(object);
  if (!("id" in id) || typeof object.method === "string") return undefined;
  if (isRpcError(error)) return [{ message: { jsonrpc: "2.0", ...id, error } }];
  const isResult = result === null || (isObject(result) && !("jsonrpc" in result));
  return isResult ? [{ message: { jsonrpc: "2.0", ...id, result } }] : undefined;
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
