import { joinPlainText } from "../model/content.js";
import { text } from "../model/schemas.js";
import { contentBlock } from "../model/value-schemas.js";
import { field, ID, META, orNull } from "../model/shape.js";
import type { Open } from "../model/values.js";
import { growingListOf } from "../state/growing-fields.js";
import { defineEntity, type EntityOf } from "../state/kind.js";
import { all } from "../state/lists.js";
import { dataOf, type AcpState } from "../state/state.js";

export const COMPACTION = defineEntity({
  type: "compaction",
  list: "compactions",
  scope: "history",
  nulls: "clear",
  fields: {
    /** The agent's `compactionId`, or one such as `id#2` if an earlier compaction had the same. */
    id: ID,
    /** It may outlast its turn. One in progress becomes `cancelled` at `session/close`, and `unresolved` when the connection ends or a replay leaves it so. */
    status: field<Open<"in_progress" | "completed" | "failed" | "cancelled" | "unresolved">>(
      text,
      "in_progress",
      {
        wire: "status",
      },
    ),
    summary: growingListOf(contentBlock, { wire: "summary", tidy: joinPlainText }),
    error: orNull(text, { wire: "error" }),
    meta: META,
  },
  // The agent's id, where that is not its own.
  aliases: ["id"],
  keyOf: ({ id }) => id,
  groupsOf: ({ status }) => (status === "in_progress" ? ["running"] : []),
});

/** One compaction of a session's context. */
export interface Compaction extends EntityOf<typeof COMPACTION> {}

/** A session's compactions. */
export function listCompactions(state: AcpState, sessionId: string): readonly Compaction[] {
  return all(dataOf(state, sessionId), COMPACTION);
}
