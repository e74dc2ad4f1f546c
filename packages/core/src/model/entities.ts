import type { ProtocolVersion, RequestId } from "./events.js";
import type {
  BackgroundWork,
  ContentBlock,
  ExitStatus,
  JsonObject,
  Named,
  Open,
  PermissionOption,
  PlanEntry,
  ToolCallContent,
  ToolCallLocation,
  Usage,
} from "./values.js";

/** What the handshake said. `capabilities` are as sent; `supports` reads both versions. */
export interface Connection {
  readonly protocolVersion: ProtocolVersion | null;
  readonly agent: { readonly name: string; readonly version: string | null } | null;
  readonly capabilities: JsonObject | null;
  readonly authMethods: readonly Named[];
}

/** A session's own fields, without its lists. */
export interface Session {
  readonly id: string;
  readonly parentId: string | null;
  readonly title: string | null;
  readonly description: string | null;
  readonly cwd: string | null;
  readonly additionalDirectories: readonly string[];
  readonly updatedAt: string | null;
  readonly capabilities: JsonObject | null;
  readonly meta: JsonObject | null;
  readonly closed: boolean;
  readonly replaying: boolean;
  readonly stopReason: string | null;
  readonly usage: Usage | null;
  readonly commands: readonly Named[];
  readonly configOptions: readonly Named[];
  readonly modes: readonly Named[];
  readonly modeId: string | null;
  readonly activity: "idle" | "running" | "requires_action" | "unknown";
  /** `null` while the agent does not report it. */
  readonly background: readonly BackgroundWork[] | null;
}

/** One stretch of foreground work. */
export interface Turn {
  readonly startedAt: number | null;
  readonly endedAt: number | null;
  readonly stopReason: string | null;
  readonly error: JsonObject | null;
  readonly usage: JsonObject | null;
}

/** A place in a session's timeline. `getItem` gives what it points to. */
export interface TimelineRow {
  readonly type: "message" | "toolCall" | "plan" | "task" | "compaction";
  readonly key: string;
  readonly seq: number;
  readonly at: number | null;
  /** An index into the session's turns, or `null` outside a turn. */
  readonly turn: number | null;
}

/** What the user, the agent or another session said, or what the agent thought. */
export interface Message {
  readonly key: string;
  readonly id: string | null;
  readonly role: "user" | "agent" | "thought" | "session";
  readonly content: readonly ContentBlock[];
  readonly senderId: string | null;
  readonly recipientId: string | null;
  readonly senderMessageId: string | null;
  readonly recipientMessageId: string | null;
  readonly meta: JsonObject | null;
}

type ReportedStatus = "pending" | "in_progress" | "paused" | "completed" | "failed" | "cancelled";

/** A tool call, with every report applied. */
export interface ToolCall {
  readonly key: string;
  readonly id: string;
  readonly name: string | null;
  readonly title: string | null;
  readonly kind: Open<
    "read" | "edit" | "delete" | "move" | "search" | "execute" | "think" | "fetch" | "switch_mode" | "other"
  >;
  /** What to draw. It differs from `reportedStatus` for a call that was cancelled or left open. */
  readonly status: Open<ReportedStatus | "unresolved">;
  /** What the agent said. */
  readonly reportedStatus: Open<ReportedStatus>;
  readonly content: readonly ToolCallContent[];
  readonly locations: readonly ToolCallLocation[];
  readonly rawInput: unknown;
  readonly rawOutput: unknown;
  readonly meta: JsonObject | null;
  readonly capabilities: JsonObject | null;
  readonly mcp: { readonly server: string; readonly tool: string } | null;
  /** The id of the call that this one runs inside. */
  readonly parentId: string | null;
  readonly terminalIds: readonly string[];
  readonly startedAt: number | null;
  readonly endedAt: number | null;
}

/** A command and its decoded output. */
export interface Terminal {
  readonly id: string;
  readonly command: string | null;
  readonly cwd: string | null;
  readonly output: string;
  readonly exitStatus: ExitStatus | null;
  readonly size: { readonly cols: number; readonly rows: number } | null;
  readonly capabilities: JsonObject | null;
  readonly meta: JsonObject | null;
  readonly truncated: boolean;
  /** How many characters before `output` were dropped at the limit. */
  readonly droppedChars: number;
  /** Rises when `output` is replaced. While it stays the same, a widget can append. */
  readonly epoch: number;
}

/** One `session/request_permission`. */
export interface Permission {
  readonly key: string;
  readonly requestId: RequestId;
  readonly toolCallId: string | null;
  readonly title: string | null;
  readonly description: string | null;
  readonly subject: JsonObject | null;
  readonly options: readonly PermissionOption[];
  readonly optionId: string | null;
  readonly meta: JsonObject | null;
  readonly status: "pending" | "selected" | "cancelled";
}

/** One `elicitation/create`. The user's answer is not stored. */
export interface Elicitation {
  readonly key: string;
  readonly requestId: RequestId;
  readonly sessionId: string | null;
  readonly toolCallId: string | null;
  readonly mode: Open<"form" | "url"> | null;
  readonly message: string | null;
  readonly requestedSchema: JsonObject | null;
  readonly url: string | null;
  readonly elicitationId: string | null;
  readonly status: "pending" | "accepted" | "completed" | "declined" | "cancelled";
}

/** A request that waits for the user. */
export type PendingRequest =
  | (Permission & { readonly type: "permission"; readonly sessionId: string })
  | (Elicitation & { readonly type: "elicitation" });

/** A list of steps, or a Markdown document. */
export interface Plan {
  readonly id: string;
  readonly type: Open<"items" | "markdown">;
  readonly entries: readonly PlanEntry[];
  readonly content: string | null;
  readonly path: string | null;
}

/** One compaction of a session's context. */
export interface Compaction {
  readonly id: string;
  readonly status: Open<"in_progress" | "completed" | "failed" | "cancelled">;
  readonly summary: readonly ContentBlock[];
  readonly error: string | null;
  readonly meta: JsonObject | null;
}

/** Something that the agent wants the user to know, outside the history. */
export interface Notice {
  readonly key: string;
  readonly severity: Open<"info" | "warning" | "error">;
  readonly title: string;
  readonly description: string | null;
  readonly meta: JsonObject | null;
  readonly at: number | null;
}

/** A v2 prompt that the agent has not yet placed in the conversation. */
export interface PendingPrompt {
  readonly key: string;
  readonly requestId: RequestId;
  readonly content: readonly ContentBlock[];
}

/** A v1 update that waits for its call to be announced. */
export interface Orphan {
  readonly key: string;
  readonly toolCallId: string;
  readonly seq: number;
  readonly update: JsonObject;
}
