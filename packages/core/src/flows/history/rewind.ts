import { remove } from "../../editing/editor.js";
import type { UpdateHandlers } from "../../editing/handlers.js";
import { Unusable, type Report } from "../../editing/report.js";
import { moveTurns, notesOf, openSession, setNotes, setSession } from "../../editing/sessions.js";
import { findRow, isReplayed, removeRow } from "../../editing/timeline.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import { COMPACTION } from "../../entities/compaction.js";
import { kindOf } from "../../entities/kinds.js";
import { MESSAGE } from "../../entities/message.js";
import { ROW, rowKey, type TimelineRow } from "../../entities/row.js";
import { getSession } from "../../entities/session.js";
import { findTask } from "../../entities/task-board.js";
import { TASK } from "../../entities/task.js";
import { TERMINAL } from "../../entities/terminal.js";
import { findToolCall, TOOL_CALL } from "../../entities/tool-call.js";
import { TURN } from "../../entities/turn.js";
import { quote } from "../../model/diagnostics.js";
import { text } from "../../model/schemas.js";
import * as table from "../../state/collections/table.js";
import { factsOf, keyBy, setAlias } from "../../state/facts.js";
import { all, countOf, find, get, tableOf } from "../../state/lists.js";
import { entriesOf } from "../../views/conversation/entries.js";
import { findMessage } from "../messages/fold.js";
import { ROLES } from "../messages/handlers.js";
import { rewindPlan } from "../plans/fold.js";
import { removeSession } from "../sessions/removal.js";
import { removeTasks } from "../tasks/lifecycle.js";
import { renewIds } from "./ids.js";

const RULE = "rewound";

function rowOf(data: OpenSession, anchor: Report): TimelineRow | undefined {
  const type = anchor.optional("type", text) ?? "";
  const idOf = (name: string): string => anchor.optional(name, text) ?? "";
  const role = ROLES.get(type);
  if (role) return findRow(data, "message", findMessage(data, role, idOf("messageId"))?.key ?? "");
  if (type === "tool_call")
    return findRow(data, "toolCall", findToolCall(data, idOf("toolCallId"))?.key ?? "");
  return type === "compaction" ? findRow(data, type, idOf("compactionId")) : undefined;
}

/** Remembers the place that a `cursor_update` names. */
function noteCursor(data: OpenSession, update: Report): void {
  const id = update.required("cursorId", text);
  const anchor = update.within("anchor");
  const named = anchor && rowOf(data, anchor);
  // The first turn's cursor has no anchor, and another's may be an item that was never shown.
  const [open] = data.turns.prompts;
  const prompt = open && findRow(data, "message", open.messageKey);
  // In a replay it may come ahead of its anchor, which is then the next row.
  const isAhead = !named && !prompt && anchor?.source["position"] !== "after" && isReplayed(data);
  const row = named ?? prompt ?? (isAhead ? table.last(tableOf(data, ROW)) : undefined);
  const isAfter = isAhead || (named && anchor.source["position"] === "after");
  if (isAhead && !row) setNotes(data, { firstCursor: id });
  if (!row) return;
  setAlias(data, ROW.aliases.cursorBefore, id, isAfter ? undefined : rowKey(row));
  setAlias(data, ROW.aliases.cursorAfter, id, isAfter ? rowKey(row) : undefined);
}

/** Removes the turn that starts at a cursor, and all after it. */
export function rewind(tx: Transaction, data: OpenSession, cursorId: string): void {
  const first = notesOf(data).firstCursor === cursorId ? table.first(tableOf(data, ROW)) : undefined;
  const before = first ? rowKey(first) : keyBy(data, ROW.aliases.cursorBefore, cursorId);
  const anchor = find(data, ROW, before ?? keyBy(data, ROW.aliases.cursorAfter, cursorId) ?? "");
  if (!anchor || data.turns.open !== null)
    throw new Unusable(`the cursor ${quote(cursorId)} has no place in the history, or a turn is open`);
  const rows = all(data, ROW);
  const after = rows.slice(rows.indexOf(anchor));
  // Rows that no anchor can name, such as a plan's, may stand between it and the next prompt.
  const isPrompt = (row: TimelineRow): boolean =>
    row !== anchor &&
    find(data, MESSAGE, row.key)?.role === "user" &&
    (row.turn === null || row.turn !== anchor.turn);
  const start = before === undefined ? after.findIndex(isPrompt) : 0;
  if (start < 0) return;
  const gone = after.slice(start);
  removeRequests(tx, data, gone[0]);
  for (const row of gone.toReversed()) removeItem(tx, data, row);
  renewIds(data);
  if (first) setNotes(data, { firstCursor: null });
  const kept = gone.find(({ turn }) => turn !== null)?.turn ?? Infinity;
  while (countOf(data, TURN) > kept) remove(tx, data, TURN, String(countOf(data, TURN) - 1), RULE);
  data.openMessage = null;
  moveTurns(data, { owed: null });
  const stopReason = table.last(tableOf(data, TURN))?.stopReason ?? null;
  setSession(tx, data, "stopReason", stopReason, RULE);
}

/** Removes what stands in the conversation after a row and is not in the timeline, unless it still waits. */
function removeRequests(tx: Transaction, data: OpenSession, first: TimelineRow | undefined): void {
  const entries = entriesOf(tx.state, data.id);
  for (const { row } of entries.slice(entries.findIndex(({ source }) => source === first))) {
    const { type, key } = row;
    if (type === "notice" || type === "rejectedPrompt") remove(tx, data, kindOf(type), key, RULE);
    else if (type === "permission" || type === "elicitation") {
      const holder = type === "permission" ? data : tx.state;
      if (find(holder, kindOf(type), key)?.["status"] !== "pending")
        remove(tx, holder, kindOf(type), key, RULE);
    }
  }
}

function removeItem(tx: Transaction, data: OpenSession, { type, key }: TimelineRow): void {
  const entry = type === "task" ? findTask(tx.state.board, key) : undefined;
  // A delegated task does not run inside the agent, so it goes on.
  if (entry && entry.task.source !== "delegated") {
    const { childId, follows } = entry.task;
    removeTasks(tx, [entry], RULE);
    if (childId !== null && follows === null && getSession(tx.state, childId)?.parentId === data.id)
      removeSession(tx, childId, RULE);
  } else if (type === "plan") rewindPlan(tx, data, key);
  else if (type === "message") remove(tx, data, MESSAGE, key, RULE);
  else if (type === "compaction") remove(tx, data, COMPACTION, key, RULE);
  else if (type === "toolCall") {
    for (const id of get(data, TOOL_CALL, key)?.terminalIds ?? []) {
      // An earlier turn's call may have started it.
      const [first = key] = factsOf(data, TERMINAL.facts, id).earlierCalls;
      if (first === key) remove(tx, data, TERMINAL, id, RULE);
      else setAlias(data, TOOL_CALL.aliases.terminal, id, first);
    }
    // It may have joined a task of an earlier turn's.
    setAlias(data, TASK.aliases.call, key, undefined);
    remove(tx, data, TOOL_CALL, key, RULE);
  }
  removeRow(tx, data, type, key, RULE);
}

export const updates: UpdateHandlers = {
  cursor_update: (tx, update, sessionId) => noteCursor(openSession(tx, sessionId), update),
};
