import { create } from "../../editing/editor.js";
import { replaceWith } from "../../editing/edits.js";
import { freshKey } from "../../editing/keys.js";
import { diagnose, type OpenSession, type Transaction } from "../../editing/transaction.js";
import type { CallFacts, ToolCallEvent } from "../../extensions/events.js";
import { quote } from "../../model/diagnostics.js";
import { NONE } from "../../model/json.js";
import { isFinal } from "../../model/status.js";
import * as growing from "../../state/collections/growing.js";
import { isArray } from "../../state/collections/growing.js";
import { has, show } from "../../state/lists.js";
import { parkOrphan, takeOrphans } from "../orphans/fold.js";
import { remember } from "../sessions/open.js";
import { followCall } from "../tasks/work.js";
import { patchTerminal } from "../terminals/fold.js";
import { addRow, noteOutput } from "../timeline/fold.js";
import type { ToolCallChange } from "./decode.js";
import { linkCall } from "./links.js";
import { editCall, followReportedStatus, type CallEditor } from "./status.js";
import { findToolCall, TOOL_CALL, type StoredToolCall, type ToolCall } from "./tool-call.js";

const NO_FACTS: CallFacts = {};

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
  const key = freshKey(id, (taken) => has(data, TOOL_CALL, taken), finished?.key);
  if (key !== id) remember(data, "callKey", id, key);
  if (finished) {
    const message = `tool_call reuses the id ${quote(id)} of a finished call, so it starts a new one. Ids should be unique in a session.`;
    diagnose(tx, "reused-id", message);
  }
  const editor = create(tx, data, TOOL_CALL, key, { key, id }, finished ? "reused-id" : "first-seen");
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
  const { fields, added } = change;
  const input = fields.rawInput;
  const hasNoInputToKeep =
    input?.op === "keep" && input.rule === "empty-input-keeps" && before.rawInput === null;
  call.patch(hasNoInputToKeep ? { ...fields, rawInput: replaceWith(input.sent) } : fields);
  if (added) call.append("content", growing.push(call.value.content, added), [added]);
  // A chunk says nothing new of its call, so no extension is asked.
  const facts = added ? NO_FACTS : tx.wiring.describeToolCall(tx, eventOf(data, call, change));
  followReportedStatus(tx, call, facts.status);
  linkCall(data, call, change, facts);
  call.save();
  if (!added) tx.wiring.onToolCall(tx, data.id, eventOf(data, call, change));
  followCall(tx, data, call.value, before);
  for (const { id, cwd, output, exitStatus } of facts.terminals ?? NONE) {
    const reported = {
      cwd: cwd === undefined ? cwd : replaceWith(cwd),
      exitStatus: exitStatus && replaceWith(exitStatus),
    };
    patchTerminal(tx, data, { id, fields: reported, added: { text: output ?? "" } });
  }
  return findToolCall(data, call.value.id) ?? call.value;
}

function eventOf(
  data: OpenSession,
  { value, original }: CallEditor,
  { source }: ToolCallChange,
): ToolCallEvent {
  return {
    call: showLazily(value),
    before: showLazily(original),
    update: source,
    mcpServers: data.notes.mcpServers,
  };
}

/** Long content costs its length to read, and few extensions read it. */
function showLazily(call: StoredToolCall): ToolCall {
  if (isArray(call.content)) return show(TOOL_CALL, call);
  return {
    ...call,
    get content() {
      return show(TOOL_CALL, { ...call }).content;
    },
  };
}

/** Updates that waited under v1's rules create their calls once the stream turns out to be v2. */
export function adoptOrphans(tx: Transaction, data: OpenSession): void {
  for (const change of takeOrphans(tx, data)) reportToolCall(tx, data, change);
}
