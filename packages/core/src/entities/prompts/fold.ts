import { add, remove } from "../../editing/editor.js";
import { nextKey } from "../../editing/keys.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import type { RequestId } from "../../model/events.js";
import type { Rule } from "../../model/rules.js";
import type { ContentBlock } from "../../model/values.js";
import * as table from "../../state/collections/table.js";
import { find, membersOf, tableOf } from "../../state/lists.js";
import {
  appendChunk,
  createMessage,
  editMessage,
  findMessage,
  nameMessage,
  patchMessage,
  type ChunkChange,
  type MessageChange,
} from "../messages/fold.js";
import { MESSAGE, type StoredMessage } from "../messages/message.js";
import { refreshActivity } from "../pending-requests/fold.js";
import { editSession, remember, setNotes } from "../sessions/open.js";
import type { TurnOutcome } from "../turns/decode.js";
import { endTurn, startTurn } from "../turns/fold.js";
import { PENDING_PROMPT, type PendingPrompt } from "./pending-prompt.js";

/** `placement` says whether the prompt is the user's message at once, or waits for the agent to place it. */
export function sendPrompt(
  tx: Transaction,
  data: OpenSession,
  requestId: RequestId,
  content: readonly ContentBlock[],
  placement: "show" | "wait",
): void {
  if (placement === "wait") {
    const key = nextKey(tx, data, PENDING_PROMPT);
    add(tx, data, PENDING_PROMPT, key, { key, requestId, content }, "prompt-waits");
  } else {
    startTurn(tx, data);
    const { key } = createMessage(tx, data, "user", null, "prompt-shown")
      .set("content", content, "prompt-shown")
      .save();
    setNotes(data, {
      openPrompts: [...data.notes.openPrompts, { requestId, messageKey: key }],
      absorbsEcho: true,
    });
    refreshActivity(tx, data, "turn-started");
  }
  tx.wiring.onUserMessage(tx, data.id, { key: null, added: undefined, content });
}

function dropPendingPrompt(
  tx: Transaction,
  data: OpenSession,
  prompt: PendingPrompt | undefined,
  rule: Rule,
): void {
  if (prompt) remove(tx, data, PENDING_PROMPT, prompt.key, rule);
}

function pendingPromptOf(data: OpenSession, requestId: RequestId): PendingPrompt | undefined {
  return membersOf(data, PENDING_PROMPT, JSON.stringify(requestId))[0];
}

/** Takes a prompt off the open ones, and gives the key of its message. */
function closePrompt(data: OpenSession, requestId: RequestId): string | undefined {
  const index = data.notes.openPrompts.findIndex((prompt) => prompt.requestId === requestId);
  const messageKey = data.notes.openPrompts[index]?.messageKey;
  if (index >= 0) setNotes(data, { openPrompts: data.notes.openPrompts.toSpliced(index, 1) });
  return messageKey;
}

/** The v2 response, which alone binds a prompt to a message. */
export function acceptPrompt(
  tx: Transaction,
  data: OpenSession,
  requestId: RequestId,
  messageId: string,
  content: readonly ContentBlock[],
): void {
  dropPendingPrompt(tx, data, pendingPromptOf(data, requestId), "prompt-bound");
  // A prompt that was sent before the version was known is already shown.
  const shownKey = closePrompt(data, requestId);
  const shown = shownKey === undefined ? undefined : find(data, MESSAGE, shownKey);
  if (findMessage(data, "user", messageId)) return;
  if (shown) {
    nameMessage(data, editMessage(tx, data, shown), messageId);
    remember(data, "unechoed", shown.key, "");
  } else {
    const message = createMessage(tx, data, "user", messageId, "prompt-bound")
      .set("content", content, "prompt-bound")
      .save();
    remember(data, "unechoed", message.key, "");
  }
  if (data.notes.absorbsEcho) setNotes(data, { absorbsEcho: false });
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
  setNotes(data, { absorbsEcho: hasNext });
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
    setNotes(data, { absorbsEcho: false });
  } else if (isNew && data.notes.replayRoot === null)
    dropPendingPrompt(tx, data, table.first(tableOf(data, PENDING_PROMPT)), "prompt-bound");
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
  const shown = openPrompts[0] ? find(data, MESSAGE, openPrompts[0].messageKey) : found;
  if (!shown || replayRoot !== null) return undefined;
  if (absorbsEcho && type === "chunk") return shown;
  // An agent that reports its state, or sends whole messages, may echo after its first output.
  const mayEchoLate = type === "message" || hasReportedState;
  const isItsEcho = found ? absorbsEcho && found === shown : id !== null && shown.id === null;
  return mayEchoLate && isItsEcho ? shown : undefined;
}
