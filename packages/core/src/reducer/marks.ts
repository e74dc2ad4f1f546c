import type { Transaction } from "../editing/transaction.js";
import { editConnection } from "../flows/connection/fold.js";
import { markOf } from "../extensions/roster.js";
import { dig, digList, isObject } from "../model/json.js";
import type { JsonObject } from "../model/values.js";

// What an agent spells in its own namespace shows whose the connection is.

export function noteMark(tx: Transaction, sent: unknown): void {
  const mark = typeof sent === "string" ? markOf(tx.state, sent) : null;
  const { marks } = tx.state.connection;
  if (mark !== null && !marks.includes(mark))
    editConnection(tx, (connection) => connection.set("marks", [...marks, mark], "agent-marked"));
}

function noteMeta(tx: Transaction, holder: unknown): void {
  const meta = isObject(holder) ? holder["_meta"] : undefined;
  if (isObject(meta)) for (const key in meta) noteMark(tx, key);
}

export function noteMarksOfCall(tx: Transaction, method: unknown, params: JsonObject): void {
  noteMeta(tx, params);
  if (method === "session/update") return noteMeta(tx, params["update"]);
  noteMark(tx, method);
  noteMeta(tx, params["toolCall"]);
}

export function noteMarksOfResult(tx: Transaction, result: unknown): void {
  noteMeta(tx, result);
  if (!isObject(result) || result["protocolVersion"] === undefined) return;
  noteMeta(tx, result["capabilities"] ?? result["agentCapabilities"]);
  for (const method of digList(result, "authMethods"))
    noteMark(tx, dig(method, "id") ?? dig(method, "methodId"));
}
