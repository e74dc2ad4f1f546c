import type { CompactionChange } from "../protocol/changes.js";
import * as table from "../state/collections/table.js";
import { appendBlock } from "./blocks.js";
import { Editor, metaPatch } from "./editor.js";
import { COMPACTION } from "./kinds.js";
import type { OpenSession } from "./sessions.js";
import { addRow } from "./timeline.js";
import type { Transaction } from "./transaction.js";

export function patchCompaction(
  tx: Transaction,
  data: OpenSession,
  { id, fields, meta, added }: CompactionChange,
): void {
  const found = table.get(data.compactions, id);
  const compaction = found
    ? new Editor(tx, COMPACTION, data.id, id, found)
    : Editor.create(tx, COMPACTION, data.id, id, { id });
  if (!found) addRow(tx, data, "compaction", id);
  compaction.patch(fields).patch(metaPatch(compaction.value.meta, meta));
  const summary = added && appendBlock(compaction.value.summary, added);
  if (summary && summary !== compaction.value.summary) compaction.append("summary", summary, [added]);
  data.compactions = table.set(data.compactions, id, compaction.value);
}
