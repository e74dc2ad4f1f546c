import { quote } from "../model/diagnostics.js";
import { isFinal } from "../model/status.js";
import type { ToolCallChange } from "../protocol/changes.js";
import { replaceWith } from "../protocol/fields.js";
import * as growing from "../state/collections/growing.js";
import * as table from "../state/collections/table.js";
import { findToolCall, type StoredToolCall } from "../state/session-data.js";
import { linkCall } from "./call-links.js";
import { editCall, followReportedStatus, saveCall, type CallEditor } from "./call-status.js";
import { Editor, metaPatch } from "./editor.js";
import { TOOL_CALL } from "./kinds.js";
import { parkOrphan, takeOrphans } from "./orphans.js";
import { remember, type OpenSession } from "./sessions.js";
import { patchTerminal } from "./terminals.js";
import { addRow, noteOutput } from "./timeline.js";
import { diagnose, freshKey, type Transaction } from "./transaction.js";

export function reportToolCall(tx: Transaction, data: OpenSession, change: ToolCallChange): void {
  const found = findToolCall(data, change.id);
  if (found && !(change.ifFinished === "restart" && isFinal(found.reportedStatus))) {
    patchCall(tx, data, editCall(tx, data, found), change);
  } else if (change.ifMissing === "park") parkOrphan(tx, data, change);
  else announceCall(tx, data, change, found);
}

function announceCall(
  tx: Transaction,
  data: OpenSession,
  change: ToolCallChange,
  finished?: StoredToolCall,
): void {
  const { id } = change;
  const key = freshKey(id, (taken) => table.has(data.toolCalls, taken), finished?.key);
  if (key !== id) remember(data, "callKey", id, key);
  if (finished) {
    const message = `tool_call reuses the id ${quote(id)} of a finished call, so it starts a new one. Ids should be unique in a session.`;
    diagnose(tx, "reused-id", message);
  }
  const editor = Editor.create(
    tx,
    TOOL_CALL,
    data.id,
    key,
    { key, id },
    finished ? "reused-id" : "first-seen",
  );
  addRow(tx, data, "toolCall", key);
  noteOutput(data);
  let call = patchCall(tx, data, editor.set("startedAt", tx.at, "event-time"), change);
  for (const waiting of takeOrphans(tx, data, id))
    call = patchCall(tx, data, editCall(tx, data, call), waiting);
  // Codex opens replayed calls empty, so those are judged when the replay ends.
  if (data.notes.replayRoot === null) checkTitle(tx, call);
}

export function checkTitle(tx: Transaction, { id, title }: StoredToolCall): void {
  if (title !== null) return;
  diagnose(
    tx,
    "untitled-tool-call",
    `Call ${quote(id)} has no title, so it would be drawn blank. Its first report should carry one.`,
  );
}

function patchCall(
  tx: Transaction,
  data: OpenSession,
  call: CallEditor,
  change: ToolCallChange,
): StoredToolCall {
  const before = call.original;
  const { fields, meta, added } = change;
  const input = fields.rawInput;
  const hasNoInputToKeep =
    input?.op === "keep" && input.rule === "empty-input-keeps" && before.rawInput === null;
  call.patch(hasNoInputToKeep ? { ...fields, rawInput: replaceWith(input.sent) } : fields);
  if (meta) call.patch(metaPatch(before.meta, meta));
  if (added) call.append("content", growing.push(call.value.content, added), [added]);
  followReportedStatus(tx, call, change.interrupted);
  linkCall(data, call, change);
  saveCall(tx, data, call);
  for (const terminal of change.terminals) patchTerminal(tx, data, terminal);
  return call.value;
}

/** Updates that waited under v1's rules create their calls once the stream turns out to be v2. */
export function adoptOrphans(tx: Transaction, data: OpenSession): void {
  for (const change of takeOrphans(tx, data)) reportToolCall(tx, data, change);
}
