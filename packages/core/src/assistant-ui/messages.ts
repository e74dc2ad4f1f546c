import type { TranscriptExchange, TranscriptItem } from "../views/index.js";
import { dig, isEqual, NONE } from "../model/json.js";
import { memoise } from "../model/memoise.js";
import { isSameList } from "../state/windows.js";
import { contentParts, dataPart, isWorking, toolCallPart } from "./parts.js";
import type { AssistantMessage, Part, Status, ThreadMessage, UserMessage } from "./types.js";

type Prompt = TranscriptItem<"message" | "prompt" | "rejectedPrompt">;

const RUNNING: Status = { type: "running" };
const COMPLETE: Status = { type: "complete", reason: "unknown" };
const METADATA = {
  unstable_state: null,
  unstable_annotations: NONE,
  unstable_data: NONE,
  steps: NONE,
  custom: {},
};

function statusOf({ status, cancelled, error, stopReason }: TranscriptExchange): Status {
  if (status === "running") return RUNNING;
  if (cancelled || stopReason === "cancelled") return { type: "incomplete", reason: "cancelled" };
  if (error || status === "rejected" || stopReason === "error")
    return { type: "incomplete", reason: "error", error: error?.message ?? "The prompt failed." };
  if (stopReason === null) return COMPLETE;
  if (stopReason === "end_turn") return { type: "complete", reason: "stop" };
  const reason =
    stopReason === "max_tokens" ? "length" : stopReason === "refusal" ? "content-filter" : "other";
  return { type: "incomplete", reason };
}

function timeOf(item: TranscriptItem | undefined): { createdAt?: Date } {
  const time = dig(item?.value, "at") ?? dig(item?.value, "startedAt");
  return typeof time === "number" ? { createdAt: new Date(time) } : {};
}

function isPrompt(item: TranscriptItem): item is Prompt {
  return item.type === "message"
    ? item.value.role === "user"
    : item.type === "prompt" || item.type === "rejectedPrompt";
}

const userMessage = memoise((item: Prompt): UserMessage => ({
  role: "user",
  id: item.key,
  ...timeOf(item),
  content: contentParts(item),
  attachments: NONE,
  metadata: { custom: { item } },
}));

/** assistant-ui takes nested messages as they are, so each needs a time. */
const dated = memoise((message: ThreadMessage) => ({ createdAt: new Date(0), ...message }));

const parts = new WeakMap<TranscriptItem, readonly Part[]>();

/** Its children have their parts already. */
function partsOf(item: TranscriptItem): readonly Part[] {
  if (item.type === "toolCall" || item.type === "task") {
    const messages = messagesOf(item.key, item.children, isWorking(item) ? RUNNING : COMPLETE).map(dated);
    return [{ ...toolCallPart(item), ...(messages.length > 0 && { messages }) }];
  }
  if (item.type !== "message" || item.value.role === "session") return [dataPart(item)];
  const isThought = item.value.role === "thought";
  return contentParts(item).map((part) =>
    isThought && part.type === "text" ? { ...part, type: "reasoning" } : part,
  );
}

/** From the inside out, since items can nest deeper than the stack. */
function convert(items: readonly TranscriptItem[]): void {
  const isNew = (item: TranscriptItem): boolean => !parts.has(item) && !isPrompt(item);
  const queue = items.filter(isNew);
  for (const { children } of queue) for (const child of children) if (isNew(child)) queue.push(child);
  for (const item of queue.toReversed()) parts.set(item, partsOf(item));
}

/** By a reply's first item or, while it has none, by its prompt. */
const replies = new WeakMap<TranscriptItem, AssistantMessage>();

function reply(
  id: string,
  prompt: Prompt | undefined,
  items: readonly TranscriptItem[],
  status: Status,
): AssistantMessage {
  const anchor = items[0] ?? prompt;
  const content = items.flatMap((item) => parts.get(item) ?? NONE);
  const before = anchor && replies.get(anchor);
  if (before?.id === id && isSameList(before.content, content) && isEqual(before.status, status))
    return before;
  const message = { role: "assistant", id, ...timeOf(anchor), content, status, metadata: METADATA } as const;
  if (anchor) replies.set(anchor, message);
  return message;
}

/** Each prompt, and after it a reply with all up to the next. `status` is that of the last reply. */
function messagesOf(
  key: string,
  items: readonly TranscriptItem[],
  status: Status,
  isOwed = false,
): ThreadMessage[] {
  const messages: ThreadMessage[] = [];
  let prompt: Prompt | undefined;
  let run: TranscriptItem[] = [];
  const close = (outcome: Status): unknown =>
    messages.push(reply(`reply:${(prompt ?? run[0])?.key ?? key}`, prompt, run, outcome));
  for (const item of items) {
    if (!isPrompt(item)) run.push(item);
    else {
      if (run.length > 0) close(COMPLETE);
      messages.push(userMessage(item));
      [prompt, run] = [item, []];
    }
  }
  if (run.length > 0 || isOwed) close(status);
  return messages;
}

const messagesIn = memoise((exchange: TranscriptExchange): readonly ThreadMessage[] => {
  const status = statusOf(exchange);
  convert(exchange.items);
  // A turn that runs or has failed needs a reply to show that on, even an empty one.
  return messagesOf(exchange.key, exchange.items, status, status.type !== "complete");
});

const threadOf = memoise((transcript: readonly TranscriptExchange[]) => transcript.flatMap(messagesIn));

/** A transcript as the `messages` of assistant-ui's external store runtime. Unchanged messages keep their identity. */
export function toThreadMessages(transcript: readonly TranscriptExchange[]): ThreadMessage[] {
  return threadOf(transcript);
}
