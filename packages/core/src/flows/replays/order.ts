import { edit, record } from "../../editing/editor.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import { kindOf } from "../../entities/kinds.js";
import { MESSAGE } from "../../entities/message.js";
import { PLAN } from "../../entities/plan.js";
import { placeOf, ROW, rowKey, type TimelineRow } from "../../entities/row.js";
import type { JsonObject } from "../../model/values.js";
import * as table from "../../state/collections/table.js";
import { factsOf, setFacts } from "../../state/facts.js";
import { all, find, setTable, tableOf } from "../../state/lists.js";
import { renewIds } from "../history/ids.js";

// A list only grows at its end, so news that belong earlier are added there, and moved in one pass.

/** Marks the rows that the replay has added since this was last called as belonging before a row. */
export function placeNews(data: OpenSession, before: string | undefined): void {
  if (!data.replay || data.replay.placedRows === null) return;
  const { placedRows, misplaced } = data.replay;
  const timeline = tableOf(data, ROW);
  const news =
    before === undefined ? [] : table.lastWhile(timeline, (_, taken) => taken < timeline.count - placedRows);
  for (const row of news) setFacts(data, ROW.facts, rowKey(row), { before });
  data.replay = { ...data.replay, placedRows: null, misplaced: misplaced || news.length > 0 };
}

export function putInOrder(tx: Transaction, data: OpenSession): void {
  if (!data.replay?.misplaced) return;
  data.replay = { ...data.replay, misplaced: false, sorts: data.replay.sorts + 1 };
  const waiting = new Map<string, TimelineRow[]>();
  const moved = new Set<TimelineRow>();
  for (const row of all(data, ROW)) {
    const { before } = factsOf(data, ROW.facts, rowKey(row));
    if (before === null) continue;
    setFacts(data, ROW.facts, rowKey(row), { before: null });
    if (!find(data, ROW, before)) continue;
    moved.add(row);
    if (!waiting.has(before)) waiting.set(before, []);
    waiting.get(before)?.push(row);
  }
  const rows = all(data, ROW).flatMap((row) =>
    moved.has(row) ? [] : [...insertBefore(data, row, waiting.get(rowKey(row)) ?? []), row],
  );
  sortList(tx, data, "row", rows.map(rowKey), [...moved].map(rowKey));
  for (const type of ["message", "toolCall", "plan", "compaction"] as const) {
    const keysIn = (some: readonly TimelineRow[]): string[] =>
      some.flatMap((row) => (row.type === type ? row.key : []));
    sortList(tx, data, type, keysIn(rows), keysIn([...moved]));
  }
  renewIds(data);
  if ([...moved].some(({ type }) => type === "plan")) chainPlans(tx, data);
}

function insertBefore(
  data: OpenSession,
  row: TimelineRow,
  news: readonly TimelineRow[],
): readonly TimelineRow[] {
  for (const one of news) setFacts(data, ROW.facts, rowKey(one), { place: placeOf(data, row) });
  // The row may have been shown as the start of an exchange, whose key the prompt that it gains must not change.
  const isPrompt = ({ type, key }: TimelineRow): boolean =>
    type === "message" && find(data, MESSAGE, key)?.role === "user";
  if (news.length > 0 && row === table.first(tableOf(data, ROW)) && !isPrompt(row) && row.turn === null) {
    const start = news.findLast(isPrompt) ?? news[0] ?? row;
    const exchange = factsOf(data, ROW.facts, rowKey(row)).exchange ?? rowKey(row);
    setFacts(data, ROW.facts, rowKey(start), { exchange });
  }
  return news;
}

function sortList(
  tx: Transaction,
  data: OpenSession,
  type: "row" | Exclude<TimelineRow["type"], "task">,
  keys: readonly string[],
  moved: readonly string[],
): void {
  if (moved.length === 0) return;
  const kind = kindOf(type);
  const before = tableOf(data, kind);
  const itemsAt = (some: readonly string[]): JsonObject[] => some.flatMap((key) => table.pick(before, [key]));
  setTable(data, kind, table.from(itemsAt(keys), kind.keyOf, kind.groupsOf));
  for (const item of itemsAt(moved))
    for (const op of ["remove", "create"] as const)
      record(tx, op, data, kind, kind.keyOf(item, 0), item, "replay-places");
}

/** Of the plans with one id, the last stands, whichever came last. */
function chainPlans(tx: Transaction, data: OpenSession): void {
  const later = new Map<string, string>();
  for (const plan of all(data, PLAN).toReversed()) {
    // A plan's key is its id, with a count after the first.
    const id = plan.superseded ? plan.key.replace(/#\d+$/, "") : plan.id;
    const successor = later.get(id);
    later.set(id, plan.key);
    edit(tx, data, PLAN, plan.key)
      ?.set("superseded", successor !== undefined, "plan-per-turn")
      .set("id", successor === undefined ? id : `${id}@${successor}`, "plan-per-turn")
      .save();
  }
}
