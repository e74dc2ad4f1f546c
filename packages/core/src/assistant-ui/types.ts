import type { TranscriptItem } from "../views/index.js";

// The parts of assistant-ui's types that are used, so that the package is no dependency. A test holds them to it.

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

export interface TextPart<Type = "text"> {
  readonly type: Type;
  readonly id: string;
  readonly text: string;
}

export type MediaPart = { readonly id: string } & (
  | { readonly type: "image"; readonly image: string }
  | {
      readonly type: "file";
      readonly data: string;
      readonly mimeType: string;
      readonly filename?: string;
      readonly sourceType?: "url";
    }
);

/** What assistant-ui has no part for, such as a plan, a question or a notice. `name` is the item's `type`. */
export interface DataPart {
  readonly type: "data";
  readonly id: string;
  readonly name: string;
  readonly data: TranscriptItem;
}

/** A call or a task. */
export interface ToolCallPart {
  readonly type: "tool-call";
  /** The item's key, since an agent may use an id again. */
  readonly toolCallId: string;
  readonly toolName: string;
  readonly args: { readonly [key: string]: Json };
  readonly argsText: string;
  /** A call's output as text, or a task's result. */
  readonly result?: string;
  readonly isPreliminary?: boolean;
  readonly isError?: boolean;
  readonly artifact: TranscriptItem<"toolCall" | "task">;
  /** The call's last permission. `id` is that permission's `key`. */
  readonly approval?: {
    readonly id: string;
    readonly options: readonly { readonly id: string; readonly kind: string; readonly label: string }[];
    readonly optionId?: string;
    readonly approved?: boolean;
    readonly resolution?: "cancelled";
  };
  /** The item's children. */
  readonly messages?: readonly (ThreadMessage & { readonly createdAt: Date })[];
}

export type UserPart = TextPart | MediaPart | DataPart;
export type Part = UserPart | TextPart<"reasoning"> | ToolCallPart;

export type Status =
  | { readonly type: "running" }
  | { readonly type: "complete"; readonly reason: "stop" | "unknown" }
  | {
      readonly type: "incomplete";
      readonly reason: "cancelled" | "length" | "content-filter" | "other" | "error";
      readonly error?: string;
    };

export interface UserMessage {
  readonly role: "user";
  readonly id: string;
  readonly createdAt?: Date;
  readonly content: readonly UserPart[];
  readonly attachments: readonly never[];
  readonly metadata: { readonly custom: { readonly item: TranscriptItem } };
}

export interface AssistantMessage {
  readonly role: "assistant";
  readonly id: string;
  readonly createdAt?: Date;
  readonly content: readonly Part[];
  readonly status: Status;
  readonly metadata: {
    readonly unstable_state: null;
    readonly unstable_annotations: readonly never[];
    readonly unstable_data: readonly never[];
    readonly steps: readonly never[];
    readonly custom: Readonly<Record<string, never>>;
  };
}

/** One of assistant-ui's `ThreadMessageLike`. */
export type ThreadMessage = UserMessage | AssistantMessage;
