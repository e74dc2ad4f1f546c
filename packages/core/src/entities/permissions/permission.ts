import { object, permissionOption, text } from "../../model/schemas.js";
import { ID, listOf, META, oneOf, orNull, REQUEST_ID } from "../../model/shape.js";
import { NO_GROUPS } from "../../state/collections/groups.js";
import { defineEntity, type EntityOf } from "../../state/kind.js";
import { all } from "../../state/lists.js";
import { dataOf, type AcpState } from "../../state/state.js";

export const PERMISSION = defineEntity({
  type: "permission",
  list: "permissions",
  scope: "session",
  nulls: "clear",
  fields: {
    key: ID,
    requestId: REQUEST_ID,
    toolCallId: orNull(text),
    title: orNull(text, { wire: "title" }),
    description: orNull(text, { wire: "description" }),
    subject: orNull(object, { wire: "subject" }),
    /** The call as a v1 request described it, which may differ from what the agent announced. */
    toolCall: orNull(object, { since: 2, compared: false }),
    options: listOf(permissionOption, { wire: "options" }),
    optionId: orNull(text),
    meta: META,
    status: oneOf(["pending", "selected", "cancelled"]),
  },
  keyOf: ({ key }) => key,
  groupsOf: ({ status }) => (status === "pending" ? ["pending"] : NO_GROUPS),
  copy: (permission) => ({
    key: permission.key,
    requestId: permission.requestId,
    toolCallId: permission.toolCallId,
    title: permission.title,
    description: permission.description,
    subject: permission.subject,
    toolCall: permission.toolCall,
    options: permission.options,
    optionId: permission.optionId,
    meta: permission.meta,
    status: permission.status,
  }),
});

/** One `session/request_permission`. */
export interface Permission extends EntityOf<typeof PERMISSION> {}

/** A session's permission requests, answered ones included. */
export function listPermissions(state: AcpState, sessionId: string): readonly Permission[] {
  return all(dataOf(state, sessionId), PERMISSION);
}
