import { appendBlock } from "../../editing/blocks.js";
import { create, Editor } from "../../editing/editor.js";
import { valueOf, type Patch } from "../../editing/edits.js";
import { freshKey } from "../../editing/keys.js";
import { moveTurns } from "../../editing/sessions.js";
import {
  addRow,
  currentTurn,
  isFromEarlierProcess,
  isInScope,
  isReplayed,
  noteOutput,
  openMessageOf,
  setOpenMessage,
} from "../../editing/timeline.js";
import { isV2, type OpenSession, type Transaction } from "../../editing/transaction.js";
import { MESSAGE, type Message, type StoredMessage } from "../../entities/message.js";
import { PENDING_PROMPT, type PendingPrompt } from "../../entities/pending-prompt.js";
import { ROW } from "../../entities/row.js";
import { TASK } from "../../entities/task.js";
import { TURN } from "../../entities/turn.js";
import type { UserMessageEvent } from "../../extensions/events.js";
import { onUserMessage } from "../../extensions/run.js";
import { isEqual, NONE } from "../../model/json.js";
import type { Rule } from "../../model/rules.js";
import type { ContentBlock, JsonObject } from "../../model/values.js";
import { isArray } from "../../state/collections/growing.js";
import * as table from "../../state/collections/table.js";
import { factsOf, keyBy, setAlias, setFacts } from "../../state/facts.js";
import { isPaged, itemsOf, peekAt } from "../../state/growing-fields.js";
import { all, countOf, find, has, tableOf } from "../../state/lists.js";
import { followChildMessage } from "../tasks/subagents.js";

type Role = Message["role"];

export interface ChunkChange {
  readonly type: "chunk";
  readonly role: Role;
  readonly id: string | null;
  readonly block: ContentBlock;
  readonly parentId: string | null;
  readonly meta: JsonObject | undefined;
  /** That of the prompt which it echoes. A spread that adds a key is slow, so it is always there. */
  readonly key: string | undefined;
}

export interface MessageChange {
  readonly type: "message";
  readonly role: Role;
  readonly id: string;
  readonly fields: Patch<StoredMessage>;
  readonly key: string | undefined;
}

/** A new message's name is sought several times, and only the very same string keeps its hash. */
let lastNamed: (Pick<Message, "role" | "id"> & { name: string }) | undefined;

// Claude gives a thought and its answer the same id, so the role is part of the name.
export function nameOf({ role, id }: Pick<Message, "role" | "id">): string {
  if (lastNamed?.role !== role || lastNamed.id !== id) lastNamed = { role, id, name: `${role}:${id}` };
  return lastNamed.name;
}

/** The newest message with an id. */
export function findMessage(data: OpenSession, role: Role, id: string): StoredMessage | undefined {
  const name = nameOf({ role, id });
  const key = keyBy(data, MESSAGE.aliases.id, name);
  const message = find(data, MESSAGE, key ?? name);
  // The id "m#2" is not the second use of "m", though that may hold the key.
  return key !== undefined || message?.id === id ? message : undefined;
}

type Named = Pick<ChunkChange | MessageChange, "type" | "role" | "id"> & {
  readonly parentId?: string | null;
};

/** The message that a change is for. A chunk's id holds within its turn, and a whole message's until a restart. */
export function findTarget(data: OpenSession, change: Named): StoredMessage | undefined {
  const { type, role, id, parentId = null } = change;
  const key = openMessageOf(data, parentId);
  const open = key === null ? undefined : find(data, MESSAGE, key);
  if (open?.role === role && open.id === id) return open;
  const message = id === null ? undefined : findMessage(data, role, id);
  if (!message) return undefined;
  const isCurrent = isInScope(data, "message", message.key);
  if (isCurrent && role !== "user") return message;
  if (isFromEarlierProcess(data, "message", message.key))
    return isCurrent && !awaitsOther(data, message) ? message : undefined;
  if (isCurrent) return message;
  return type === "message" || factsOf(data, MESSAGE.facts, message.key).isUnechoed ? message : undefined;
}

/** A v2 prompt is echoed before its turn starts. Only a retry is answered with a message that exists. */
function awaitsOther(data: OpenSession, message: StoredMessage): boolean {
  const waiting = all(data, PENDING_PROMPT);
  return waiting.length > 0 && !waiting.some((prompt) => isRetryOf(prompt, message));
}

export function isRetryOf(
  prompt: Pick<PendingPrompt, "idempotencyKey" | "content">,
  message: StoredMessage,
): boolean {
  return prompt.idempotencyKey !== null && isEqual(itemsOf(message.content), prompt.content);
}

export function editMessage(
  tx: Transaction,
  data: OpenSession,
  message: StoredMessage,
): Editor<StoredMessage> {
  return new Editor(tx, data, MESSAGE, message.key, message);
}

