import { valueOf, type Patch } from "../../editing/edits.js";
import { Report } from "../../editing/report.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import { TOOL_CALL, type StoredToolCall } from "../../entities/tool-call.js";
import { isEqual, isObject, NONE, ownCopy } from "../../model/json.js";
import { isFinal, isUnfinished } from "../../model/status.js";
import type { JsonObject } from "../../model/values.js";
import * as table from "../../state/collections/table.js";
import { factsOf, setAlias, setFacts } from "../../state/facts.js";
import { all, find, setTable } from "../../state/lists.js";
import { decodeContentChunk, decodeToolCall } from "../calls/decode.js";
import { patchCall } from "../calls/fold.js";
import { editCall } from "../calls/status.js";

// What a replay may say of a call that was seen: an outcome that was not known, and the rest of its input.

export function pairCall(data: OpenSession, id: string, key: string): void {
  setAlias(data, TOOL_CALL.aliases.replayed, id, key);
  const call = find(data, TOOL_CALL, key);
  if (call && (isUnfinished(call) || call.status === "unresolved"))
    setFacts(data, TOOL_CALL.facts, key, { retold: NONE });
}

/** An id holds within its exchange. */
export function unpairCalls(data: OpenSession): void {
  for (const { owner } of all(data, TOOL_CALL.aliases.replayed))
    setFacts(data, TOOL_CALL.facts, owner, { retold: null });
  setTable(data, TOOL_CALL.aliases.replayed, table.EMPTY);
}

export function retellCall(tx: Transaction, data: OpenSession, key: string, update: JsonObject): void {
  const call = find(data, TOOL_CALL, key);
  const { retold } = factsOf(data, TOOL_CALL.facts, key);
  const { status } = update;
  const endsIt = typeof status === "string" && isFinal(status);
  if (!call) return;
  if (retold === null || !(endsIt || isFinal(call.status))) {
    if (retold !== null) setFacts(data, TOOL_CALL.facts, key, { retold: [...retold, ownCopy(update)] });
    const editor = editCall(tx, data, call);
    if (endsIt && status !== call.status) editor.keep("status", status, "seen-outranks");
    else editor.keep("content", update["content"] ?? null, "replay-repeats");
    return;
  }
  setFacts(data, TOOL_CALL.facts, key, { retold: NONE });
  let restarts = !isFinal(call.status);
  for (const report of [...retold, update]) {
    const known = find(data, TOOL_CALL, key) ?? call;
    const source = new Report(tx, report, "a replayed call");
    const isChunk = report["sessionUpdate"] === "tool_call_content_chunk";
    const change = isChunk ? decodeContentChunk(source) : decodeToolCall(source, "create");
    const editor = editCall(tx, data, known);
    // A replay sends chunks from the first.
    const fields =
      change.added && restarts ? { content: tell([change.added]) } : newsIn(known, change.fields);
    patchCall(tx, data, editor, { ...change, fields, added: restarts ? undefined : change.added });
    restarts &&= fields.content === undefined;
  }
}

function tell<V>(value: V): { op: "set"; value: V; rule: "replay-tells" } {
  return { op: "set", value, rule: "replay-tells" };
}

function isBlank(value: unknown): boolean {
  return value === null || value === undefined || isEqual(value, {}) || isEqual(value, NONE);
}

/** An input may arrive key by key. */
function isPartOf(seen: unknown, sent: unknown): boolean {
  if (isBlank(seen)) return !isBlank(sent);
  return isObject(seen) && isObject(sent) && Object.keys(seen).every((key) => isEqual(seen[key], sent[key]));
}

function newsIn(call: StoredToolCall, fields: Patch<StoredToolCall>): Patch<StoredToolCall> {
  const status = valueOf(fields.reportedStatus);
  const [content, rawOutput] = [valueOf(fields.content), valueOf(fields.rawOutput)];
  const news: Patch<StoredToolCall> = { meta: fields.meta?.op === "merge" ? fields.meta : undefined };
  if (status !== undefined && isFinal(status)) news.reportedStatus = tell(status);
  if (content && !isBlank(content)) news.content = tell(content);
  if (!isBlank(rawOutput)) news.rawOutput = tell(rawOutput);
  if (!isPartOf(call.rawInput, valueOf(fields.rawInput))) return news;
  // A call that was cut before its input came has a placeholder for a title.
  const title = isBlank(call.rawInput) && valueOf(fields.title);
  return { ...news, rawInput: fields.rawInput, title: title ? tell(title) : undefined };
}
