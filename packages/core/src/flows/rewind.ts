import { remove } from "../editing/editor.js";
import type { UpdateHandlers } from "../editing/handlers.js";
import { Unusable, type Report } from "../editing/report.js";
import type { OpenSession, Transaction } from "../editing/transaction.js";
import { quote } from "../model/diagnostics.js";
import { text } from "../model/schemas.js";
import * as table from "../state/collections/table.js";
import { all, countOf, find, get, has, tableOf } from "../state/lists.js";
import { recall } from "../state/session-data.js";
import { COMPACTION } from "../entities/compaction.js";
import { MESSAGE } from "../entities/message.js";
import { PERMISSION } from "../entities/permission.js";
import { rewindPlan } from "./plans/fold.js";
import { editSession, moveCursor, openSession, remember } from "../editing/sessions.js";
import { removeSession } from "./sessions/removal.js";
import { getSession } from "../entities/session.js";
import { findTask } from "../entities/task-board.js";
import { removeTasks } from "./tasks/lifecycle.js";
import { TERMINAL } from "../entities/terminal.js";
import { TOOL_CALL } from "../entities/tool-call.js";
import { TURN } from "../entities/turn.js";
import { removeRow } from "../editing/timeline.js";
import { ROW, rowKey, type TimelineRow } from "../entities/row.js";

const RULE = "rewound";

/** By an anchor's type: how its row's key starts, and the field that has the rest. */
const ANCHORS = new Map([
  ["user_message", ["message:user:", "messageId"]],
  ["agent_message", ["message:agent:", "messageId"]],
  ["agent_thought", ["message:thought:", "messageId"]],
  ["tool_call", ["toolCall:", "toolCallId"]],
  ["compaction", ["compaction:", "compactionId"]],
]);

/** Remembers the place that a `cursor_update` names. */
function noteCursor(data: OpenSession, update: Report): void {
  const anchor = update.within("anchor");
  const [start = "", field = ""] = ANCHORS.get(anchor?.optional("type", text) ?? "") ?? [];
  const row = start + anchor?.optional(field, text);
  const [prompt] = data.notes.openPrompts;
  // The first turn's cursor has no anchor, and another's may be an item that was never shown.
  const place =
    prompt && !has(data, ROW, row)
      ? `before ${rowKey({ type: "message", key: prompt.messageKey })}`
      : `${anchor?.source["position"] === "after" ? "after" : "before"} ${row}`;
  remember(data, "cursor", update.required("cursorId", text), place);
}

/** Removes the turn that starts at a cursor, and all after it. */
export function rewind(tx: Transaction, data: OpenSession, cursorId: string): void {
  const place = recall(data, "cursor", cursorId) ?? "";
  const anchor = find(data, ROW, place.slice(place.indexOf(" ") + 1));
  if (!anchor || data.cursor.turnOpen)
    throw new Unusable(`the cursor ${quote(cursorId)} has no place in the history, or a turn is open`);
  const rows = all(data, ROW);
  const after = rows.slice(rows.indexOf(anchor));
  // Rows that no anchor can name, such as a plan's, may stand between it and the next prompt.
  const isPrompt = (row: TimelineRow): boolean =>
    row !== anchor &&
    find(data, MESSAGE, row.key)?.role === "user" &&
    (row.turn === null || row.turn !== anchor.turn);
  const start = place.startsWith("after") ? after.findIndex(isPrompt) : 0;
  if (start < 0) return;
  const gone = after.slice(start);
  const calls = new Set(gone.flatMap(({ type, key }) => (type === "toolCall" ? [key] : [])));
  for (const { key, toolCallId, status } of all(data, PERMISSION))
    if (status !== "pending" && calls.has(toolCallId ?? "")) remove(tx, data, PERMISSION, key, RULE);
  for (const row of gone.toReversed()) removeItem(tx, data, row);
  const kept = gone.find(({ turn }) => turn !== null)?.turn ?? Infinity;
  while (countOf(data, TURN) > kept) remove(tx, data, TURN, String(countOf(data, TURN) - 1), RULE);
  moveCursor(data, { openMessage: null, owedTurn: null, reload: null });
  const stopReason = table.last(tableOf(data, TURN))?.stopReason ?? null;
  editSession(tx, data, (session) => session.set("stopReason", stopReason, RULE));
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
    for (const id of get(data, TOOL_CALL, key)?.terminalIds ?? []) remove(tx, data, TERMINAL, id, RULE);
    remove(tx, data, TOOL_CALL, key, RULE);
  }
  removeRow(tx, data, type, key, RULE);
}

export const updates: UpdateHandlers = {
  cursor_update: (tx, update, sessionId) => noteCursor(openSession(tx, sessionId), update),
};
