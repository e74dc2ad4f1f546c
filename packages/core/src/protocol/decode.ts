import * as z from "zod/mini";
import { quote } from "../model/diagnostics.js";
import type { RequestId } from "../model/events.js";
import { isList, isObject } from "../model/json.js";
import type { Settings } from "../model/options.js";
import { object, requestId } from "../model/schemas.js";
import type { JsonObject } from "../model/values.js";
import * as trie from "../state/collections/trie.js";
import { requestKey, type Wire } from "../state/wire.js";
import { report, Unusable, type Decoding } from "./decoding.js";
import { Fields } from "./fields.js";
import { decodeHostMessage } from "./host.js";
import { decodeRequest } from "./requests.js";
import { decodeFailure, decodeResult, decodeStrayResult } from "./responses.js";
import { decodeUpdate } from "./updates/index.js";

type Side = "client" | "agent";

/** Turns one message, of any version or agent, into changes and the wire's next state. */
export function decode(settings: Settings, wire: Wire, from: unknown, message: unknown): Decoding {
  const decoding: Decoding = { settings, wire, changes: [] };
  try {
    if (from === "agent" || from === "client") decodeFrame(decoding, from, message);
    else if (from === "host") decodeHost(decoding, message);
    else throw new Unusable(`An event's from must be "client", "agent" or "host", but is ${quote(from)}.`);
  } catch (error) {
    if (!(error instanceof Unusable)) throw error;
    report(decoding, "invalid-event", error.message);
  }
  return decoding;
}

/** Whether a message is a JSON-RPC batch, whose frames are decoded and applied one by one. */
export function isBatch(from: unknown, message: unknown): message is readonly unknown[] {
  return isList(message) && message.length > 0 && (from === "agent" || from === "client");
}

function decodeHost(decoding: Decoding, message: unknown): void {
  const change = decodeHostMessage(message);
  if (change.type === "connection.closed") disconnect(decoding);
  else decoding.changes.push(change);
}

function disconnect(decoding: Decoding): void {
  decoding.wire = { ...decoding.wire, requests: null };
  decoding.changes.push({ type: "connection.closed" });
}

function decodeFrame(decoding: Decoding, from: Side, frame: unknown): void {
  if (!isObject(frame)) {
    const hint = typeof frame === "string" ? " If it is JSON text, parse it first." : "";
    throw new Unusable(`A message must be a JSON-RPC object, but the ${from}'s is ${quote(frame)}.${hint}`);
  }
  const { method } = frame;
  const params = isObject(frame["params"]) ? frame["params"] : {};
  if (method === "session/update") decodeUpdate(decoding, params);
  else if (typeof method === "string")
    decodeCall(decoding, from, idOf(frame), new Fields(decoding, params, method));
  else if (method === undefined) decodeResponse(decoding, from, frame);
  else throw new Unusable(`A frame's method must be a string, but is ${quote(method)}.`);
}

function idOf({ id }: JsonObject): RequestId | undefined {
  if (id === undefined || z.validate(requestId, id)) return id;
  throw new Unusable(`A frame's id must be a string or a number, but is ${quote(id)}.`);
}

function decodeCall(decoding: Decoding, from: Side, id: RequestId | undefined, params: Fields): void {
  const method = params.label;
  if (method === "initialize") disconnect(decoding);
  const request = decodeRequest(method, { from, id: id ?? null, params });
  if (id === undefined) return;
  decoding.wire = {
    ...decoding.wire,
    requests: trie.set(decoding.wire.requests, requestKey(from, id), request),
  };
}

function decodeResponse(decoding: Decoding, from: Side, frame: JsonObject): void {
  const sentId = idOf(frame);
  const { result, error } = frame;
  if (sentId === undefined && result === undefined && error === undefined) {
    const hint = "update" in frame ? " Wrap a notification's params with sessionUpdate()." : "";
    throw new Unusable(
      `The ${from}'s message has no method, id, result or error, so it is not JSON-RPC.${hint}`,
    );
  }
  const id = sentId ?? null;
  const key = requestKey(from === "agent" ? "client" : "agent", id);
  const request = trie.get(decoding.wire.requests, key);
  const label = `the result of ${request?.method ?? "a request"}`;
  const fields = new Fields(decoding, isObject(result) ? result : {}, label, "keep");
  if (!request) {
    const message = `The ${from}'s response ${quote(id)} answers no open request. The log may hold one side alone.`;
    report(decoding, "unmatched-response", message);
    if (from === "agent") decoding.changes.push(...decodeStrayResult(id, fields));
    return;
  }
  decoding.wire = { ...decoding.wire, requests: trie.remove(decoding.wire.requests, key) };
  const changes =
    error === undefined || error === null
      ? decodeResult({ requestId: id, request, result: fields })
      : decodeFailure(
          id,
          request,
          new Fields(decoding, frame, "a response").optional("error", object) ?? null,
        );
  decoding.changes.push(...changes);
}