/** `turn` is for a prompt, whose turn is known. One that has waited keeps its `key`. */
export function createMessage(
  tx: Transaction,
  data: OpenSession,
  named: Omit<Named, "type"> & { readonly key?: string | undefined },
  rule?: Rule,
  turn?: number | null,
): Editor<StoredMessage> {
  const { role, id, parentId = null } = named;
  const name = id === null ? `${role}#${countOf(data, MESSAGE)}` : nameOf(named);
  const earlier = id === null ? undefined : keyBy(data, MESSAGE.aliases.id, name);
  const key = freshKey(named.key ?? name, (taken) => has(data, MESSAGE, taken), earlier);
  const alias = key === name ? undefined : key;
  if (id !== null && alias !== earlier) setAlias(data, MESSAGE.aliases.id, name, alias);
  const at = isReplayed(data) ? null : tx.at;
  const isReused = id !== null && key !== name && named.key === undefined;
  const message = create(tx, data, MESSAGE, key, { key, id, role, at }, isReused ? "reused-id" : rule);
  const place = turn ?? currentTurn(data);
  const isPrompt = role === "user" && parentId === null && place === null;
  // In v2 a prompt may be placed just before the turn that it starts.
  const startsTurn = isPrompt && id !== null && isV2(tx) && !isReplayed(data);
  addRow(tx, data, "message", key, startsTurn ? countOf(data, TURN) : place);
  if (isPrompt) moveTurns(data, { since: tx.seq });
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
  if (countOf(data, TASK.aliases.own) > 0) followChildMessage(tx, data, message, isNew);
  if (message.role !== "user") return noteOutput(data);
  onUserMessage(tx, eventOf(data.id, message, added));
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

function isPlain(message: StoredMessage): message is Message {
  return isArray(message.content) && !isPaged(message.meta);
}

/** For extensions, few of which read a long message. */
export function showLazily(message: StoredMessage): Message {
  if (isPlain(message)) return message;
  const { content, meta } = message;
  return {
    ...message,
    meta: isPaged(meta) ? peekAt(meta) : meta,
    get content() {
      return itemsOf(content);
    },
  };
}

/** Text that is hidden may hold a wake. */
export function showIgnoredMessage(
  tx: Transaction,
  data: OpenSession,
  change: ChunkChange | MessageChange,
): void {
  const content = contentOf(change);
  if (content.length > 0) onUserMessage(tx, { sessionId: data.id, key: null, added: undefined, content });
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
  if (!findTarget(data, { ...change, id: null })) setOpenMessage(data, parentId, null);
  if (role === "user") showIgnoredMessage(tx, data, change);
}

/** Gives an id to a message that was shown without one. Its key stays, so a drawn row does too. */
export function nameMessage(data: OpenSession, message: Editor<StoredMessage>, id: string): void {
  const { key, role } = message.value;
  setAlias(data, MESSAGE.aliases.id, nameOf({ role, id }), key);
  message.set("id", id, "prompt-bound").save();
}

/** Whether the message held a prompt's content until this echo. */
function takeEcho(data: OpenSession, { role, key }: StoredMessage): boolean {
  if (role !== "user" || !factsOf(data, MESSAGE.facts, key).isUnechoed) return false;
  setFacts(data, MESSAGE.facts, key, { isUnechoed: false });
  return true;
}

/** A new message right after one that looks the same needs its reason. */
function startRule(data: OpenSession, { role, id }: ChunkChange): Rule {
  const last = table.last(tableOf(data, ROW));
  return id === null && last?.type === "message" && last.key.startsWith(`${role}#`)
    ? "message-split"
    : "first-seen";
}

/** In ACP a chunk's `_meta` patches nothing, so it only adds the keys that its message lacks. */
function keepMeta(message: Editor<StoredMessage>, sent: JsonObject): void {
  const { meta } = message.value;
  const known = isPaged(meta) ? peekAt(meta) : (meta ?? {});
  const added = Object.entries(sent).filter(([key, value]) => value !== null && !Object.hasOwn(known, key));
  if (added.length > 0)
    message.edit("meta", { op: "merge", value: Object.fromEntries(added), rule: "chunk-meta" });
}

export function appendChunk(tx: Transaction, data: OpenSession, change: ChunkChange): void {
  const { role, id, block, parentId } = change;
  const found = findTarget(data, change);
  const message = found
    ? editMessage(tx, data, found)
    : createMessage(tx, data, change, startRule(data, change));
  if (found && takeEcho(data, found)) message.set("content", [block], "echo-replaces");
  else {
    const content = appendBlock(message.value.content, block);
    if (content !== message.value.content) message.append("content", content, [block]);
  }
  if (change.meta) keepMeta(message, change.meta);
  // One with an id is open too, which spares its next chunk the search. A prompt may be given an id later.
  const isOpen = id === null ? !found : role !== "user" && openMessageOf(data, parentId) === null;
  if (isOpen) setOpenMessage(data, parentId, message.value.key);
  saveMessage(tx, data, message, !found, block);
}

export function patchMessage(tx: Transaction, data: OpenSession, change: MessageChange): void {
  const { fields } = change;
  const found = findTarget(data, change);
  const message = found ? editMessage(tx, data, found) : createMessage(tx, data, change);
  if (fields.content && fields.content.op !== "keep") takeEcho(data, message.value);
  saveMessage(tx, data, message.patch(fields), !found);
}
