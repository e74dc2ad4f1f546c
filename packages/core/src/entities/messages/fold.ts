import { appendBlock } from "../../editing/blocks.js";
import { create, Editor } from "../../editing/editor.js";
import { valueOf, type Patch } from "../../editing/edits.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import type { Rule } from "../../model/rules.js";
import type { ContentBlock } from "../../model/values.js";
import { isArray } from "../../state/collections/growing.js";
import { countOf, find, show, tableOf } from "../../state/lists.js";
import { recall } from "../../state/session-data.js";
import { moveCursor, remember } from "../sessions/open.js";
import { followChildMessage } from "../tasks/subagents.js";
import { addRow, noteOutput, openTurnIndex } from "../timeline/fold.js";
import { TURN } from "../turns/turn.js";
import { MESSAGE, type Message, type StoredMessage } from "./message.js";

type Role = Message["role"];

export interface ChunkChange {
  readonly type: "chunk";
  readonly role: Role;
  readonly id: string | null;
  readonly block: ContentBlock;
}

export interface MessageChange {
  readonly type: "message";
  readonly role: Role;
  readonly id: string;
  readonly fields: Patch<StoredMessage>;
}

// Claude gives a thought and its answer the same id, so the role is part of the key.
function keyOf(role: Role, id: string): string {
  return `${role}:${id}`;
}

export function findMessage(data: OpenSession, role: Role, id: string | null): StoredMessage | undefined {
  if (id === null) {
    const { openMessage } = data.cursor;
    const open = openMessage === null ? undefined : find(data, MESSAGE, openMessage);
    return open?.role === role ? open : undefined;
  }
  // Nearly every chunk is for the newest message, which can be had without building a key.
  const newest = tableOf(data, MESSAGE).items.tail.at(-1);
  if (newest?.id === id && newest.role === role) return newest;
  const key = keyOf(role, id);
  return find(data, MESSAGE, recall(data, "messageKey", key) ?? key);
}

export function editMessage(
  tx: Transaction,
  data: OpenSession,
  message: StoredMessage,
): Editor<StoredMessage> {
  return new Editor(tx, data, MESSAGE, message.key, message);
}

export function createMessage(
  tx: Transaction,
  data: OpenSession,
  role: Role,
  id: string | null,
  rule?: Rule,
): Editor<StoredMessage> {
  const key = id === null ? `${role}#${countOf(data, MESSAGE)}` : keyOf(role, id);
  const message = create(tx, data, MESSAGE, key, { key, id, role }, rule);
  // In v2 a prompt may be placed just before the turn that it starts.
  const startsTurn = role === "user" && id !== null && data.notes.replayRoot === null;
  addRow(tx, data, "message", key, openTurnIndex(data) ?? (startsTurn ? countOf(data, TURN) : null));
  return message;
}

function saveMessage(
  tx: Transaction,
  data: OpenSession,
  editor: Editor<StoredMessage>,
  isNew: boolean,
  added?: ContentBlock,
): void {
  const message = editor.save();
  if (data.cursor.ownTask !== null) followChildMessage(tx, data, message, isNew);
  if (message.role !== "user") return noteOutput(data);
  tx.wiring.onUserMessage(tx, data.id, {
    key: message.key,
    added,
    // Reading a long message for each of its chunks would be quadratic.
    get content() {
      return show(MESSAGE, message).content;
    },
  });
}

/** A replay that is otherwise ignored may hold a wake that this state has not seen. */
export function showIgnoredMessage(
  tx: Transaction,
  data: OpenSession,
  change: ChunkChange | MessageChange,
): void {
  const content = change.type === "chunk" ? [change.block] : valueOf(change.fields.content);
  if (content && isArray(content))
    tx.wiring.onUserMessage(tx, data.id, { key: null, added: undefined, content });
}

/** Gives an id to a message that was shown without one. Its key stays, so a drawn row does too. */
export function nameMessage(data: OpenSession, message: Editor<StoredMessage>, id: string): void {
  const { key, role } = message.value;
  remember(data, "messageKey", keyOf(role, id), key);
  message.set("id", id, "prompt-bound").save();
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
  saveMessage(tx, data, message, !found, block);
}

export function patchMessage(tx: Transaction, data: OpenSession, { role, id, fields }: MessageChange): void {
  const found = findMessage(data, role, id);
  const message = found ? editMessage(tx, data, found) : createMessage(tx, data, role, id);
  if (fields.content && fields.content.op !== "keep") takeEcho(data, message.value);
  saveMessage(tx, data, message.patch(fields), !found);
}
