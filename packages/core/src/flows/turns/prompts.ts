import { add, edit, remove } from "../../editing/editor.js";
import { freshKey, nextKey } from "../../editing/keys.js";
import { moveTurns, setSession } from "../../editing/sessions.js";
import { moveRows, noteOutput, rowsSince, setOpenMessage } from "../../editing/timeline.js";
import { isV2, type OpenSession, type Transaction } from "../../editing/transaction.js";
import { MESSAGE } from "../../entities/message.js";
import { PENDING_PROMPT, type PendingPrompt } from "../../entities/pending-prompt.js";
import { REJECTED_PROMPT } from "../../entities/rejected-prompt.js";
import { ROW, rowKey } from "../../entities/row.js";
import { TURN } from "../../entities/turn.js";
import { onUserMessage } from "../../extensions/run.js";
import type { RequestId } from "../../model/events.js";
import { NONE } from "../../model/json.js";
import type { Rule } from "../../model/rules.js";
import type { Failure } from "../../model/values.js";
import * as table from "../../state/collections/table.js";
import { setFacts } from "../../state/facts.js";
import { all, countOf, find, has, tableOf } from "../../state/lists.js";
import {
  createMessage,
  editMessage,
  findMessage,
  findTarget,
  isRetryOf,
  nameMessage,
} from "../messages/fold.js";
import { refreshActivity } from "../requests/pending.js";
import type { TurnOutcome } from "./decode.js";
import { createTurn, endTurn, finishTurn, startTurn } from "./fold.js";

/** It has a `key` once it has had to wait. */
export type Prompt = Omit<PendingPrompt, "key"> & { readonly key?: string | undefined };

/** Gives the prompt's key if it waits for its place, as it does in v2 and during a turn. */
export function sendPrompt(tx: Transaction, data: OpenSession, prompt: Prompt): string | undefined {
  const { content, sent } = prompt;
  const key = isV2(tx) || data.turns.open !== null ? keyFor(tx, data, prompt) : undefined;
  if (key === undefined) showPrompt(tx, data, prompt);
  else add(tx, data, PENDING_PROMPT, key, { ...prompt, key }, isV2(tx) ? "prompt-waits" : "prompt-queued");
  onUserMessage(tx, { sessionId: data.id, key: null, added: undefined, content: sent ?? content });
  return key;
}

/** A retry takes the place, and the key, of the attempt that failed. */
function keyFor(tx: Transaction, data: OpenSession, { idempotencyKey }: Prompt): string {
  const isAttempt = (rejected: Prompt): boolean => rejected.idempotencyKey === idempotencyKey;
  const attempt = idempotencyKey === null ? undefined : all(data, REJECTED_PROMPT).findLast(isAttempt);
  if (attempt) remove(tx, data, REJECTED_PROMPT, attempt.key, "prompt-retried");
  const isTaken = (key: string): boolean =>
    has(data, MESSAGE, key) || has(data, REJECTED_PROMPT, key) || has(data, PENDING_PROMPT, key);
  return freshKey(attempt?.key ?? nextKey(tx, data, PENDING_PROMPT), isTaken);
}

function userOf({ key }: Pick<Prompt, "key">, id: string | null = null): Parameters<typeof createMessage>[2] {
  return { role: "user", id, key };
}

/** A prompt that is all for the model gets no message, as in a replay. */
function isHidden({ content, sent }: Prompt): boolean {
  return sent !== null && content.length === 0;
}

function showPrompt(tx: Transaction, data: OpenSession, prompt: Prompt): void {
  const { requestId, content } = prompt;
  startTurn(tx, data);
  const key = isHidden(prompt)
    ? ""
    : createMessage(tx, data, userOf(prompt), "prompt-shown", data.turns.open)
        .set("content", content, "prompt-shown")
        .save().key;
  moveTurns(data, { prompts: [{ requestId, messageKey: key }], absorbsEcho: true });
  refreshActivity(tx, data, "turn-started");
}

/** In v1 the oldest prompt that waits starts its turn as soon as none is open. */
export function startNextPrompt(tx: Transaction, data: OpenSession): void {
  const next = table.first(tableOf(data, PENDING_PROMPT));
  if (!next || data.turns.open !== null || isV2(tx)) return;
  remove(tx, data, PENDING_PROMPT, next.key, "prompt-bound");
  showPrompt(tx, data, next);
}

function takePending(
  tx: Transaction,
  data: OpenSession,
  requestId: RequestId,
  rule: Rule,
): PendingPrompt | undefined {
  const prompt = table.first(tableOf(data, PENDING_PROMPT), (one) => one.requestId === requestId);
  if (prompt) remove(tx, data, PENDING_PROMPT, prompt.key, rule);
  return prompt;
}

