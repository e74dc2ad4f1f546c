import { keepWithinLimit } from "../../editing/bounded.js";
import { add, remove } from "../../editing/editor.js";
import { nextKey } from "../../editing/keys.js";
import { Report } from "../../editing/report.js";
import { assumeV1, begin, diagnose, type OpenSession, type Transaction } from "../../editing/transaction.js";
import { quote } from "../../model/diagnostics.js";
import { isDeeperThan, NONE, ownCopy } from "../../model/json.js";
import type { JsonObject } from "../../model/values.js";
import { all, countOf, membersOf } from "../../state/lists.js";
import { decodeToolCall, type ToolCallChange } from "./decode.js";
import { ORPHAN } from "../../entities/orphan.js";

/** A call that has ended will hardly be announced. It is shown if it failed, or if the update describes it in full. */
export function endsUnannounced({ source: { status, title, kind } }: ToolCallChange): boolean {
  return (
    status === "failed" || (status === "completed" && typeof title === "string" && typeof kind === "string")
  );
}

/** The ids of the calls that wait with enough to be drawn: a title, and that they have completed. */
export function completedOrphans(data: OpenSession): readonly string[] {
  if (countOf(data, ORPHAN) === 0) return NONE;
  const idsWith = (has: (update: JsonObject) => boolean): Set<string> =>
    new Set(all(data, ORPHAN).flatMap(({ toolCallId, update }) => (has(update) ? toolCallId : [])));
  const titled = idsWith(({ title }) => typeof title === "string");
  return [...idsWith(({ status }) => status === "completed")].filter((id) => titled.has(id));
}

export function parkOrphan(tx: Transaction, data: OpenSession, { id, source }: ToolCallChange): void {
  const { settings, connection } = tx.state;
  const update = Object.fromEntries(
    Object.entries(source).filter(([, value]) => !isDeeperThan(value, settings.limits.depth)),
  );
  const key = nextKey(tx, data, ORPHAN);
  add(tx, data, ORPHAN, key, { key, toolCallId: id, seq: tx.seq, update: ownCopy(update) }, "orphan-waits");
  keepWithinLimit(tx, data, ORPHAN);
  const hint =
    connection.protocolVersion === null
      ? "If this stream is v2, pass protocolVersion: 2."
      : 'The dialect v1Orphans: "adopt" creates the call instead.';
  const message = `tool_call_update for the unknown call ${quote(id)} waits for its tool_call, as ACP v1 requires. ${hint}`;
  diagnose(tx, "orphan-update", message);
  assumeV1(tx, "an update waited for its call");
}

/** Removes the updates that wait for one call, or for any, and decodes them again. */
export function takeOrphans(tx: Transaction, data: OpenSession, id?: string): readonly ToolCallChange[] {
  if (countOf(data, ORPHAN) === 0) return [];
  // Their diagnostics were given when they arrived, so these go to a transaction that is thrown away.
  const aside = begin(tx.state, tx.wiring);
  return (id === undefined ? all(data, ORPHAN) : membersOf(data, ORPHAN, id)).map(({ key, update }) => {
    remove(tx, data, ORPHAN, key, "orphan-applied");
    return decodeToolCall(new Report(aside, update, "tool_call_update"), "create");
  });
}
