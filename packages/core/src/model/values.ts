/** A JSON object whose keys acp-fold does not interpret. */
export type JsonObject = Readonly<Record<string, unknown>>;

/** One of the listed strings, or a custom or future one, which is kept as sent. */
export type Open<Known extends string> = Known | (string & {});

/** A piece of a message, as sent. `text` is there when `type` is `"text"`. */
export interface ContentBlock extends JsonObject {
  readonly type: Open<"text" | "image" | "audio" | "resource_link" | "resource">;
  readonly text?: string | undefined;
}

/** A piece of a tool call's output, as sent. Read diffs with `diffsOf`. */
export interface ToolCallContent extends JsonObject {
  readonly type: Open<"content" | "diff" | "terminal" | "session">;
  readonly content?: unknown;
  readonly terminalId?: string | undefined;
}

/** A file that a tool call touches. */
export interface ToolCallLocation extends JsonObject {
  readonly path: string;
  readonly line?: number | null | undefined;
}

/** One answer that a permission request offers. */
export interface PermissionOption extends JsonObject {
  readonly optionId: string;
  readonly name: string;
  readonly kind: Open<"allow_once" | "allow_always" | "reject_once" | "reject_always">;
}

/** One step of a plan. */
export interface PlanEntry extends JsonObject {
  readonly content: string;
  readonly priority?: Open<"high" | "medium" | "low"> | undefined;
  readonly status: Open<"pending" | "in_progress" | "completed" | "cancelled">;
}

/** One item of a session's `background` list. */
export interface BackgroundWork extends JsonObject {
  readonly type: Open<"terminal" | "tool_call" | "subagent">;
  readonly terminalId?: string | undefined;
  readonly toolCallId?: string | undefined;
  readonly sessionId?: string | undefined;
}

/** A command, mode, configuration option or authentication method, as sent. */
export interface Named extends JsonObject {
  readonly name: string;
}
