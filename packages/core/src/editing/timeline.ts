import { add, remove } from "./editor.js";
import type { OpenSession, Transaction } from "./transaction.js";
import type { Rule } from "../model/rules.js";
import * as table from "../state/collections/table.js";
import { countOf, find, tableOf } from "../state/lists.js";
import { recall, type SessionData, type Transcript } from "../state/session-data.js";
import { moveCursor, remember, setNotes } from "./sessions.js";
import type { ToolCall } from "../entities/tool-call.js";
import { TURN } from "../entities/turn.js";
import { ROW, rowKey, type TimelineRow } from "../entities/row.js";

export function openTurnIndex(data: SessionData): number | null {
  return data.cursor.turnOpen ? countOf(data, TURN) - 1 - data.cursor.turnsAfter : null;
}

export function findRow(
  history: Transcript,
  type: TimelineRow["type"],
  key: string,
): TimelineRow | undefined {
  return find(history, ROW, rowKey({ type, key }));
}

/** The turn that the stream is in: the one that is being replayed, the open one, or one that is owed its reply. */
export function currentTurn(data: OpenSession): number | null {
  const { reload, steeredTurn, owedTurn } = data.cursor;
  return reload ? reload.turn : (steeredTurn ?? openTurnIndex(data) ?? owedTurn);
}

/** An item with an id of the agent's is replayed into the turn that it was seen in, and so is what follows it. */
export function turnOfItem(data: OpenSession, type: TimelineRow["type"], key: string): number | null {
  const { reload } = data.cursor;
  const seen = reload && data.backup && findRow(data.backup.transcript, type, key);
  if (!seen) return currentTurn(data);
  if (type !== "task") moveCursor(data, { reload: { ...reload, turn: seen.turn } });
  return seen.turn;
}

export function addRow(
  tx: Transaction,
  data: OpenSession,
  type: TimelineRow["type"],
  key: string,
  turn: number | null = turnOfItem(data, type, key),
): void {
  const row = { type, key, seq: tx.seq, at: tx.at, turn };
  add(tx, data, ROW, rowKey(row), row);
  // A message or a call ends only its own speaker's message.
  if (type !== "message" && type !== "toolCall") setOpenMessage(data, null, null);
}

/** The key of the message that a speaker's next chunk without an id goes on with. The agent itself is `null`. */
export function openMessageOf(data: OpenSession, parentId: string | null): string | null {
  return parentId === null ? data.cursor.openMessage : (recall(data, "openMessage", parentId) ?? null);
}

export function setOpenMessage(data: OpenSession, parentId: string | null, key: string | null): void {
  if (openMessageOf(data, parentId) === key) return;
  if (parentId === null) moveCursor(data, { openMessage: key });
  else remember(data, "openMessage", parentId, key ?? undefined);
}

/** A subagent may speak with no mark of its own, so what is said after its call has ended is another message. */
export function noteCallEnd(
  data: OpenSession,
  { id, key, parentId }: Pick<ToolCall, "id" | "key" | "parentId">,
): void {
  if (recall(data, "callTask", key) !== undefined) setOpenMessage(data, parentId, null);
  setOpenMessage(data, id, null);
}

/** Whether no turn, and no replayed prompt, has come since an item got its row. */
export function isInThisTurn(data: OpenSession, type: TimelineRow["type"], key: string): boolean {
  const row = findRow(data, type, key);
  return !row || (row.seq >= data.cursor.promptSeq && (currentTurn(data) ?? row.turn) === row.turn);
}

/** The rows that came after an event, at the cost of their number. */
export function rowsSince(data: OpenSession, seq: number): TimelineRow[] {
  return table.lastWhile(tableOf(data, ROW), (row) => row.seq > seq);
}

/** Puts rows at the timeline's end, in another turn. */
export function moveRows(
  tx: Transaction,
  data: OpenSession,
  rows: readonly TimelineRow[],
  turn: number | null,
  rule: Rule,
): void {
  for (const row of rows) {
    removeRow(tx, data, row.type, row.key, rule);
    add(tx, data, ROW, rowKey(row), { ...row, seq: tx.seq, turn }, rule);
  }
}

/** A task can outlive its row, which a replay discards. */
export function ensureTaskRow(tx: Transaction, data: OpenSession, key: string): void {
  if (!findRow(data, "task", key)) addRow(tx, data, "task", key);
}

export function removeRow(
  tx: Transaction,
  data: OpenSession,
  type: TimelineRow["type"],
  key: string,
  rule: Rule,
): void {
  remove(tx, data, ROW, rowKey({ type, key }), rule);
}

/** The agent has put something in the timeline, so user chunks are no longer the prompt's echo. */
export function noteOutput(data: OpenSession): void {
  if (data.notes.absorbsEcho) setNotes(data, { absorbsEcho: false });
}
