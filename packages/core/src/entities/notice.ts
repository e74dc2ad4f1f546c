import { object, text } from "../model/schemas.js";
import { field, ID, orNull, TIME } from "../model/shape.js";
import type { Open } from "../model/values.js";
import { defineEntity, type EntityOf } from "../state/kind.js";
import { all } from "../state/lists.js";
import { dataOf, type AcpState } from "../state/state.js";
import { PLACED } from "./row.js";

export const NOTICE = defineEntity({
  type: "notice",
  list: "notices",
  scope: "session",
  nulls: "clear",
  fields: {
    key: ID,
    /** Given by an extension, whose later notice with the same id takes this one's place. */
    id: orNull(text, { wire: "noticeId", compared: false, since: 2 }),
    severity: field<Open<"info" | "warning" | "error">>(text, "info", { wire: "severity" }),
    title: field(text, ""),
    description: orNull(text, { wire: "description" }),
    meta: orNull(object, { wire: "_meta" }),
    at: TIME,
  },
  facts: PLACED,
  keyOf: ({ key }) => key,
  groupsOf: ({ id }) => (id === null ? [] : [id]),
});

/** Something that the agent wants the user to know, outside the history. */
export interface Notice extends EntityOf<typeof NOTICE> {}

/** A session's notices. */
export function listNotices(state: AcpState, sessionId: string): readonly Notice[] {
  return all(dataOf(state, sessionId), NOTICE);
}
