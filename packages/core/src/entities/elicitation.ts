import { form } from "../model/form.js";
import { flag, text } from "../model/schemas.js";
import { permissionOption } from "../model/value-schemas.js";
import { field, ID, listOf, META, oneOf, orNull, REQUEST_ID, TIME } from "../model/shape.js";
import type { Open } from "../model/values.js";
import { defineEntity, type EntityOf } from "../state/kind.js";
import { all } from "../state/lists.js";
import type { AcpState } from "../state/state.js";
import { PLACED } from "./row.js";

export const ELICITATION = defineEntity({
  type: "elicitation",
  list: "elicitations",
  scope: "connection",
  nulls: "clear",
  fields: {
    key: ID,
    /** Its id on the wire, which a restarted agent may use again. */
    requestId: REQUEST_ID,
    /** The request to answer, which is a vendor's own where an extension has translated a question. */
    method: field(text, "elicitation/create", { since: 2 }),
    /** Where that is `session/request_permission`: the options to answer it with. */
    options: listOf(permissionOption, { wire: "options", since: 2 }),
    /** `null` for a question outside any session, as at a sign-in. */
    sessionId: orNull(text),
    toolCallId: orNull(text, { wire: "toolCallId" }),
    mode: orNull<Open<"form" | "url">>(text, { wire: "mode" }),
    message: orNull(text, { wire: "message" }),
    /** Its form. `listFields` gives the fields ready to draw. */
    requestedSchema: orNull(form, { wire: "requestedSchema" }),
    url: orNull(text, { wire: "url" }),
    elicitationId: orNull(text, { wire: "elicitationId", compared: false }),
    meta: { ...META, since: 2 },
    /** The agent works on without the answer, which is still wanted after a turn's end or a cancel. */
    isAsync: field(flag, false, { wire: "isAsync", since: 3 }),
    /** When it was asked. */
    at: { ...TIME, since: 3 },
    /** An accepted `url` becomes `completed` at `elicitation/complete`. What the user entered is not stored. */
    status: oneOf(["pending", "accepted", "completed", "declined", "cancelled"]),
  },
  facts: PLACED,
  keyOf: ({ key }) => key,
  sessionOf: ({ sessionId }) => sessionId,
  groupsOf({ sessionId, elicitationId, isAsync, status }) {
    const found = [sessionId === null ? "sessionless" : `session:${sessionId}`];
    if (sessionId !== null && status === "pending")
      found.push(`${isAsync ? "async" : "pending"}:${sessionId}`);
    if (elicitationId !== null && status === "accepted") found.push(`accepted:${elicitationId}`);
    return found;
  },
});

/** One `elicitation/create`. The user's answer is not stored. */
export interface Elicitation extends EntityOf<typeof ELICITATION> {}

/** Every elicitation, answered ones included. */
export function listElicitations(state: AcpState): readonly Elicitation[] {
  return all(state, ELICITATION);
}
