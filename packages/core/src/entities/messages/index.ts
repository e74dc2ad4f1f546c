import type { UpdateHandler, UpdateHandlers } from "../../editing/handlers.js";
import type { Transaction } from "../../editing/transaction.js";
import { contentBlock, text } from "../../model/schemas.js";
import { receiveUserMessage } from "../prompts/fold.js";
import { admitHistory } from "../replays/fold.js";
import { openSession } from "../sessions/open.js";
import {
  appendChunk,
  patchMessage,
  showIgnoredMessage,
  type ChunkChange,
  type MessageChange,
} from "./fold.js";
import { MESSAGE, type Message } from "./message.js";

export { MESSAGE as entity } from "./message.js";

function fold(tx: Transaction, sessionId: string, change: ChunkChange | MessageChange): void {
  const data = openSession(tx, sessionId);
  if (!admitHistory(tx, data)) {
    if (change.role === "user") showIgnoredMessage(tx, data, change);
  } else if (change.role === "user") receiveUserMessage(tx, data, change);
  else if (change.type === "chunk") appendChunk(tx, data, change);
  else patchMessage(tx, data, change);
}

function chunk(role: Message["role"]): UpdateHandler {
  return (tx, update, sessionId) => {
    const block = update.payload("content", contentBlock);
    if (block)
      fold(tx, sessionId, { type: "chunk", role, id: update.optional("messageId", text) ?? null, block });
  };
}

function whole(role: Message["role"]): UpdateHandler {
  return (tx, update, sessionId) =>
    fold(tx, sessionId, {
      type: "message",
      role,
      id: update.required("messageId", text),
      fields: update.patch(MESSAGE),
    });
}

export const updates: UpdateHandlers = {
  user_message_chunk: chunk("user"),
  agent_message_chunk: chunk("agent"),
  agent_thought_chunk: chunk("thought"),
  session_message_chunk: chunk("session"),
  user_message: whole("user"),
  agent_message: whole("agent"),
  agent_thought: whole("thought"),
  session_message: whole("session"),
};
