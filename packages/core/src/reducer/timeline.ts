import type { TimelineRow } from "../model/entities.js";
import type { Rule } from "../model/transitions.js";
import * as trie from "../state/collections/trie.js";
import * as vector from "../state/collections/vector.js";
import { isRemovable, rowKey } from "../state/session-data.js";
import { editNotes, moveCursor, type OpenSession } from "./sessions.js";
import { recordCreate, recordRemove, type Transaction } from "./transaction.js";

export function openTurnIndex(data: OpenSession): number | null {
  return data.cursor.turnOpen ? data.turns.size - 1 : null;
}

export function addRow(
  tx: Transaction,
  data: OpenSession,
  type: TimelineRow["type"],
  key: string,
  turn: number | null = openTurnIndex(data),
): void {
  const row = { type, key, seq: tx.seq, at: tx.at, turn };
  if (isRemovable(row)) data.removableRows = trie.set(data.removableRows, rowKey(row), data.timeline.size);
  data.timeline = vector.push(data.timeline, row);
  recordCreate(tx, "row", data.id, rowKey(row), row, "first-seen");
  if (data.cursor.openMessage !== null) moveCursor(data, { openMessage: null });
}

/** A task can outlive its row, which a replay discards. */
export function ensureTaskRow(tx: Transaction, data: OpenSession, taskId: string): void {
  if (trie.get(data.removableRows, rowKey({ type: "task", key: taskId })) === undefined)
    addRow(tx, data, "task", taskId);
}

export function removeRow(
  tx: Transaction,
  data: OpenSession,
  type: "plan" | "task",
  key: string,
  rule: Rule,
): void {
  const name = rowKey({ type, key });
  const position = trie.get(data.removableRows, name);
  if (position === undefined) return;
  recordRemove(tx, "row", data.id, name, vector.get(data.timeline, position), rule);
  data.timeline = vector.set(data.timeline, position, null);
  data.removableRows = trie.remove(data.removableRows, name);
}

/** The agent has put something in the timeline, so user chunks are no longer the prompt's echo. */
export function noteOutput(data: OpenSession): void {
  if (data.notes.absorbsEcho) editNotes(data, (notes) => (notes.absorbsEcho = false));
}
