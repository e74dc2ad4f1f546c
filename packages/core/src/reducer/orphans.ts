import { quote } from "../model/diagnostics.js";
import { isDeeperThan, NONE } from "../model/json.js";
import type { ToolCallChange } from "../protocol/changes.js";
import { versionAssumed, type Decoding } from "../protocol/decoding.js";
import { Fields } from "../protocol/fields.js";
import { decodeToolCall } from "../protocol/updates/tool-calls.js";
import { orNone } from "../state/views.js";
import { pushBounded } from "./bounded.js";
import type { OpenSession } from "./sessions.js";
import { diagnose, recordRemove, type Transaction } from "./transaction.js";

export function parkOrphan(tx: Transaction, data: OpenSession, { id, source }: ToolCallChange): void {
  const { settings, connection } = tx.state;
  const update = Object.fromEntries(
    Object.entries(source).filter(([, value]) => !isDeeperThan(value, settings.limits.depth)),
  );
  data.orphans = pushBounded(tx, data, "orphan", data.orphans, (key) => ({
    key,
    toolCallId: id,
    seq: tx.seq,
    update,
  }));
  const isAssumed = connection.protocolVersion === null;
  const hint = isAssumed
    ? "If this stream is v2, pass protocolVersion: 2."
    : 'The dialect v1Orphans: "adopt" creates the call instead.';
  diagnose(
    tx,
    "orphan-update",
    `tool_call_update for the unknown call ${quote(id)} waits for its tool_call, as ACP v1 requires. ${hint}`,
  );
  if (isAssumed) diagnose(tx, "version-assumed", versionAssumed("an update waited for its call"), "");
}

/** Removes the updates that wait for one call, or for any, and decodes them again. */
export function takeOrphans(tx: Transaction, data: OpenSession, id?: string): readonly ToolCallChange[] {
  if (data.orphans.length === 0) return NONE;
  const taken = data.orphans.filter(({ toolCallId }) => toolCallId === (id ?? toolCallId));
  if (taken.length === 0) return NONE;
  data.orphans = orNone(data.orphans.filter(({ toolCallId }) => toolCallId !== (id ?? toolCallId)));
  // Their diagnostics were given when they arrived, so these changes are dropped.
  const decoding: Decoding = { settings: tx.state.settings, wire: tx.state.wire, changes: [] };
  return taken.map((orphan) => {
    recordRemove(tx, "orphan", data.id, orphan.key, orphan, "orphan-applied");
    return decodeToolCall(new Fields(decoding, orphan.update, "tool_call_update"), data.id, "create");
  });
}
