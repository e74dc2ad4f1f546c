import type { OpenSession } from "../../editing/transaction.js";
import { isCopyOf, textOf } from "../../model/content.js";
import type { ContentBlock } from "../../model/values.js";
import { all, countOf, get, setTable, tableOf } from "../../state/lists.js";
import { EMPTY_TRANSCRIPT, type Transcript } from "../../state/session-data.js";
import { MESSAGE } from "../../entities/message.js";
import { moveCursor } from "../../editing/sessions.js";
import { ROW } from "../../entities/row.js";
import { TURN } from "../../entities/turn.js";

const HEAD_CHARS = 200;

/** How many prompts in a row a replay may leave out, such as commands and those that were refused. */
const LOOKAHEAD = 16;

/** A history with nothing but its turns, and what it takes to give the replayed rows back to them. */
export function turnsOf(history: Transcript): Transcript {
  if (countOf(history, TURN) === 0) return EMPTY_TRANSCRIPT;
  const prompts = all(history, ROW).flatMap(({ type, key, turn }) => {
    const message = type === "message" ? get(history, MESSAGE, key) : undefined;
    return message?.role === "user" ? [{ head: headOf(message.content), turn }] : [];
  });
  const { turnOpen, turnsAfter } = history.cursor;
  const reload = { prompts, next: 0, turn: null };
  const kept = { ...EMPTY_TRANSCRIPT, cursor: { ...EMPTY_TRANSCRIPT.cursor, turnOpen, turnsAfter, reload } };
  setTable(kept, TURN, tableOf(history, TURN));
  return kept;
}

function headOf(content: readonly ContentBlock[]): string {
  return textOf(content).trim().slice(0, HEAD_CHARS);
}

/** A replayed prompt, and the rows after it, are in the turn of the next live prompt that it repeats. */
export function followReplayedPrompt(data: OpenSession, content: readonly ContentBlock[]): void {
  const { reload } = data.cursor;
  if (!reload) return;
  const said = headOf(content);
  const ahead = reload.prompts.slice(reload.next, reload.next + LOOKAHEAD);
  const same = ahead.findIndex(({ head }) => head === said);
  const found = same < 0 ? ahead.slice(0, 2).findIndex(({ head }) => isCopyOf(said, head)) : same;
  moveCursor(data, {
    reload: { ...reload, next: reload.next + found + 1, turn: ahead[found]?.turn ?? null },
  });
}
