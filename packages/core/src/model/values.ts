/** A JSON object whose keys acp-fold does not interpret. */
export type JsonObject = Readonly<Record<string, unknown>>;

/** One of the listed strings, or a custom or future one, which is kept as sent. */
export type Open<Known extends string> = Known | (string & {});

/** A field that may be left out or be `null`, which mean the same. */
export type Maybe<T> = T | null | undefined;

/** An object of ACP's. Keys that ACP does not define are kept. */
export interface Sent extends JsonObject {
  readonly _meta?: Maybe<JsonObject>;
}

/**
 * The `type` of a kind that ACP does not list, which is kept as sent. It is typed as a custom one, so that
 * checking `type` narrows to the listed kinds. A future kind has no underscore: compare `String(type)`.
 */
export type OtherKind = `_${string}`;

interface Annotations extends Sent {
  readonly audience?: Maybe<readonly Open<"user" | "assistant">[]>;
  readonly priority?: Maybe<number>;
  readonly lastModified?: Maybe<string>;
}

interface Block<Type> extends Sent {
  readonly type: Type;
  readonly text?: string | undefined;
  readonly annotations?: Maybe<Annotations>;
}

interface TextBlock extends Block<"text"> {
  readonly text: string;
}

interface MediaBlock<Type> extends Block<Type> {
  /** In base64. */
  readonly data: string;
  readonly mimeType: string;
  readonly uri?: Maybe<string>;
}

interface Icon extends Sent {
  readonly src: string;
  readonly mimeType?: Maybe<string>;
  readonly sizes?: Maybe<readonly string[]>;
  readonly theme?: Maybe<Open<"light" | "dark">>;
}

interface LinkBlock extends Block<"resource_link"> {
  readonly uri: string;
  readonly name: string;
  readonly title?: Maybe<string>;
  readonly description?: Maybe<string>;
  readonly mimeType?: Maybe<string>;
  readonly size?: Maybe<number>;
  readonly icons?: Maybe<readonly Icon[]>;
}

/** It has either `text`, or `blob` in base64. */
interface Resource extends Sent {
  readonly uri: string;
  readonly mimeType?: Maybe<string>;
  readonly text?: string | undefined;
  readonly blob?: string | undefined;
}

interface ResourceBlock extends Block<"resource"> {
  readonly resource: Resource;
}

interface SkillBlock extends Block<"skill"> {
  readonly name: string;
}

/** A piece of a message. Checking `type` narrows it. */
export type ContentBlock =
  | TextBlock
  | MediaBlock<"image">
  | MediaBlock<"audio">
  | LinkBlock
  | ResourceBlock
  | SkillBlock
  | Block<OtherKind>;

interface Output<Type> extends Sent {
  readonly type: Type;
  readonly terminalId?: string | undefined;
}

interface BlockOutput extends Output<"content"> {
  readonly content: ContentBlock;
}

interface FileChange extends Sent {
  readonly operation: Open<"add" | "delete" | "modify" | "move" | "copy">;
  readonly path?: string | undefined;
  readonly oldPath?: Maybe<string>;
  readonly fileType?: Maybe<Open<"text" | "binary" | "directory" | "symlink">>;
  readonly mimeType?: Maybe<string>;
}

interface Patch extends Sent {
  readonly format: Open<"git_patch">;
  readonly text: string;
}

/** v1 has `path` and the texts, and v2 `changes` and `patch`. `diffsOf` reads both. */
interface DiffOutput extends Output<"diff"> {
  readonly path?: string | undefined;
  readonly oldText?: Maybe<string>;
  readonly newText?: Maybe<string>;
  readonly changes?: readonly FileChange[] | undefined;
  readonly patch?: Maybe<Patch>;
}

interface TerminalOutput extends Output<"terminal"> {
  readonly terminalId: string;
}

interface SessionOutput extends Output<"session"> {
  readonly sessionId: string;
}

/** A piece of a tool call's output. Checking `type` narrows it. */
export type ToolCallContent = BlockOutput | DiffOutput | TerminalOutput | SessionOutput | Output<OtherKind>;

/** A file that a tool call touches. */
export interface ToolCallLocation extends Sent {
  readonly path: string;
  readonly line?: number | null | undefined;
}

/** One answer that a permission request offers. */
export interface PermissionOption extends Sent {
  readonly optionId: string;
  readonly name: string;
  readonly kind: Open<"allow_once" | "allow_always" | "reject_once" | "reject_always">;
}

/** One step of a plan. */
export interface PlanEntry extends Sent {
  readonly content: string;
  readonly priority?: Open<"high" | "medium" | "low"> | undefined;
  readonly status: Open<"pending" | "in_progress" | "completed" | "cancelled">;
}

/** One item of a session's `background` list. */
export interface BackgroundWork extends Sent {
  readonly type: Open<"terminal" | "tool_call" | "subagent">;
  readonly terminalId?: string | undefined;
  readonly toolCallId?: string | undefined;
  readonly sessionId?: string | undefined;
}

/** What a command, a mode, a model, a config option and a way to sign in all have. */
export interface Named extends Sent {
  readonly name: string;
  readonly description?: Maybe<string>;
}

/** What the client may ask of a subagent, a tool call or a terminal. */
export interface Controls extends Sent {
  readonly cancel?: Maybe<JsonObject>;
}

/** A JSON-RPC error, as sent. */
export interface Failure extends Sent {
  readonly code?: Maybe<number>;
  readonly message: string;
  readonly data?: unknown;
}
