import { create } from "../../editing/editor.js";
import { replaceWith, valueOf } from "../../editing/edits.js";
import { freshKey } from "../../editing/keys.js";
import { notesOf } from "../../editing/sessions.js";
import {
  addRow,
  isFromEarlierProcess,
  isInScope,
  isReplayed,
  noteCallEnd,
  noteOutput,
  setOpenMessage,
} from "../../editing/timeline.js";
import { diagnose, isV2, type OpenSession, type Transaction } from "../../editing/transaction.js";
import { ORPHAN } from "../../entities/orphan.js";
import { findToolCall, TOOL_CALL, type StoredToolCall, type ToolCall } from "../../entities/tool-call.js";
import { TURN } from "../../entities/turn.js";
import type { CallFacts, ToolCallEvent } from "../../extensions/events.js";
import { describeToolCall, onToolCall } from "../../extensions/run.js";
import { quote } from "../../model/diagnostics.js";
import { isEqual, NONE } from "../../model/json.js";
import type { Rule } from "../../model/rules.js";
import { isFinal, isUnfinished } from "../../model/status.js";
import type { ToolCallContent } from "../../model/values.js";
import * as growing from "../../state/collections/growing.js";
import { isArray } from "../../state/collections/growing.js";
import { factsOf, setAlias, setFacts } from "../../state/facts.js";
import { isPaged, itemsOf, peekAt } from "../../state/growing-fields.js";
import { countOf, find, has, membersOf } from "../../state/lists.js";
import { followCall } from "../tasks/work.js";
import { reportTerminal } from "../terminals/fold.js";
import { terminalOf } from "../terminals/uses.js";
import type { ToolCallChange } from "./decode.js";
import { linkCall } from "./links.js";
import { completedOrphans, endsUnannounced, parkOrphan, takeOrphans } from "./orphans.js";
import { editCall, followReportedStatus, type CallEditor } from "./status.js";

const NO_FACTS: CallFacts = {};

export function reportToolCall(tx: Transaction, data: OpenSession, change: ToolCallChange): void {
  const known = findToolCall(data, change.id);
  const found = known && !isEarlierUse(tx, data, known, change) ? known : undefined;
  if (!found && change.ifMissing === "park") {
    if (endsUnannounced(change)) adoptEnded(tx, data, change.id, change);
    else parkOrphan(tx, data, change);
  } else if (!found) announceCall(tx, data, change);
  // An announcement can be late only within its turn.
  else if (
    change.announces &&
    factsOf(data, TOOL_CALL.facts, found.key).unannounced === countOf(data, TURN)
  ) {
    setFacts(data, TOOL_CALL.facts, found.key, { unannounced: null });
    patchCall(tx, data, editCall(tx, data, found), { ...change, fields: withoutOldNews(found, change) });
  } else if (change.announces && isFinal(found.reportedStatus)) announceCall(tx, data, change);
  else patchCall(tx, data, editCall(tx, data, found), change);
}

/** Whether a report is about a new call that has the id of an earlier turn's, and is no late word on that one. */
export function isEarlierUse(
  tx: Transaction,
  data: OpenSession,
  call: StoredToolCall,
  change: ToolCallChange,
): boolean {
  if (isUnfinished(call) && !isReplayed(data)) return false;
  if (isInScope(data, "toolCall", call.key)) return false;
  const { fields, announces, asks } = change;
  if (announces || membersOf(data, ORPHAN, change.id).length > 0) return true;
  const [title, input] = [valueOf(fields.title), valueOf(fields.rawInput)];
  const isOtherWork = input !== undefined && call.rawInput !== null && !isEqual(input, call.rawInput);
  const isOther = isOtherWork || (title ?? call.title) !== call.title;
  if (title === undefined && input === undefined) return false;
  // In v1 a request may precede the announcement. What has ended asks for nothing, and what was left open may go on.
  if (asks && !isV2(tx)) return isFinal(call.status) || isOther;
  const status = valueOf(fields.reportedStatus);
  const starts = title !== undefined && (asks || (status !== undefined && !isFinal(status)));
  if (starts && isFinal(call.reportedStatus)) return true;
  if (isFromEarlierProcess(data, "toolCall", call.key)) return starts || (title !== undefined && isOther);
  // An update may change any field of a call at any time, so only one that tells of other work in full is another's.
  const isInFull = isFinal(call.status) || (starts && valueOf(fields.kind) !== undefined);
  return isInFull && isOtherWork && (title ?? call.title) !== call.title;
}

/** An announcement that follows other reports of its call was written before them. */
function withoutOldNews(call: StoredToolCall, { fields }: ToolCallChange): ToolCallChange["fields"] {
  const hasEnded = isFinal(call.reportedStatus);
  const kept = { ...fields };
  for (const name of ["reportedStatus", "title", "content", "rawInput"] as const) {
    const sent = valueOf<unknown>(fields[name]);
    const isKnown = call[name] !== TOOL_CALL.blank[name];
    if (
      isKnown &&
      sent !== undefined &&
      (hasEnded || (name === "reportedStatus" && sent === "pending")) &&
      !isEqual(sent, call[name])
    )
      kept[name] = { op: "keep", sent, rule: "announced-late" };
  }
  return kept;
}

function adoptEnded(tx: Transaction, data: OpenSession, id: string, ...ending: ToolCallChange[]): void {
  const message = `Call ${quote(id)} ended without the tool_call that ACP v1 requires. It is shown with what its updates say.`;
  diagnose(tx, "orphan-update", message);
  const [first, ...rest] = [...takeOrphans(tx, data, id), ...ending];
  if (first) openCall(tx, data, first, "ended-unannounced");
  for (const later of rest) reportToolCall(tx, data, later);
}

