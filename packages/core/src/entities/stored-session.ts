import { flag, text } from "../model/schemas.js";
import { field, ID, listOf, META, orNull } from "../model/shape.js";
import { defineEntity, type EntityOf } from "../state/kind.js";
import { all } from "../state/lists.js";
import type { AcpState } from "../state/state.js";

export const STORED_SESSION = defineEntity({
  type: "storedSession",
  label: "stored session",
  list: "storedSessions",
  scope: "connection",
  nulls: "clear",
  since: 2,
  fields: {
    id: ID,
    title: orNull(text, { wire: "title" }),
    cwd: orNull(text, { wire: "cwd" }),
    additionalDirectories: listOf(text, { wire: "additionalDirectories" }),
    updatedAt: orNull(text, { wire: "updatedAt", compared: false }),
    archived: field(flag, false, { wire: "archived" }),
    meta: META,
  },
  keyOf: ({ id }) => id,
});

/** A session that the agent keeps, and can open again. */
export interface StoredSession extends EntityOf<typeof STORED_SESSION> {}

/** What `session/list` has reported, over all its pages and in its order. */
export function listStoredSessions(state: AcpState): readonly StoredSession[] {
  return all(state, STORED_SESSION);
}
