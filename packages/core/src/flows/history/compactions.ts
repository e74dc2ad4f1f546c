import { appendBlock } from "../../editing/blocks.js";
import { create, edit } from "../../editing/editor.js";
import { valueOf, type Patch } from "../../editing/edits.js";
import { inSession, type UpdateHandlers } from "../../editing/handlers.js";
import { freshKey } from "../../editing/keys.js";
import { addRow, isFromEarlierProcess, isInScope } from "../../editing/timeline.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import { COMPACTION } from "../../entities/compaction.js";
import { text } from "../../model/schemas.js";
import { contentBlock } from "../../model/value-schemas.js";
import type { ValueOf } from "../../model/shape.js";
import { isFinal } from "../../model/status.js";
import type { ContentBlock } from "../../model/values.js";
import { keyBy, setAlias } from "../../state/facts.js";
import { has } from "../../state/lists.js";

interface CompactionChange {
  readonly id: string;
  readonly fields?: Patch<ValueOf<typeof COMPACTION>>;
  readonly added?: ContentBlock | undefined;
}

/** One that has ended does not start again in a later turn, and a restarted agent does not end it again. */
function isEarlierUse(
  data: OpenSession,
  { id, status }: ValueOf<typeof COMPACTION>,
  sent: string | undefined,
): boolean {
  if (sent === undefined || !isFinal(status) || isInScope(data, "compaction", id)) return false;
  return sent === "in_progress" || isFromEarlierProcess(data, "compaction", id);
}

function patchCompaction(
  tx: Transaction,
  data: OpenSession,
  { id: sentId, fields = {}, added }: CompactionChange,
): void {
  const known = edit(tx, data, COMPACTION, keyBy(data, COMPACTION.aliases.id, sentId) ?? sentId);
  const found = known && !isEarlierUse(data, known.value, valueOf(fields.status)) ? known : undefined;
  const id = found?.value.id ?? freshKey(sentId, (taken) => has(data, COMPACTION, taken), known?.value.id);
  const compaction = found ?? create(tx, data, COMPACTION, id, { id }, known && "reused-id");
  if (!found) addRow(tx, data, "compaction", id);
  if (id !== sentId) setAlias(data, COMPACTION.aliases.id, sentId, id);
  compaction.patch(fields);
  const summary = added && appendBlock(compaction.value.summary, added);
  if (summary && summary !== compaction.value.summary) compaction.append("summary", summary, [added]);
  compaction.save();
}

export const updates: UpdateHandlers = {
  compaction_update: inSession(
    (update) => ({ id: update.required("compactionId", text), fields: update.patch(COMPACTION) }),
    patchCompaction,
  ),
  compaction_summary_chunk: inSession(
    (update) => ({
      id: update.required("compactionId", text),
      added: update.payload("content", contentBlock),
    }),
    patchCompaction,
  ),
};
