import { joinPlainText } from "../model/content.js";
import { flag, text } from "../model/schemas.js";
import { contentBlock } from "../model/value-schemas.js";
import { field, ID, oneOf, orNull, TIME, type ValueOf } from "../model/shape.js";
import { GROWING_META, growingListOf } from "../state/growing-fields.js";
import { defineEntity, type EntityOf } from "../state/kind.js";
import { all } from "../state/lists.js";
import { dataOf, type AcpState } from "../state/state.js";

export const MESSAGE = defineEntity({
  type: "message",
  list: "messages",
  scope: "history",
  nulls: "clear",
  fields: {
    key: ID,
    /** The agent's `messageId`, if it gave one. */
    id: orNull(text, { compared: false }),
    /** `session` is what one session says to another, such as a parent's instruction to its subagent. */
    role: oneOf(["agent", "user", "thought", "session"]),
    /** Neighbouring plain text is one block. `textOf` gives the text of all. */
    content: growingListOf(contentBlock, { wire: "content", tidy: joinPlainText }),
    /** For the role `session`: who said it. */
    senderId: orNull(text, { wire: "senderSessionId" }),
    /** For the role `session`: who it was said to. */
    recipientId: orNull(text, { wire: "recipientSessionId" }),
    senderMessageId: orNull(text, { wire: "senderMessageId", compared: false }),
    recipientMessageId: orNull(text, { wire: "recipientMessageId", compared: false }),
    meta: GROWING_META,
    /** The id of the call that it is said inside, where a subagent speaks in its parent's session. */
    parentId: orNull(text, { since: 2, compared: false }),
    /** When it began. A replay does not say. */
    at: { ...TIME, since: 3 },
  },
  facts: {
    /** It holds a prompt's content, which the first echo replaces. */
    isUnechoed: field(flag, false),
  },
  aliases: [
    // Its role and id, where they are not its key.
    "id",
    // The id of the call whose subagent goes on with it.
    "speaker",
    // A child's last answer in this run has the child's id.
    "reply",
  ],
  keyOf: ({ key }) => key,
  copy: (message) => ({
    key: message.key,
    id: message.id,
    role: message.role,
    content: message.content,
    senderId: message.senderId,
    recipientId: message.recipientId,
    senderMessageId: message.senderMessageId,
    recipientMessageId: message.recipientMessageId,
    meta: message.meta,
    parentId: message.parentId,
    at: message.at,
  }),
});

/** What the user, the agent or another session said, or what the agent thought. */
export interface Message extends EntityOf<typeof MESSAGE> {}

export type StoredMessage = ValueOf<typeof MESSAGE>;

/** A session's messages and thoughts. */
export function listMessages(state: AcpState, sessionId: string): readonly Message[] {
  return all(dataOf(state, sessionId), MESSAGE);
}
