import * as table from "../state/collections/table.js";
import type { List } from "../state/kind.js";
import { has, tableOf, type Holder } from "../state/lists.js";
import type { Transaction } from "./transaction.js";

/** The key for an item that this event adds to a list. One batch can add several, so it counts on from the last. */
export function nextKey<T extends { readonly key: string }>(
  tx: Transaction,
  holder: Holder,
  list: List<T>,
): string {
  const last = table.last(tableOf(holder, list))?.key;
  const key =
    last !== undefined && parseInt(last) === tx.seq
      ? `${tx.seq}#${Number(last.split("#")[1] ?? 1) + 1}`
      : String(tx.seq);
  // A restored session has keys from the events of another log.
  return freshKey(key, (taken) => has(holder, list, taken));
}

/** `base`, or `base#2` and so on. Counting on from the last key given keeps a much-reused id cheap. */
export function freshKey(base: string, isTaken: (key: string) => boolean, lastKey?: string | null): string {
  let count = lastKey?.startsWith(`${base}#`) ? Number(lastKey.slice(base.length + 1)) || 1 : 1;
  let key = base;
  while (isTaken(key)) key = `${base}#${++count}`;
  return key;
}
