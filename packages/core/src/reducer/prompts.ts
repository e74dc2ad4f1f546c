import type { PendingPrompt } from "../model/entities.js";
import type { RequestId } from "../model/events.js";
import type { Rule } from "../model/transitions.js";
import type {
  ChunkChange,
  MessageChange,
  PromptAccepted,
  PromptChange,
  TurnOutcome,
} from "../protocol/changes.js";
import * as table from "../state/collections/table.js";
import type { StoredMessage } from "../state/session-data.js";
import { orNone } from "../state/views.js";
import {
  appendChunk,
  createMessage,
  editMessage,
  findMessage,
  nameMessage,
  patchMessage,
} from "./messages.js";
import { refreshActivity } from "./requests.js";
import { editNotes, editSession, remember, type OpenSession } from "./sessions.js";
import { readWake } from "./tasks/index.js";
import { nextKey, recordCreate, recordRemove, type Transaction } from "./transaction.js";
import { endTurn, startTurn } from "./turns.js";

export function sendPrompt(tx: Transaction, data: OpenSession, change: PromptChange): void {
  const { requestId, content } = change;
  if (change.placement === "wait") {
    const key = nextKey(tx, data.pendingPrompts);
    const prompt = { key, requestId, content };
    data.pendingPrompts = data.pendingPrompts.concat(prompt);
    recordCreate(tx, "prompt", data.id, key, prompt, "prompt-waits");
  } else {
    startTurn(tx, data);
    const message = createMessage(tx, data, "user", null, "prompt-shown").set(
      "content",
      content,
      "prompt-shown",
    ).value;
    data.messages = table.set(data.messages, message.key, message);
    editNotes(data, (notes) => {
      notes.openPrompts.push({ requestId, messageKey: message.key });
      notes.absorbsEcho = true;
    });
    refreshActivity(tx, data, "turn-started");
  }
  readWake(tx, data, content, null);
}

export function dropPendingPrompt(
  tx: Transaction,
  data: OpenSession,
  prompt: PendingPrompt | undefined,
  rule: Rule,
): void {
  if (prompt === undefined) return;
  data.pendingPrompts = orNone(data.pendingPrompts.filter((other) => other !== prompt));
  recordRemove(tx, "prompt", data.id, prompt.key, prompt, rule);
}

function pendingPromptOf(data: OpenSession, requestId: RequestId): PendingPrompt | undefined {
  return data.pendingPrompts.find((prompt) => prompt.requestId === requestId);
}

/** Takes a prompt off the open ones, and gives the key of its message. */
function closePrompt(data: OpenSession, requestId: RequestId): string | undefined {
  const index = data.notes.openPrompts.findIndex((prompt) => prompt.requestId === requestId);
  const messageKey = data.notes.openPrompts[index]?.messageKey;
  if (index >= 0) editNotes(data, (notes) => notes.openPrompts.splice(index, 1));
  return messageKey;
}

/** The v2 response, which alone binds a prompt to a message. */
export function acceptPrompt(
  tx: Transaction,
  data: OpenSession,
  { requestId, messageId, content }: PromptAccepted,
): void {
  dropPendingPrompt(tx, data, pendingPromptOf(data, requestId), "prompt-bound");
  // A prompt that was sent before the version was known is already shown.
  const shownKey = closePrompt(data, requestId);
  const shown = shownKey === undefined ? undefined : table.get(data.messages, shownKey);
  if (findMessage(data, "user", messageId)) return;
  if (shown) {
    nameMessage(data, editMessage(tx, data, shown), messageId);
    remember(data, "unechoed", shown.key, "");
  } else {
    const message = createMessage(tx, data, "user", messageId, "prompt-bound").set(
      "content",
      content,
      "prompt-bound",
    ).value;
    data.messages = table.set(data.messages, message.key, message);
    remember(data, "unechoed", message.key, "");
  }
  if (data.notes.absorbsEcho) editNotes(data, (notes) => (notes.absorbsEcho = false));
}

/** The v1 response, or an error response in either version. */
export function endPrompt(
  tx: Transaction,
  data: OpenSession,
  requestId: RequestId,
  outcome: TurnOutcome,
): void {
  dropPendingPrompt(tx, data, pendingPromptOf(data, requestId), "prompt-failed");
  if (closePrompt(data, requestId) === undefined) return;
  endTurn(tx, data, outcome);
  // Claude queues a prompt that is sent during a turn.
  const hasNext = data.notes.openPrompts.length > 0;
  editNotes(data, (notes) => (notes.absorbsEcho = hasNext));
  if (hasNext) startTurn(tx, data);
  else editSession(tx, data, (session) => session.set("activity", "idle", "turn-ended"));
}

/** What the agent says the user said: a prompt's echo, or a message of its own. */
export function receiveUserMessage(
  tx: Transaction,
  data: OpenSession,
  change: ChunkChange | MessageChange,
): void {
  const found = findMessage(data, "user", change.id);
  const isNew = found === undefined;
  const shown = echoedPrompt(data, change, found);
  if (shown) {
    const message = editMessage(tx, data, shown);
    if (change.id !== null && isNew && shown.id === null) nameMessage(data, message, change.id);
    if (change.type === "chunk" && data.notes.absorbsEcho) {
      message.keep("content", [change.block], "echo-absorbed");
      return;
    }
    remember(data, "unechoed", shown.key, "");
    editNotes(data, (notes) => (notes.absorbsEcho = false));
  } else if (isNew && data.notes.replayRoot === null)
    dropPendingPrompt(tx, data, data.pendingPrompts[0], "prompt-bound");
  if (change.type === "chunk") appendChunk(tx, data, change);
  else patchMessage(tx, data, change);
}

/** The message of the open prompt that this change echoes, if any. */
function echoedPrompt(
  data: OpenSession,
  { type, id }: ChunkChange | MessageChange,
  found: StoredMessage | undefined,
): StoredMessage | undefined {
  const { openPrompts, absorbsEcho, hasReportedState, replayRoot } = data.notes;
  // A response that reveals v2 closes the prompt, and may come in the middle of its echo.
  const shown = openPrompts[0] ? table.get(data.messages, openPrompts[0].messageKey) : found;
  if (!shown || replayRoot !== null) return undefined;
  if (absorbsEcho && type === "chunk") return shown;
  // An agent that reports its state, or sends whole messages, may echo after its first output.
  const mayEchoLate = type === "message" || hasReportedState;
  const isItsEcho = found ? absorbsEcho && found === shown : id !== null && shown.id === null;
  return mayEchoLate && isItsEcho ? shown : undefined;
}
