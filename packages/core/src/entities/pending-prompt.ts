import { list, text } from "../model/schemas.js";
import { contentBlock } from "../model/value-schemas.js";
import { ID, listOf, orNull, REQUEST_ID } from "../model/shape.js";
import { defineEntity, type EntityOf } from "../state/kind.js";
import { all } from "../state/lists.js";
import { dataOf, type AcpState } from "../state/state.js";

export const PENDING_PROMPT = defineEntity({
  type: "prompt",
  label: "pending prompt",
  list: "pendingPrompts",
  scope: "session",
  fields: {
    /** Its message, or its rejected prompt, gets this key too. */
    key: ID,
    requestId: REQUEST_ID,
    /** The blocks that are for the user to see. */
    content: listOf(contentBlock),
    /** All its blocks, if the `audience` of some leaves out the user. A retry sends `sent ?? content`. */
    sent: orNull(list(contentBlock), { since: 3 }),
    /** A retry that sends this again is the same submission. */
    idempotencyKey: orNull(text, { since: 3, compared: false }),
  },
  keyOf: ({ key }) => key,
});

/** A prompt that has no place in the conversation yet. In v1 it was sent during a turn. */
export interface PendingPrompt extends EntityOf<typeof PENDING_PROMPT> {}

/** The prompts that wait for their place in the conversation, oldest first. */
export function listPendingPrompts(state: AcpState, sessionId: string): readonly PendingPrompt[] {
  return all(dataOf(state, sessionId), PENDING_PROMPT);
}
