import { joinPlainText } from "../../model/content.js";
import type { Message } from "../../model/entities.js";
import { contentBlock, text } from "../../model/schemas.js";
import type { ContentBlock } from "../../model/values.js";
import type { Edit } from "../changes.js";
import { mapEdit, type Fields } from "../fields.js";
import type { UpdateDecoder, UpdateDecoders } from "./decoder.js";

function editBlocks(fields: Fields, name: string): Edit<readonly ContentBlock[]> | undefined {
  return mapEdit(fields.editList(name, contentBlock), joinPlainText);
}

function chunk(role: Message["role"]): UpdateDecoder {
  return (update, sessionId) => {
    const block = update.payload("content", contentBlock);
    return block && { type: "chunk", sessionId, role, id: update.optional("messageId", text) ?? null, block };
  };
}

function whole(role: Message["role"]): UpdateDecoder {
  return (source, sessionId) => {
    const update = source.withNulls("clear");
    const id = update.required("messageId", text);
    const fields = {
      senderId: update.edit("senderSessionId", text),
      recipientId: update.edit("recipientSessionId", text),
      senderMessageId: update.edit("senderMessageId", text),
      recipientMessageId: update.edit("recipientMessageId", text),
      content: editBlocks(update, "content"),
    };
    return { type: "message", sessionId, role, id, fields, meta: update.meta() };
  };
}

export const messageUpdates: UpdateDecoders = {
  user_message_chunk: chunk("user"),
  agent_message_chunk: chunk("agent"),
  agent_thought_chunk: chunk("thought"),
  session_message_chunk: chunk("session"),
  user_message: whole("user"),
  agent_message: whole("agent"),
  agent_thought: whole("thought"),
  session_message: whole("session"),

  compaction_update(source, sessionId) {
    const update = source.withNulls("clear");
    const id = update.required("compactionId", text);
    const fields = {
      status: update.edit("status", text),
      summary: editBlocks(update, "summary"),
      error: update.edit("error", text),
    };
    return { type: "compaction", sessionId, id, fields, meta: update.meta() };
  },

  compaction_summary_chunk(update, sessionId) {
    const id = update.required("compactionId", text);
    return { type: "compaction", sessionId, id, fields: {}, added: update.payload("content", contentBlock) };
  },
};
