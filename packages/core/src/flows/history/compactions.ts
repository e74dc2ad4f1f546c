import { appendBlock } from "../../editing/blocks.js";
import { create, edit } from "../../editing/editor.js";
import type { Patch } from "../../editing/edits.js";
import { inSession, type UpdateHandlers } from "../../editing/handlers.js";
import { addRow } from "../../editing/timeline.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import { COMPACTION } from "../../entities/compaction.js";
import { text } from "../../model/schemas.js";
import { contentBlock } from "../../model/value-schemas.js";
import type { ValueOf } from "../../model/shape.js";
import type { ContentBlock } from "../../model/values.js";

interface CompactionChange {
  readonly id: string;
  readonly fields?: Patch<ValueOf<typeof COMPACTION>>;
  readonly added?: ContentBlock | undefined;
}

function patchCompaction(
  tx: Transaction,
  data: OpenSession,
  { id, fields = {}, added }: CompactionChange,
): void {
  const found = edit(tx, data, COMPACTION, id);
  const compaction = found ?? create(tx, data, COMPACTION, id, { id });
  if (!found) addRow(tx, data, "compaction", id);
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