/** Takes a prompt off the open ones, and gives the key of its message. */
function closePrompt(data: OpenSession, requestId: RequestId): string | undefined {
  const index = data.turns.prompts.findIndex((prompt) => prompt.requestId === requestId);
  const messageKey = data.turns.prompts[index]?.messageKey;
  if (index >= 0) moveTurns(data, { prompts: data.turns.prompts.toSpliced(index, 1) });
  return messageKey;
}

/** The v2 response, which alone binds a prompt to a message. */
export function acceptPrompt(tx: Transaction, data: OpenSession, prompt: Prompt, id: string): void {
  const { requestId, content } = prompt;
  const named = findMessage(data, "user", id);
  const isShown =
    named && (isRetryOf(prompt, named) || findTarget(data, { type: "message", role: "user", id }));
  const key = takePending(tx, data, requestId, "prompt-bound")?.key ?? prompt.key;
  // Its session may have been closed meanwhile.
  if (key !== undefined) remove(tx, data, REJECTED_PROMPT, key, "prompt-bound");
  // A prompt that was sent before the version was known is already shown.
  const shownKey = closePrompt(data, requestId);
  const shown = shownKey === undefined ? undefined : find(data, MESSAGE, shownKey);
  if (isShown || isHidden(prompt)) return;
  if (shown) nameMessage(data, editMessage(tx, data, shown), id);
  const message =
    shown ??
    createMessage(tx, data, userOf({ key }, id), "prompt-bound")
      .set("content", content, "prompt-bound")
      .save();
  setFacts(data, MESSAGE.facts, message.key, { isUnechoed: true });
  noteOutput(data);
}

/** The v1 response, or an error response in either version. It ends its own prompt's turn, and no other. */
export function endPrompt(
  tx: Transaction,
  data: OpenSession,
  requestId: RequestId,
  outcome: TurnOutcome,
): void {
  const waiting = takePending(tx, data, requestId, isV2(tx) ? "prompt-failed" : "prompt-overtakes");
  if (waiting && !isV2(tx)) overtake(tx, data, waiting, outcome);
  else if (waiting && (outcome.error || outcome.stopReason === "error"))
    rejectPrompt(tx, data, waiting, outcome.error);
  else if (closePrompt(data, requestId) !== undefined) {
    endTurn(tx, data, outcome);
    // A snapshot of format 1 may hold a queued prompt that is shown already.
    const hasShownNext = data.turns.prompts.length > 0;
    moveTurns(data, { absorbsEcho: hasShownNext });
    if (hasShownNext) startTurn(tx, data);
    else startNextPrompt(tx, data);
    if (data.turns.open === null) setSession(tx, data, "activity", "idle", "turn-ended");
  }
}

/** A v1 prompt was answered while it waited, so its whole turn lies inside the one that is running. */
function overtake(tx: Transaction, data: OpenSession, prompt: PendingPrompt, outcome: TurnOutcome): void {
  const { key, content } = prompt;
  const rule = "prompt-overtakes";
  const { stopReason } = outcome;
  const isRefused = stopReason === "error" || stopReason === "refusal";
  const hasRun = !isRefused && stopReason !== "cancelled";
  // A prompt's key starts with the event that sent it.
  const replies = hasRun
    ? rowsSince(data, parseInt(key)).filter(({ turn }) => turn === data.turns.open)
    : NONE;
  const { openMessage } = data;
  const index = countOf(data, TURN);
  finishTurn(tx, createTurn(tx, data, null).set("rejected", isRefused, rule), outcome);
  if (!isHidden(prompt))
    createMessage(tx, data, userOf(prompt), rule, index).set("content", content, rule).save();
  moveRows(tx, data, replies, index, rule);
  if (replies.length > 0) return;
  setOpenMessage(data, null, openMessage);
  // Cline answers as it queues a prompt, and replies once the running turn has ended.
  if (hasRun) moveTurns(data, { owed: index });
}

function rejectPrompt(
  tx: Transaction,
  data: OpenSession,
  prompt: PendingPrompt,
  error: Failure | null,
): void {
  // In a snapshot of format 2, a rejected prompt has a key of its own.
  const key = freshKey(prompt.key, (taken) => has(data, REJECTED_PROMPT, taken));
  add(tx, data, REJECTED_PROMPT, key, { ...prompt, key, error, seq: tx.seq, at: tx.at }, "prompt-failed");
}

/** No response will come for any prompt. */
export function abandonPrompts(tx: Transaction, data: OpenSession, rule: Rule): void {
  for (const prompt of all(data, PENDING_PROMPT)) {
    remove(tx, data, PENDING_PROMPT, prompt.key, rule);
    rejectPrompt(tx, data, prompt, null);
  }
  moveTurns(data, { prompts: NONE, absorbsEcho: false });
  // A v2 prompt that has been accepted has the turn that it would have started.
  const next = countOf(data, TURN);
  for (const row of table.lastWhile(tableOf(data, ROW), ({ turn }) => (turn ?? next) === next))
    edit(tx, data, ROW, rowKey(row))?.set("turn", null, rule).save();
}
