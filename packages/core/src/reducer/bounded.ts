import { quote } from "../model/diagnostics.js";
import type { OpenSession } from "./sessions.js";
import { diagnose, nextKey, recordCreate, recordRemove, type Transaction } from "./transaction.js";

/** Adds an orphan or a notice to its list, from which the oldest goes at the limit. */
export function pushBounded<T extends { readonly key: string }>(
  tx: Transaction,
  { id }: OpenSession,
  entity: "orphan" | "notice",
  list: readonly T[],
  create: (key: string) => T,
): readonly T[] {
  const item = create(nextKey(tx, list));
  recordCreate(tx, entity, id, item.key, item, entity === "orphan" ? "orphan-waits" : "first-seen");
  const grown = list.concat([item]);
  const limit = tx.state.settings.limits[`${entity}s`];
  const oldest = grown.length > limit ? grown.shift() : undefined;
  if (oldest) {
    recordRemove(tx, entity, id, oldest.key, oldest, "limit-exceeded");
    const message = `Session ${quote(id)} has more than limits.${entity}s (${limit}) ${entity}s, so the oldest are dropped.`;
    diagnose(tx, "limit-exceeded", message, `${entity} ${id}`);
  }
  return grown;
}
