import { isCopyOf, textOf } from "../../model/content.js";
import type { ContentBlock } from "../../model/values.js";
import * as table from "../../state/collections/table.js";
import { show, tableOf } from "../../state/lists.js";
import type { Transcript } from "../../state/session-data.js";
import { MESSAGE, type Message, type StoredMessage } from "../../entities/message.js";
import { ROW } from "../../entities/row.js";

/** What an update to a history is about. Nothing marks it as replayed or live, so this is all there is to go by. */
export interface Piece {
  readonly role?: Message["role"];
  /** Of the message, or without a role of the call. */
  readonly id?: string | null | undefined;
  readonly content?: readonly ContentBlock[];
}

export function repeats({ role, content = [] }: Piece, message: StoredMessage | undefined): boolean {
  if (!message || message.role !== role) return false;
  return isCopyOf(textOf(content), textOf(show(MESSAGE, message).content));
}

/** The prompt that a history starts with, as its replay will. */
export function firstPrompt(history: Transcript): StoredMessage | undefined {
  const first = table.first(tableOf(history, MESSAGE));
  return first?.role === "user" ? first : undefined;
}

/** Whether a replay has got to the last words of a history. */
export function endsHistory({ role, content = [] }: Piece, history: Transcript): boolean {
  const last = table.last(tableOf(history, MESSAGE));
  if (!last || last.role !== role || table.last(tableOf(history, ROW))?.type === "toolCall") return false;
  const text = textOf(content);
  return text !== "" && textOf(show(MESSAGE, last).content.slice(-1)).endsWith(text);
}
