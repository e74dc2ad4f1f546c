import { add, remove } from "../../editing/editor.js";
import { nextKey } from "../../editing/keys.js";
import { isV2, type OpenSession, type Transaction } from "../../editing/transaction.js";
import type { RequestId } from "../../model/events.js";
import { NONE } from "../../model/json.js";
import type { Rule } from "../../model/rules.js";
import type { Failure } from "../../model/values.js";
import * as table from "../../state/collections/table.js";
import { all, countOf, find, membersOf, tableOf } from "../../state/lists.js";
import { createMessage, editMessage, findMessage, nameMessage } from "../messages/fold.js";
import { MESSAGE } from "../../entities/message.js";
import { refreshActivity } from "../requests/pending.js";
import { REJECTED_PROMPT } from "../../entities/rejected-prompt.js";
import { editSession, moveCursor, remember, setNotes } from "../../editing/sessions.js";
import { moveRows, openTurnIndex, rowsSince, setOpenMessage } from "../../editing/timeline.js";
import type { TurnOutcome } from "./decode.js";
import { createTurn, endTurn, finishTurn, startTurn } from "./fold.js";
import { TURN } from "../../entities/turn.js";
import { PENDING_PROMPT, type PendingPrompt } from "../../entities/pending-prompt.js";

export type Prompt = Omit<PendingPrompt, "key">;

const USER = { role: "user", id: null } as const;

/** Gives whether the prompt waits for its place, as it does in v2 and during a turn. */
export function sendPrompt(tx: Transaction, data: OpenSession, prompt: Prompt): boolean {
  const { requestId, content, sent } = prompt;
  const waits = isV2(tx) || data.cursor.turnOpen;
  if (waits) {
    const key = nextKey(tx, data, PENDING_PROMPT);
    add(
      tx,
      data,
      PENDING_PROMPT,
      key,
      { key, requestId, content, sent },
      isV2(tx) ? "prompt-waits" : "prompt-queued",
    );
  } else showPrompt(tx, data, prompt);
  tx.wiring.onUserMessage(tx, { sessionId: data.id, key: null, added: undefined, content: sent ?? content });
  return waits;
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
    : createMessage(tx, data, USER, "prompt-shown", openTurnIndex(data))
        .set("content", content, "prompt-shown")
        .save().key;
  setNotes(data, { openPrompts: [{ requestId, messageKey: key }], absorbsEcho: true });
  refreshActivity(tx, data, "turn-started");
}

/** In v1 the oldest prompt that waits starts its turn as soon as none is open. */
export function startNextPrompt(tx: Transaction, data: OpenSession): void {
  const next = table.first(tableOf(data, PENDING_PROMPT));
  if (!next || data.cursor.turnOpen || isV2(tx)) return;
  remove(tx, data, PENDING_PROMPT, next.key, "prompt-bound");
  showPrompt(tx, data, next);
}

function takePending(
  tx: Transaction,
  data: OpenSession,
  requestId: RequestId,
  rule: Rule,
): PendingPrompt | undefined {
  const [prompt] = membersOf(data, PENDING_PROMPT, JSON.stringify(requestId));
  if (prompt) remove(tx, data, PENDING_PROMPT, prompt.key, rule);
  return prompt;
}

/** Takes a prompt off the open ones, and gives the key of its message. */
function closePrompt(data: OpenSession, requestId: RequestId): string | undefined {
  const index = data.notes.openPrompts.findIndex((prompt) => prompt.requestId === requestId);
  const messageKey = data.notes.openPrompts[index]?.messageKey;
  if (index >= 0) setNotes(data, { openPrompts: data.notes.openPrompts.toSpliced(index, 1) });
  return messageKey;
}

/** The v2 response, which alone binds a prompt to a message. */
export function acceptPrompt(tx: Transaction, data: OpenSession, prompt: Prompt, id: string): void {
  const { requestId, content } = prompt;
  takePending(tx, data, requestId, "prompt-bound");
  // A prompt that was sent before the version was known is already shown.
  const shownKey = closePrompt(data, requestId);
  const shown = shownKey === undefined ? undefined : find(data, MESSAGE, shownKey);
  if (findMessage(data, "user", id) || isHidden(prompt)) return;
  if (shown) nameMessage(data, editMessage(tx, data, shown), id);
  const message =
    shown ??
    createMessage(tx, data, { role: "user", id }, "prompt-bound")
      .set("content", content, "prompt-bound")
      .save();
  remember(data, "unechoed", message.key, "");
  if (data.notes.absorbsEcho) setNotes(data, { absorbsEcho: false });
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
    const hasShownNext = data.notes.openPrompts.length > 0;
    setNotes(data, { absorbsEcho: hasShownNext, lateReplay: "none" });
    if (hasShownNext) startTurn(tx, data);
    else startNextPrompt(tx, data);
    if (!data.cursor.turnOpen)
      editSession(tx, data, (session) => session.set("activity", "idle", "turn-ended"));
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
    ? rowsSince(data, parseInt(key)).filter(({ turn }) => turn === openTurnIndex(data))
    : NONE;
  const { openMessage, turnsAfter } = data.cursor;
  const index = countOf(data, TURN);
  finishTurn(tx, createTurn(tx, data, null).set("rejected", isRefused, rule), outcome);
  if (data.cursor.turnOpen) moveCursor(data, { turnsAfter: turnsAfter + 1 });
  if (!isHidden(prompt)) createMessage(tx, data, USER, rule, index).set("content", content, rule).save();
  moveRows(tx, data, replies, index, rule);
  if (replies.length > 0) return;
  setOpenMessage(data, null, openMessage);
  // Cline answers as it queues a prompt, and replies once the running turn has ended.
  if (hasRun) moveCursor(data, { owedTurn: index });
}

function rejectPrompt(
  tx: Transaction,
  data: OpenSession,
  prompt: PendingPrompt,
  error: Failure | null,
): void {
  const key = nextKey(tx, data, REJECTED_PROMPT);
  add(tx, data, REJECTED_PROMPT, key, { ...prompt, key, error, seq: tx.seq, at: tx.at }, "prompt-failed");
}

/** No response will come for any prompt. */
export function abandonPrompts(tx: Transaction, data: OpenSession, rule: Rule): void {
  for (const prompt of all(data, PENDING_PROMPT)) {
    remove(tx, data, PENDING_PROMPT, prompt.key, rule);
    rejectPrompt(tx, data, prompt, null);
  }
  setNotes(data, { openPrompts: NONE, absorbsEcho: false, lateReplay: "none" });
}