/** A turn or a replay is over, so no announcement will come for the calls that completed in it. */
export function adoptCompleted(tx: Transaction, data: OpenSession): void {
  for (const id of completedOrphans(data)) adoptEnded(tx, data, id);
}

function announceCall(tx: Transaction, data: OpenSession, change: ToolCallChange): void {
  let call = openCall(tx, data, change, "first-seen");
  for (const waiting of takeOrphans(tx, data, change.id))
    call = patchCall(tx, data, editCall(tx, data, call), waiting);
  // Codex opens replayed calls empty, so those are judged when the replay ends.
  if (!isReplayed(data)) checkTitle(tx, call);
}

function openCall(tx: Transaction, data: OpenSession, change: ToolCallChange, rule: Rule): StoredToolCall {
  const { id } = change;
  const earlier = findToolCall(data, id);
  const key = freshKey(id, (taken) => has(data, TOOL_CALL, taken), earlier?.key);
  if (key !== id) setAlias(data, TOOL_CALL.aliases.id, id, key);
  if (!change.announces && !isV2(tx))
    setFacts(data, TOOL_CALL.facts, key, { unannounced: countOf(data, TURN) });
  if (earlier) {
    const message = `A report reuses the id ${quote(id)} of an earlier call, so it starts a new one. Ids should be unique in a session.`;
    diagnose(tx, "reused-id", message);
  }
  const editor = create(tx, data, TOOL_CALL, key, { key, id }, earlier ? "reused-id" : rule);
  addRow(tx, data, "toolCall", key);
  noteOutput(data);
  const call = patchCall(tx, data, editor.set("startedAt", tx.at, "event-time"), change);
  setOpenMessage(data, call.parentId, null);
  return call;
}

export function checkTitle(tx: Transaction, { id, title }: StoredToolCall): void {
  if (title !== null) return;
  diagnose(
    tx,
    "untitled-tool-call",
    `Call ${quote(id)} has no title, so it would be drawn blank. Its first report should carry one.`,
  );
}

export function patchCall(
  tx: Transaction,
  data: OpenSession,
  call: CallEditor,
  change: ToolCallChange,
): StoredToolCall {
  const before = call.original;
  const { fields, added } = change;
  call.patch(fields);
  if (call.value.content !== before.content) keepDiffs(call);
  if (added) call.append("content", growing.push(call.value.content, added), [added]);
  // A chunk says nothing new of its call, so no extension is asked.
  const { mcpServers } = notesOf(data);
  const facts = added ? NO_FACTS : describeToolCall(tx, eventOf(call, change, mcpServers));
  followReportedStatus(tx, data, call, facts.status);
  linkCall(tx, data, call, change, facts);
  call.save();
  if (!added) onToolCall(tx, data.id, eventOf(call, change, mcpServers));
  followCall(tx, data, call.value, before);
  if (call.value.status !== before.status && isFinal(call.value.status)) noteCallEnd(data, call.value);
  if (facts.terminals) for (const terminal of facts.terminals) fillTerminal(tx, data, call.value, terminal);
  // An extension may have reported on it meanwhile.
  return find(data, TOOL_CALL, call.value.key) ?? call.value;
}

function fillTerminal(
  tx: Transaction,
  data: OpenSession,
  call: StoredToolCall,
  { id, cwd, output, exitStatus }: NonNullable<CallFacts["terminals"]>[number],
): void {
  const fields = {
    cwd: cwd === undefined ? cwd : replaceWith(cwd),
    // The extension's object may have more in it, and stays its own.
    exitStatus: exitStatus && replaceWith({ exitCode: exitStatus.exitCode, signal: exitStatus.signal }),
  };
  const added = output ? { text: output } : undefined;
  reportTerminal(tx, data, { id: terminalOf(data, call, id), fields, added, isCalls: true });
}

const isDiff = ({ type }: ToolCallContent): boolean => type === "diff";

/** An agent may show a diff while it asks, and then put the tool's answer in its place. Emptying the content withdraws it. */
function keepDiffs(call: CallEditor): void {
  const { content } = call.value;
  if (!isArray(content) || content.length === 0 || content.some(isDiff)) {
    call.set("earlierDiffs", NONE, "replace");
    return;
  }
  const replaced = itemsOf(call.original.content);
  if (replaced.some(isDiff)) call.set("earlierDiffs", replaced.filter(isDiff), "diff-outlives");
}

function eventOf(
  { value, original }: CallEditor,
  { source }: ToolCallChange,
  mcpServers: readonly string[],
): ToolCallEvent {
  return { call: showLazily(value), before: showLazily(original), update: source, mcpServers };
}

function isPlain(call: StoredToolCall): call is ToolCall {
  return isArray(call.content) && isArray(call.terminalIds) && !isPaged(call.meta);
}

/** A long list costs its length to read, and few extensions read it. */
function showLazily(call: StoredToolCall): ToolCall {
  if (isPlain(call)) return call;
  const { content, terminalIds, meta } = call;
  return {
    ...call,
    meta: isPaged(meta) ? peekAt(meta) : meta,
    get content() {
      return itemsOf(content);
    },
    get terminalIds() {
      return itemsOf(terminalIds);
    },
  };
}

/** Updates that waited under v1's rules create their calls once the stream turns out to be v2. */
export function adoptOrphans(tx: Transaction, data: OpenSession): void {
  for (const change of takeOrphans(tx, data)) reportToolCall(tx, data, change);
}
