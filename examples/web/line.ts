import {
  textOf,
  type ConversationItems,
  type ConversationRow,
  type Exchange,
  type ListWindow,
} from "@acp-fold/core";

/** The page draws the newest exchanges, so a new row costs the same however long the session is. */
export const WINDOW: ListWindow = { last: 50 };

/** What all four frameworks draw for a row. */
export interface Line {
  readonly text: string;
  readonly role?: string;
  readonly status?: string;
}

export function keyOf({ type, key }: ConversationRow): string {
  return `${type}:${key}`;
}

export function lineOf(item: ConversationItems[keyof ConversationItems] | undefined): Line | undefined {
  if (!item) return undefined;
  if ("role" in item) return { role: item.role, text: textOf(item.content) };
  if ("optionId" in item) {
    const chosen = item.options.find(({ optionId }) => optionId === item.optionId);
    return { role: "permission", text: `Permission: ${chosen?.name ?? item.status}` };
  }
  if ("severity" in item) return { role: "notice", text: item.title };
  if ("title" in item) return { status: item.status, text: item.title ?? "" };
  // A prompt that waits, or that was refused.
  if ("requestId" in item && "content" in item) return { role: "user", text: textOf(item.content) };
  return undefined;
}

/** What to say below an exchange, unless it simply runs or has ended well. */
export function noteOf({ status, cancelled, error, stopReason }: Exchange): string | null {
  if (typeof error?.["message"] === "string") return error["message"];
  if (status === "queued" || status === "rejected") return `The prompt is ${status}.`;
  if (cancelled) return "The turn was cancelled.";
  return stopReason === "end_turn" ? null : stopReason;
}
