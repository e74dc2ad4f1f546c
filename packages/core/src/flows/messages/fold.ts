import { appendBlock } from "../../editing/blocks.js";
import { create, Editor } from "../../editing/editor.js";
import { valueOf, type Patch } from "../../editing/edits.js";
import { freshKey } from "../../editing/keys.js";
import { isV2, type OpenSession, type Transaction } from "../../editing/transaction.js";
import type { UserMessageEvent } from "../../extensions/events.js";
import { NONE } from "../../model/json.js";
import type { Rule } from "../../model/rules.js";
import type { ContentBlock } from "../../model/values.js";
import { isArray } from "../../state/collections/growing.js";
import * as table from "../../state/collections/table.js";
import { itemsOf } from "../../state/growing-fields.js";
import { countOf, find, has, tableOf } from "../../state/lists.js";
import { recall } from "../../state/session-data.js";
import { PLAN } from "../../entities/plan.js";
import { moveCursor, remember } from "../../editing/sessions.js";
import { followChildMessage } from "../tasks/subagents.js";
import {
  addRow,
  currentTurn,
  noteOutput,
  openMessageOf,
  setOpenMessage,
  turnOfItem,
} from "../../editing/timeline.js";
import { ROW } from "../../entities/row.js";
import { TURN } from "../../entities/turn.js";
import { MESSAGE, type Message, type StoredMessage } from "../../entities/message.js";

type Role = Message["role"];

export interface ChunkChange {
  readonly type: "chunk";
  readonly role: Role;
  readonly id: string | null;
  readonly block: ContentBlock;
  readonly parentId: string | null;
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

export function findMessage(
  data: OpenSession,
  role: Role,
  id: string | null,
  parentId: string | null = null,
): StoredMessage | undefined {
  if (id === null) {
    const key = openMessageOf(data, parentId);
    const open = key === null ? undefined : find(data, MESSAGE, key);
    return open?.role === role ? open : undefined;
  }
  // Nearly every chunk is for the newest message, which can be had without building a key.
  const newest = tableOf(data, MESSAGE).newest;
  if (newest?.id === id && newest.role === role) return newest;
  const key = keyOf(role, id);
  const shownKey = recall(data, "messageKey", key);
  const shown = shownKey === undefined ? undefined : find(data, MESSAGE, shownKey);
  // A rewind may have removed the prompt that had the id, and given its key to another.
  return shown?.id === id ? shown : find(data, MESSAGE, key);
}

export function editMessage(
  tx: Transaction,
  data: OpenSession,
  message: StoredMessage,
): Editor<StoredMessage> {
  return new Editor(tx, data, MESSAGE, message.key, message);
}

/** `turn` is for a prompt, whose turn is known. */
export function createMessage(
  tx: Transaction,
  data: OpenSession,
  { role, id, parentId = null }: Pick<Message, "role" | "id"> & { readonly parentId?: string | null },
  rule?: Rule,
  turn?: number | null,
): Editor<StoredMessage> {
  // A rewind can free a count that a message before it has in its key.
  const isTaken = (key: string): boolean => has(data, MESSAGE, key);
  const key = id === null ? freshKey(`${role}#${countOf(data, MESSAGE)}`, isTaken) : keyOf(role, id);
  const at = data.notes.replayRoot === null ? tx.at : null;
  const message = create(tx, data, MESSAGE, key, { key, id, role, at }, rule);
  const place = turn ?? (id === null ? currentTurn(data) : turnOfItem(data, "message", key));
  const isPrompt = role === "user" && parentId === null && place === null;
  // In v2 a prompt may be placed just before the turn that it starts.
  const startsTurn = isPrompt && id !== null && isV2(tx) && data.notes.replayRoot === null;
  addRow(tx, data, "message", key, startsTurn ? countOf(data, TURN) : place);
  if (isPrompt && countOf(data, PLAN) > 0) moveCursor(data, { promptSeq: tx.seq });
  setOpenMessage(data, parentId, null);
  return message.set("parentId", parentId, "parent-call");
}

export function contentOf(change: ChunkChange | MessageChange): readonly ContentBlock[] {
  const content = change.type === "chunk" ? [change.block] : valueOf(change.fields.content);
  return content && isArray(content) ? content : NONE;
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
  tx.wiring.onUserMessage(tx, eventOf(data.id, message, added));
}

function eventOf(sessionId: string, { key, content }: StoredMessage, added?: ContentBlock): UserMessageEvent {
  if (isArray(content)) return { sessionId, key, added, content };
  return {
    sessionId,
    key,
    added,
    // Reading a long message for each of its chunks would be quadratic.
    get content() {
      return itemsOf(content);
    },
  };
}

/** Text that is not shown, being hidden or in an ignored replay, may hold a wake that this state has not seen. */
export function showIgnoredMessage(
  tx: Transaction,
  data: OpenSession,
  change: ChunkChange | MessageChange,
): void {
  const content = contentOf(change);
  if (content.length > 0)
    tx.wiring.onUserMessage(tx, { sessionId: data.id, key: null, added: undefined, content });
}

/** Records on the newest message that a chunk came and went into none. */
export function skipChunk(tx: Transaction, data: OpenSession, block: ContentBlock, rule: Rule): void {
  const newest = table.last(tableOf(data, MESSAGE));
  if (newest) editMessage(tx, data, newest).keep("content", [block], rule);
}

/** Leaves out a chunk that is not for the user to read. */
export function hideChunk(tx: Transaction, data: OpenSession, change: ChunkChange): void {
  const { role, block, parentId } = change;
  skipChunk(tx, data, block, "text-hidden");
  // What the agent says to a hidden prompt is still a new reply.
  if (!findMessage(data, role, null, parentId)) setOpenMessage(data, parentId, null);
  if (role === "user") showIgnoredMessage(tx, data, change);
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

/** A new message right after one that looks the same needs its reason. */
function startRule(data: OpenSession, { role, id }: ChunkChange): Rule {
  const last = table.last(tableOf(data, ROW));
  return id === null && last?.type === "message" && last.key.startsWith(`${role}#`)
    ? "message-split"
    : "first-seen";
}

export function appendChunk(tx: Transaction, data: OpenSession, change: ChunkChange): void {
  const { role, id, block, parentId } = change;
  const found = findMessage(data, role, id, parentId);
  const message = found
    ? editMessage(tx, data, found)
    : createMessage(tx, data, change, startRule(data, change));
  if (found && takeEcho(data, found)) message.set("content", [block], "echo-replaces");
  else {
    const content = appendBlock(message.value.content, block);
    if (content !== message.value.content) message.append("content", content, [block]);
  }
  if (!found && id === null) setOpenMessage(data, parentId, message.value.key);
  saveMessage(tx, data, message, !found, block);
}

export function patchMessage(tx: Transaction, data: OpenSession, { role, id, fields }: MessageChange): void {
  const found = findMessage(data, role, id);
  const message = found ? editMessage(tx, data, found) : createMessage(tx, data, { role, id });
  if (fields.content && fields.content.op !== "keep") takeEcho(data, message.value);
  saveMessage(tx, data, message.patch(fields), !found);
}
