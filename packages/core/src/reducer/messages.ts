import type { Message } from "../model/entities.js";
import type { Rule } from "../model/transitions.js";
import type { ContentBlock } from "../model/values.js";
import type { ChunkChange, MessageChange } from "../protocol/changes.js";
import * as table from "../state/collections/table.js";
import { recall, type StoredMessage } from "../state/session-data.js";
import { appendBlock } from "./blocks.js";
import { Editor, metaPatch } from "./editor.js";
import { MESSAGE } from "./kinds.js";
import { moveCursor, remember, type OpenSession } from "./sessions.js";
import { followMessage } from "./tasks/index.js";
import { addRow, noteOutput, openTurnIndex } from "./timeline.js";
import type { Transaction } from "./transaction.js";

type Role = Message["role"];

// Claude gives a thought and its answer the same id, so the role is part of the key.
function keyOf(role: Role, id: string): string {
  return `${role}:${id}`;
}

export function findMessage(data: OpenSession, role: Role, id: string | null): StoredMessage | undefined {
  if (id === null) {
    const { openMessage } = data.cursor;
    const open = openMessage === null ? undefined : table.get(data.messages, openMessage);
    return open?.role === role ? open : undefined;
  }
  // Nearly every chunk is for the newest message, which can be had without building a key.
  const newest = data.messages.items.tail.at(-1);
  if (newest?.id === id && newest.role === role) return newest;
  const key = keyOf(role, id);
  return table.get(data.messages, recall(data, "messageKey", key) ?? key);
}

export function editMessage(
  tx: Transaction,
  data: OpenSession,
  message: StoredMessage,
): Editor<StoredMessage> {
  return new Editor(tx, MESSAGE, data.id, message.key, message);
}

export function createMessage(
  tx: Transaction,
  data: OpenSession,
  role: Role,
  id: string | null,
  rule?: Rule,
): Editor<StoredMessage> {
  const key = id === null ? `${role}#${data.messages.items.size}` : keyOf(role, id);
  const message = Editor.create(tx, MESSAGE, data.id, key, { key, id, role }, rule);
  // In v2 a prompt may be placed just before the turn that it starts.
  const startsTurn = role === "user" && id !== null && data.notes.replayRoot === null;
  addRow(tx, data, "message", key, openTurnIndex(data) ?? (startsTurn ? data.turns.size : null));
  return message;
}

function saveMessage(
  tx: Transaction,
  data: OpenSession,
  message: StoredMessage,
  isNew: boolean,
  added?: ContentBlock,
): void {
  data.messages = table.set(data.messages, message.key, message);
  if (message.role !== "user") noteOutput(data);
  followMessage(tx, data, message, isNew, added);
}

/** Gives an id to a message that was shown without one. Its key stays, so a drawn row does too. */
export function nameMessage(data: OpenSession, message: Editor<StoredMessage>, id: string): void {
  const { key, role } = message.value;
  remember(data, "messageKey", keyOf(role, id), key);
  data.messages = table.set(data.messages, key, message.set("id", id, "prompt-bound").value);
}

/** Whether the message held a prompt's content until this echo. */
function takeEcho(data: OpenSession, { role, key }: StoredMessage): boolean {
  if (role !== "user" || recall(data, "unechoed", key) === undefined) return false;
  remember(data, "unechoed", key, undefined);
  return true;
}

export function appendChunk(tx: Transaction, data: OpenSession, { role, id, block }: ChunkChange): void {
  const found = findMessage(data, role, id);
  const message = found ? editMessage(tx, data, found) : createMessage(tx, data, role, id);
  if (found && takeEcho(data, found)) message.set("content", [block], "echo-replaces");
  else {
    const content = appendBlock(message.value.content, block);
    if (content !== message.value.content) message.append("content", content, [block]);
  }
  if (!found && id === null) moveCursor(data, { openMessage: message.value.key });
  saveMessage(tx, data, message.value, !found, block);
}

export function patchMessage(
  tx: Transaction,
  data: OpenSession,
  { role, id, fields, meta }: MessageChange,
): void {
  const found = findMessage(data, role, id);
  const message = found ? editMessage(tx, data, found) : createMessage(tx, data, role, id);
  if (fields.content && fields.content.op !== "keep") takeEcho(data, message.value);
  saveMessage(tx, data, message.patch(fields).patch(metaPatch(message.value.meta, meta)).value, !found);
}
