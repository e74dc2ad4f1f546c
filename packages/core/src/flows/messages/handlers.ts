import { replaceWith } from "../../editing/edits.js";
import type { UpdateHandler, UpdateHandlers } from "../../editing/handlers.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import { forUser, isForUser } from "../../model/content.js";
import { contentBlock, text } from "../../model/schemas.js";
import { receiveUserMessage } from "./echoes.js";
import { admitHistory, isLive } from "../replays/fold.js";
import { openSession } from "../../editing/sessions.js";
import { setOpenMessage } from "../../editing/timeline.js";
import { enclosingCall, findCallOrLaunch } from "../calls/subagent-calls.js";
import {
  appendChunk,
  contentOf,
  findMessage,
  hideChunk,
  patchMessage,
  showIgnoredMessage,
  skipChunk,
  type ChunkChange,
  type MessageChange,
} from "./fold.js";
import { MESSAGE, type Message } from "../../entities/message.js";

function apply(tx: Transaction, data: OpenSession, change: ChunkChange | MessageChange): void {
  if (change.role === "user") receiveUserMessage(tx, data, change);
  else if (change.type === "chunk") appendChunk(tx, data, change);
  else patchMessage(tx, data, change);
}

function admit(tx: Transaction, data: OpenSession, change: ChunkChange | MessageChange): boolean {
  const { role, id } = change;
  if (isLive(data) || admitHistory(tx, data, { role, id, content: contentOf(change) })) return true;
  if (role === "user") showIgnoredMessage(tx, data, change);
  return false;
}

function chunk(role: Message["role"]): UpdateHandler {
  return (tx, update, sessionId) => {
    const block = update.payload("content", contentBlock);
    if (!block) return;
    const data = openSession(tx, sessionId);
    const event = { role, content: block, update: update.source, state: tx.state, sessionId };
    const facts = tx.wiring.describeChunk(tx, event);
    const { messageId = null, insideWork, starts, ends, hidden } = facts;
    const speaker =
      facts.parentId ?? (insideWork === undefined ? undefined : findCallOrLaunch(data, insideWork)?.id);
    const parentId = speaker ?? (role === "user" ? null : (enclosingCall(data)?.id ?? null));
    const id = update.optional("messageId", text) ?? messageId;
    const change: ChunkChange = { type: "chunk", role, id, block, parentId };
    // Agents send empty text to carry `_meta`. It makes no message and tears none.
    if (block.type === "text" && block.text === "") return skipChunk(tx, data, block, "empty-skipped");
    if (!admit(tx, data, change)) return;
    if (starts) setOpenMessage(data, parentId, null);
    if (hidden ?? !isForUser(block)) hideChunk(tx, data, change);
    else apply(tx, data, change);
    if (ends) setOpenMessage(data, parentId, null);
  };
}

function whole(role: Message["role"]): UpdateHandler {
  return (tx, update, sessionId) => {
    const id = update.required("messageId", text);
    const change: MessageChange = { type: "message", role, id, fields: update.patch(MESSAGE) };
    const data = openSession(tx, sessionId);
    if (!admit(tx, data, change)) return;
    const sent = contentOf(change);
    const shown = forUser(sent);
    if (shown === sent) return apply(tx, data, change);
    if (role === "user") showIgnoredMessage(tx, data, change);
    const fields = { ...change.fields, content: replaceWith(shown, "text-hidden") };
    if (shown.length > 0 || findMessage(data, role, id)) apply(tx, data, { ...change, fields });
  };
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
