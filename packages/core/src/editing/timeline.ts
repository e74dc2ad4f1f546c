import { MESSAGE } from "../entities/message.js";
import { placeOf, ROW, rowKey, type TimelineRow } from "../entities/row.js";
import { TASK } from "../entities/task.js";
import type { ToolCall } from "../entities/tool-call.js";
import type { Rule } from "../model/rules.js";
import * as table from "../state/collections/table.js";
import { keyBy, setAlias } from "../state/facts.js";
import { drop, find, tableOf, type Holder } from "../state/lists.js";
import type { SessionData } from "../state/session-data.js";
import { add, record, remove } from "./editor.js";
import { moveTurns, notesOf } from "./sessions.js";
import type { OpenSession, Transaction } from "./transaction.js";

type RowType = TimelineRow["type"];

export function findRow(data: Holder, type: RowType, key: string): TimelineRow | undefined {
  return find(data, ROW, rowKey({ type, key }));
}

/** Whether what is being folded is history that a replay brings, and not live. */
export function isReplayed({ replay }: SessionData): boolean {
  return replay !== null && replay.standing === "news";
}

/** The turn that the stream is in: the one that is being replayed, the open one, or one that is owed its reply. */
export function currentTurn(data: SessionData): number | null {
  const { replay, turns } = data;
  return replay && isReplayed(data) ? replay.turn : (turns.steered ?? turns.open ?? turns.owed);
}

export function addRow(
  tx: Transaction,
  data: OpenSession,
  type: RowType,
  key: string,
  turn: number | null = currentTurn(data),
): void {
  const row = { type, key, seq: tx.seq, at: tx.at, turn };
  add(tx, data, ROW, rowKey(row), row, isReplayed(data) ? "replay-adds" : "first-seen");
  // A message or a call ends only its own speaker's message.
  if (type !== "message" && type !== "toolCall") data.openMessage = null;
}

/** The key of the message that a speaker's next chunk goes on with. The agent itself is `null`. */
export function openMessageOf(data: SessionData, parentId: string | null): string | null {
  return parentId === null ? data.openMessage : (keyBy(data, MESSAGE.aliases.speaker, parentId) ?? null);
}

export function setOpenMessage(data: OpenSession, parentId: string | null, key: string | null): void {
  if (parentId === null) data.openMessage = key;
  else setAlias(data, MESSAGE.aliases.speaker, parentId, key ?? undefined);
}

/** A subagent may speak with no mark of its own, so what is said after its call has ended is another message. */
export function noteCallEnd(
  data: OpenSession,
  { id, key, parentId }: Pick<ToolCall, "id" | "key" | "parentId">,
): void {
  if (keyBy(data, TASK.aliases.call, key) !== undefined) setOpenMessage(data, parentId, null);
  setOpenMessage(data, id, null);
}

/** Whether no turn, and no replayed prompt, has come since an item got its row. */
export function isInThisTurn(data: SessionData, type: RowType, key: string): boolean {
  const row = findRow(data, type, key);
  if (!row) return true;
  return (
    placeOf(data, row) >= (data.turns.since ?? -Infinity) && (currentTurn(data) ?? row.turn) === row.turn
  );
}

function precedes(data: SessionData, type: RowType, key: string, seq: number | null | undefined): boolean {
  const row = typeof seq === "number" && findRow(data, type, key);
  return !!row && placeOf(data, row) < seq;
}

/** Whether an item's id still means it. What a replay brings is not about what was there before. */
export function isInScope(data: SessionData, type: RowType, key: string): boolean {
  return isInThisTurn(data, type, key) && !(isReplayed(data) && precedes(data, type, key, data.replay?.seq));
}

/** Whether the agent has restarted since an item, or sends its history again, and may count its ids anew. */
export function isFromEarlierProcess(data: SessionData, type: RowType, key: string): boolean {
  return precedes(data, type, key, isReplayed(data) ? data.replay?.seq : notesOf(data).restartedAt);
}

/** The rows that came after an event, at the cost of their number. */
export function rowsSince(data: OpenSession, seq: number): TimelineRow[] {
  return table.lastWhile(tableOf(data, ROW), (row) => placeOf(data, row) > seq);
}

/** Puts rows at the timeline's end, in another turn. What is known of them stays. */
export function moveRows(
  tx: Transaction,
  data: OpenSession,
  rows: readonly TimelineRow[],
  turn: number | null,
  rule: Rule,
): void {
  for (const row of rows) {
    record(tx, "remove", data, ROW, rowKey(row), row, rule);
    drop(data, ROW, rowKey(row));
    add(tx, data, ROW, rowKey(row), { ...row, seq: tx.seq, turn }, rule);
  }
}

/** A task can outlive its row, which a rewind or `replay: "replace"` removes. */
export function ensureTaskRow(tx: Transaction, data: OpenSession, key: string): void {
  if (!findRow(data, "task", key)) addRow(tx, data, "task", key);
}

export function removeRow(tx: Transaction, data: OpenSession, type: RowType, key: string, rule: Rule): void {
  remove(tx, data, ROW, rowKey({ type, key }), rule);
}

/** The agent has put something in the timeline, so user chunks are no longer the prompt's echo. */
export function noteOutput(data: OpenSession): void {
  if (data.turns.absorbsEcho) moveTurns(data, { absorbsEcho: false });
}
