import { edit } from "../../editing/editor.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import { COMPACTION } from "../../entities/compaction.js";
import type { Rule } from "../../model/rules.js";
import { membersOf } from "../../state/lists.js";
import type { Mark } from "../calls/status.js";

/** No final status will come. A turn's end is no such moment, since a compaction may go on after it. */
export function endCompactions(tx: Transaction, data: OpenSession, mark: Mark, rule: Rule): void {
  for (const { id } of membersOf(data, COMPACTION, "running"))
    edit(tx, data, COMPACTION, id)?.set("status", mark, rule).save();
}
