import { add, remove } from "../../editing/editor.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import type { Rule } from "../../model/rules.js";
import { countOf, has } from "../../state/lists.js";
import { moveCursor, setNotes } from "../sessions/open.js";
import { TURN } from "../turns/turn.js";
import { ROW, rowKey, type TimelineRow } from "./row.js";

export function openTurnIndex(data: OpenSession): number | null {
  return data.cursor.turnOpen ? countOf(data, TURN) - 1 : null;
}

export function addRow(
  tx: Transaction,
  data: OpenSession,
  type: TimelineRow["type"],
  key: string,
  turn: number | null = openTurnIndex(data),
): void {
  const row = { type, key, seq: tx.seq, at: tx.at, turn };
  add(tx, data, ROW, rowKey(row), row);
  if (data.cursor.openMessage !== null) moveCursor(data, { openMessage: null });
}

/** A task can outlive its row, which a replay discards. */
export function ensureTaskRow(tx: Transaction, data: OpenSession, key: string): void {
  if (!has(data, ROW, rowKey({ type: "task", key }))) addRow(tx, data, "task", key);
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
