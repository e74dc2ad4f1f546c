import { record } from "../../editing/editor.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import type { Rule } from "../../model/rules.js";
import * as table from "../../state/collections/table.js";
import type { AnyKind } from "../../state/kind.js";
import { setTable, tableOf } from "../../state/lists.js";
import type { Transcript } from "../../state/session-data.js";
import { indexSession } from "../../editing/sessions.js";

/** Records that all of a session's entities of one kind have come or gone. */
export function recordAll(
  tx: Transaction,
  op: "create" | "remove",
  data: OpenSession,
  kind: AnyKind,
  rule: Rule,
): void {
  if (tx.transitions === null) return;
  for (const [index, entity] of table.values(tableOf(data, kind)).entries())
    record(tx, op, data, kind, kind.keyOf(entity, index), entity, rule);
}

/** Puts another history in the place of a session's, and returns the one that it had. */
export function swapTranscript(tx: Transaction, data: OpenSession, next: Transcript, rule: Rule): Transcript {
  const previous = { lists: data.lists, memos: data.memos, cursor: data.cursor };
  const kinds = tx.wiring.kinds.filter(({ scope }) => scope === "history");
  for (const kind of kinds) recordAll(tx, "remove", data, kind, rule);
  for (const kind of kinds) setTable(data, kind, tableOf(next, kind));
  for (const kind of kinds) recordAll(tx, "create", data, kind, rule);
  data.memos = next.memos;
  data.cursor = next.cursor;
  indexSession(tx, "inTurn", data.id, next.cursor.turnOpen);
  return previous;
}
