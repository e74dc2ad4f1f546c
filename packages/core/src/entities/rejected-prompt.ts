import { count } from "../model/schemas.js";
import { failure } from "../model/value-schemas.js";
import { field, orNull, TIME } from "../model/shape.js";
import { defineEntity, type EntityOf } from "../state/kind.js";
import { all } from "../state/lists.js";
import { dataOf, type AcpState } from "../state/state.js";
import { PENDING_PROMPT } from "./pending-prompt.js";
import { PLACED } from "./row.js";

export const REJECTED_PROMPT = defineEntity({
  type: "rejectedPrompt",
  label: "rejected prompt",
  list: "rejectedPrompts",
  scope: "session",
  since: 2,
  fields: {
    ...PENDING_PROMPT.fields,
    /** The error response, or `null` where the session or the connection ended first. */
    error: orNull(failure),
    /** The event that rejected it, which places it among the timeline's rows. */
    seq: field(count, 0, { compared: false }),
    at: TIME,
  },
  facts: PLACED,
  keyOf: ({ key }) => key,
  groupsOf: ({ error }) => (error === null ? ["lost"] : []),
});

/** A prompt that never got a place in the conversation. It is neither a message nor a turn. */
export interface RejectedPrompt extends EntityOf<typeof REJECTED_PROMPT> {}

/** The prompts that a v2 agent refused, and those that were still pending when the session or connection ended. */
export function listRejectedPrompts(state: AcpState, sessionId: string): readonly RejectedPrompt[] {
  return all(dataOf(state, sessionId), REJECTED_PROMPT);
}
