import { Report, Unusable } from "../editing/report.js";
import { diagnose, isV2, type Transaction } from "../editing/transaction.js";
import { inferVersion } from "../flows/connection/fold.js";
import { isV1Form, versioningOf } from "../flows/connection/versions.js";
import * as flows from "../flows/index.js";
import { doubtVersion } from "../flows/turns/version.js";
import type { ExtensionMessage } from "../extensions/events.js";
import { finish, hearMessage } from "../extensions/run.js";
import { beforeJson } from "../model/credentials.js";
import { quote } from "../model/diagnostics.js";
import type { RequestId } from "../model/events.js";
import { isObject } from "../model/json.js";
import { conforms, requestId, text } from "../model/schemas.js";
import type { JsonObject } from "../model/values.js";
import { dataOf } from "../state/state.js";
import { foldHostMessage } from "./host.js";
import { noteMark, noteMarksOfCall, noteMarksOfResult } from "./marks.js";
import { foldRequest, foldResponse } from "./requests.js";
import { countUnhandled } from "./unhandled.js";

// A kind from the other version is folded too, since its meaning is clear and nothing need be lost.
const UPDATES = new Map(
  Object.entries(flows.UPDATES).map(([kind, handler]) => [kind, { kind, handler, ...versioningOf(kind) }]),
);

/** Folds one message of any version or agent. It throws `Unusable` for one that cannot be used at all. */
export function foldMessage(tx: Transaction, from: unknown, message: unknown): void {
  if (from === "host") return foldHostMessage(tx, message);
  if (from !== "agent" && from !== "client")
    throw new Unusable(`An event's from must be "client", "agent" or "host", but is ${quote(from)}.`);
  if (!isObject(message)) {
    const hint = typeof message === "string" ? " If it is JSON text, parse it first." : "";
    const shown = quote(typeof message === "string" ? beforeJson(message) : message);
    throw new Unusable(`A message must be a JSON-RPC object, but the ${from}'s is ${shown}.${hint}`);
  }
  const { method } = message;
  const event = { params: isObject(message["params"]) ? message["params"] : {}, from, message } as const;
  // An extension speaks for no agent.
  const isAgents = from === "agent" && tx.running.length === 0;
  if (isAgents && method !== undefined) noteMarksOfCall(tx, method, event.params);
  if (method === "session/update") {
    const hearing = hearMessage(tx, "session/update", event, event.params, true);
    if (!hearing?.isPrevented) foldUpdate(tx, event);
    finish(hearing);
  } else if (typeof method === "string") foldRequest(tx, method, idOf(message), event);
  else if (method === undefined) {
    foldResponse(tx, from, idOf(message), message);
    // After it, since a handshake forgets the marks of the last connection.
    if (isAgents) noteMarksOfResult(tx, message["result"]);
  } else throw new Unusable(`A frame's method must be a string, but is ${quote(method)}.`);
}

function idOf({ id }: JsonObject): RequestId | undefined {
  if (id === undefined || conforms(requestId, id)) return id;
  throw new Unusable(`A frame's id must be a string or a number, but is ${quote(id)}.`);
}

function sessionIdIn(tx: Transaction, params: JsonObject): string {
  const { sessionId } = params;
  if (typeof sessionId !== "string")
    return new Report(tx, params, "session/update").required("sessionId", text);
  // The state's own string is found again without comparing its characters.
  return dataOf(tx.state, sessionId).id || sessionId;
}

function foldUpdate(tx: Transaction, { params, from, message }: ExtensionMessage): void {
  const { update } = params;
  const sentKind = isObject(update) ? update["sessionUpdate"] : undefined;
  if (!isObject(update) || typeof sentKind !== "string")
    throw new Unusable("session/update was not applied, because it has no update with a sessionUpdate kind.");
  const known = UPDATES.get(sentKind);
  // The table's own string is found again without comparing its characters.
  const kind = known?.kind ?? sentKind;
  const handler = known?.handler;
  const sessionId = handler ? sessionIdIn(tx, params) : "";
  if (!known && from === "agent" && tx.running.length === 0) noteMark(tx, kind);
  // An extension may speak either version, whichever the agent does.
  if (known && tx.running.length === 0) {
    inferVersion(tx, known.onlyIn);
    if (isV2(tx) && isV1Form(known, update))
      doubtVersion(tx, dataOf(tx.state, sessionId), `this ${kind} has v1's form`);
  }
  const hearing = hearMessage(tx, kind, { params: update, from, message }, params, handler !== undefined);
  if (handler && !hearing?.isPrevented) handler(tx, new Report(tx, update, kind), sessionId);
  if (!handler && !hearing) {
    const name = countUnhandled(tx, kind, from);
    const unknown = `The update kind ${quote(kind)} is not in stable ACP v1 or v2, so it changes nothing.`;
    if (!kind.startsWith("_")) diagnose(tx, "unknown-update", unknown, name);
  }
  finish(hearing);
}
