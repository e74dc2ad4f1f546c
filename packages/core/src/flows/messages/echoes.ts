import { edit, remove } from "../../editing/editor.js";
import { valueOf } from "../../editing/edits.js";
import { fieldsOf, moveTurns, notesOf } from "../../editing/sessions.js";
import { isReplayed } from "../../editing/timeline.js";
import { isV2, type OpenSession, type Transaction } from "../../editing/transaction.js";
import { MESSAGE, type StoredMessage } from "../../entities/message.js";
import { PENDING_PROMPT, type PendingPrompt } from "../../entities/pending-prompt.js";
import { REJECTED_PROMPT } from "../../entities/rejected-prompt.js";
import { isCopyOf, textOf } from "../../model/content.js";
import { isEqual, NONE } from "../../model/json.js";
import * as growing from "../../state/collections/growing.js";
import * as table from "../../state/collections/table.js";
import { setFacts } from "../../state/facts.js";
import { countOf, find, has, membersOf, tableOf } from "../../state/lists.js";
import {
  appendChunk,
  contentOf,
  editMessage,
  findTarget,
  nameMessage,
  patchMessage,
  type ChunkChange,
  type MessageChange,
} from "./fold.js";

/** What the agent says the user said: a prompt's echo, or a message of its own. */
export function receiveUserMessage(
  tx: Transaction,
  data: OpenSession,
  change: ChunkChange | MessageChange,
): void {
  // An extension's whole message, such as one that steers the turn, and a subagent's brief repeat no prompt.
  const mayEcho = change.type === "chunk" ? change.parentId === null : tx.running.length === 0;
  const found = findTarget(data, change);
  const content = contentOf(change);
  if (mayEcho && !isReplayed(data) && absorbEcho(tx, data, change, found)) return;
  const waiting = mayEcho && !(found && growing.last(found.content)) ? promptsFor(tx, data) : NONE;
  // An agent may open its echo empty, and only the text can say which prompt it is.
  if (
    !found &&
    waiting.length > 0 &&
    change.type === "message" &&
    isEqual(valueOf(change.fields.content), NONE)
  )
    return;
  const prompt = waiting.find((one) => content.length > 0 && isCopyOf(textOf(content), textOf(one.content)));
  const key = prompt?.key;
  const wasLost = key !== undefined && has(data, REJECTED_PROMPT, key);
  if (key !== undefined && !wasLost && !isV2(tx))
    return void edit(tx, data, PENDING_PROMPT, key)?.keep("content", content, "echo-absorbed");
  const bound = key === undefined ? change : { ...change, key };
  if (bound.type === "chunk") appendChunk(tx, data, bound);
  else patchMessage(tx, data, bound);
  // Only now, since a prompt that waits shows that an old message's id is being used again.
  if (wasLost) remove(tx, data, REJECTED_PROMPT, key, "prompt-bound");
  else if (key !== undefined) remove(tx, data, PENDING_PROMPT, key, "prompt-bound");
}

/** The prompts that have no message. A replay, or an echo after a close, shows that one which was lost had arrived. */
function promptsFor(tx: Transaction, data: OpenSession): readonly PendingPrompt[] {
  const isLate = isReplayed(data) || (countOf(data, PENDING_PROMPT) === 0 && fieldsOf(tx, data).closed);
  return isLate ? membersOf(data, REJECTED_PROMPT, "lost") : table.values(tableOf(data, PENDING_PROMPT));
}

/** Binds a change to the shown prompt that it repeats. Gives whether there is one. */
function absorbEcho(
  tx: Transaction,
  data: OpenSession,
  change: ChunkChange | MessageChange,
  found: StoredMessage | undefined,
): boolean {
  const shown = echoedPrompt(tx, data, change, found);
  if (!shown) return false;
  const message = editMessage(tx, data, shown);
  if (change.id !== null && !found && shown.id === null) nameMessage(data, message, change.id);
  if (change.type === "chunk" && data.turns.absorbsEcho)
    message.keep("content", contentOf(change), "echo-absorbed");
  else {
    setFacts(data, MESSAGE.facts, shown.key, { isUnechoed: true });
    moveTurns(data, { absorbsEcho: false });
    if (change.type === "chunk") appendChunk(tx, data, change);
    else patchMessage(tx, data, change);
  }
  return true;
}

/** The message of the open prompt that this change echoes, if any. */
function echoedPrompt(
  tx: Transaction,
  data: OpenSession,
  { type, id }: ChunkChange | MessageChange,
  found: StoredMessage | undefined,
): StoredMessage | undefined {
  const { prompts, absorbsEcho } = data.turns;
  // A response that reveals v2 closes the prompt, and may come in the middle of its echo.
  const shown = prompts[0] ? find(data, MESSAGE, prompts[0].messageKey) : found;
  if (!shown || (absorbsEcho && type === "chunk")) return shown;
  // An agent that reports its state, or sends whole messages, may echo after its first output.
  const mayEchoLate = type === "message" || (notesOf(data).hasReportedState && isV2(tx));
  const isItsEcho = found ? absorbsEcho && found === shown : id !== null && shown.id === null;
  return mayEchoLate && isItsEcho ? shown : undefined;
}
