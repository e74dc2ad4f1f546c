import { edit, remove } from "../../editing/editor.js";
import { isV2, type OpenSession, type Transaction } from "../../editing/transaction.js";
import { isCopyOf, textOf } from "../../model/content.js";
import * as growing from "../../state/collections/growing.js";
import * as table from "../../state/collections/table.js";
import { find, tableOf } from "../../state/lists.js";
import {
  appendChunk,
  contentOf,
  editMessage,
  findMessage,
  nameMessage,
  patchMessage,
  type ChunkChange,
  type MessageChange,
} from "./fold.js";
import { MESSAGE, type StoredMessage } from "../../entities/message.js";
import { followReplayedPrompt } from "../replays/turns.js";
import { remember, setNotes } from "../../editing/sessions.js";
import { PENDING_PROMPT, type PendingPrompt } from "../../entities/pending-prompt.js";

/** What the agent says the user said: a prompt's echo, or a message of its own. */
export function receiveUserMessage(
  tx: Transaction,
  data: OpenSession,
  change: ChunkChange | MessageChange,
): void {
  // An extension's whole message, such as one that steers the turn, and a subagent's brief repeat no prompt.
  const mayEcho = change.type === "chunk" ? change.parentId === null : tx.running.length === 0;
  if (mayEcho && data.notes.replayRoot === null && absorbEcho(tx, data, change)) return;
  if (data.cursor.reload && mayEcho && !findMessage(data, "user", change.id))
    followReplayedPrompt(data, contentOf(change));
  if (change.type === "chunk") appendChunk(tx, data, change);
  else patchMessage(tx, data, change);
}

/** Binds a change to the prompt that it repeats. Gives whether that leaves nothing to add. */
function absorbEcho(tx: Transaction, data: OpenSession, change: ChunkChange | MessageChange): boolean {
  const found = findMessage(data, "user", change.id);
  const content = contentOf(change);
  const shown = echoedPrompt(tx, data, change, found);
  if (shown) {
    const message = editMessage(tx, data, shown);
    if (change.id !== null && !found && shown.id === null) nameMessage(data, message, change.id);
    if (change.type === "chunk" && data.notes.absorbsEcho) {
      message.keep("content", content, "echo-absorbed");
      return true;
    }
    remember(data, "unechoed", shown.key, "");
    setNotes(data, { absorbsEcho: false });
    return false;
  }
  if (content.length === 0 || (found && growing.last(found.content))) return false;
  const repeats = (prompt: PendingPrompt): boolean => isCopyOf(textOf(content), textOf(prompt.content));
  const waiting = table.first(tableOf(data, PENDING_PROMPT), repeats);
  if (!waiting) return false;
  if (isV2(tx)) remove(tx, data, PENDING_PROMPT, waiting.key, "prompt-bound");
  else edit(tx, data, PENDING_PROMPT, waiting.key)?.keep("content", content, "echo-absorbed");
  return !isV2(tx);
}

/** The message of the open prompt that this change echoes, if any. */
function echoedPrompt(
  tx: Transaction,
  data: OpenSession,
  { type, id }: ChunkChange | MessageChange,
  found: StoredMessage | undefined,
): StoredMessage | undefined {
  const { openPrompts, absorbsEcho, hasReportedState } = data.notes;
  // A response that reveals v2 closes the prompt, and may come in the middle of its echo.
  const shown = openPrompts[0] ? find(data, MESSAGE, openPrompts[0].messageKey) : found;
  if (!shown || (absorbsEcho && type === "chunk")) return shown;
  // An agent that reports its state, or sends whole messages, may echo after its first output.
  const mayEchoLate = type === "message" || (hasReportedState && isV2(tx));
  const isItsEcho = found ? absorbsEcho && found === shown : id !== null && shown.id === null;
  return mayEchoLate && isItsEcho ? shown : undefined;
}
