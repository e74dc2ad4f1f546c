import { textOf, type ListWindow, type TranscriptExchange, type TranscriptItem } from "@acp-fold/core";

/** The page draws the newest exchanges, so a new row costs the same however long the session is. */
export const WINDOW: ListWindow = { last: 50 };

/** What all four frameworks draw for an item. */
export interface Line {
  readonly text: string;
  readonly role?: string;
  readonly status?: string;
}

export function lineOf({ type, value }: TranscriptItem): Line {
  switch (type) {
    case "message":
      return { role: value.role, text: textOf(value.content) };
    case "prompt":
    case "rejectedPrompt":
      return { role: "user", text: textOf(value.content) };
    case "toolCall":
    case "task":
      return { status: value.status, text: value.title ?? "" };
    case "permission": {
      const chosen = value.options.find(({ optionId }) => optionId === value.optionId);
      return { role: "note", text: `Permission: ${chosen?.name ?? value.status}` };
    }
    case "elicitation":
      return { role: "note", text: `${value.message ?? "Question"} (${value.status})` };
    case "plan":
      return { role: "note", text: value.content ?? value.entries.map(({ content }) => content).join("\n") };
    case "notice":
      return { role: "note", text: value.title };
    case "compaction":
      return { role: "note", text: `Compaction: ${value.status}` };
  }
}

/** What to say below an exchange, unless it simply runs or has ended well. */
export function noteOf({ status, cancelled, error, stopReason }: TranscriptExchange): string | null {
  if (error) return error.message;
  if (status === "queued" || status === "rejected") return `The prompt is ${status}.`;
  if (cancelled) return "The turn was cancelled.";
  return stopReason === "end_turn" ? null : stopReason;
}
