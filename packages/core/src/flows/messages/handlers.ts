import { replaceWith } from "../../editing/edits.js";
import type { UpdateHandler, UpdateHandlers } from "../../editing/handlers.js";
import { openSession } from "../../editing/sessions.js";
import { setOpenMessage } from "../../editing/timeline.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import { MESSAGE, type Message } from "../../entities/message.js";
import { describeChunk } from "../../extensions/run.js";
import { forUser, isForUser } from "../../model/content.js";
import { object, text } from "../../model/schemas.js";
import { contentBlock } from "../../model/value-schemas.js";
import * as table from "../../state/collections/table.js";
import { tableOf } from "../../state/lists.js";
import { enclosingCall, findCallOrLaunch } from "../calls/subagent-calls.js";
import { receiveUserMessage } from "./echoes.js";
import {
  appendChunk,
  contentOf,
  findTarget,
  hideChunk,
  patchMessage,
  showIgnoredMessage,
  showLazily,
  skipChunk,
  type ChunkChange,
  type MessageChange,
} from "./fold.js";

function apply(tx: Transaction, data: OpenSession, change: ChunkChange | MessageChange): void {
  if (change.role === "user") receiveUserMessage(tx, data, change);
  else if (change.type === "chunk") appendChunk(tx, data, change);
  else patchMessage(tx, data, change);
}

function chunk(role: Message["role"]): UpdateHandler {
  return (tx, update, sessionId) => {
    const block = update.payload("content", contentBlock);
    if (!block) return;
    const data = openSession(tx, sessionId);
    const last = table.last(tableOf(data, MESSAGE));
    const newest = last && showLazily(last);
    const event = { role, content: block, update: update.source, state: tx.state, sessionId, newest };
    const facts = describeChunk(tx, event);
    const { messageId = null, insideWork, starts, ends, hidden } = facts;
    const speaker =
      facts.parentId ?? (insideWork === undefined ? undefined : findCallOrLaunch(data, insideWork)?.id);
    const parentId = speaker ?? (role === "user" ? null : (enclosingCall(data)?.id ?? null));
    const id = (facts.ignoresId ? undefined : update.optional("messageId", text)) ?? messageId;
    const meta = update.optional("_meta", object);
    const change: ChunkChange = { type: "chunk", role, id, block, parentId, meta, key: undefined };
    // Agents send empty text to carry `_meta`. It makes no message and tears none.
    if (block.type === "text" && block.text === "") return skipChunk(tx, data, block, "empty-skipped");
    if (starts) setOpenMessage(data, parentId, null);
    if (hidden ?? !isForUser(block)) hideChunk(tx, data, change);
    else apply(tx, data, change);
    if (ends) setOpenMessage(data, parentId, null);
  };
}

function whole(role: Message["role"]): UpdateHandler {
  return (tx, update, sessionId) => {
    const id = update.required("messageId", text);
    const change: MessageChange = {
      type: "message",
      role,
      id,
      fields: update.patch(MESSAGE),
      key: undefined,
    };
    const data = openSession(tx, sessionId);
    const sent = contentOf(change);
    const shown = forUser(sent);
    if (shown === sent) return apply(tx, data, change);
    if (role === "user") showIgnoredMessage(tx, data, change);
    const fields = { ...change.fields, content: replaceWith(shown, "text-hidden") };
    if (shown.length > 0 || findTarget(data, change)) apply(tx, data, { ...change, fields });
  };
}

/** By the kind of update. */
export const ROLES = new Map(
  Object.entries({
    user_message: "user",
    agent_message: "agent",
    agent_thought: "thought",
    session_message: "session",
  } as const).flatMap(([kind, role]) => [kind, `${kind}_chunk`].map((name) => [name, role] as const)),
);

export const updates: UpdateHandlers = Object.fromEntries(
  [...ROLES].map(([kind, role]) => [kind, kind.endsWith("_chunk") ? chunk(role) : whole(role)]),
);
