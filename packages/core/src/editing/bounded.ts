import { quote } from "../model/diagnostics.js";
import * as table from "../state/collections/table.js";
import type { Kind } from "../state/kind.js";
import { tableOf } from "../state/lists.js";
import { remove } from "./editor.js";
import { diagnose, type OpenSession, type Transaction } from "./transaction.js";

/** Drops a session's oldest orphan or notice when it has one too many. */
export function keepWithinLimit<E extends { readonly key: string }>(
  tx: Transaction,
  data: OpenSession,
  kind: Kind<E, "orphan" | "notice", "orphans" | "notices">,
): void {
  const limit = tx.state.settings.limits[kind.list];
  const items = tableOf(data, kind);
  const oldest = items.count > limit ? table.first(items) : undefined;
  if (!oldest) return;
  remove(tx, data, kind, oldest.key, "limit-exceeded");
  const message = `Session ${quote(data.id)} has more than limits.${kind.list} (${limit}) ${kind.list}, so the oldest are dropped.`;
  diagnose(tx, "limit-exceeded", message, `${kind.type} ${data.id}`);
}
