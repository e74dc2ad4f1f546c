import type { DiagnosticCode } from "../model/diagnostics.js";
import type {
  Compaction,
  Connection,
  Elicitation,
  Message,
  Notice,
  Permission,
  Plan,
  Session,
  Terminal,
  ToolCall,
  Turn,
} from "../model/entities.js";
import type { HostMessage, ProtocolVersion, RequestId } from "../model/events.js";
import type { RunStatus } from "../model/tasks.js";
import type { Rule } from "../model/transitions.js";
import type { ContentBlock, JsonObject, ToolCallContent, Usage } from "../model/values.js";
import type { WorkKind } from "../state/session-data.js";

/** What one report does to one field. A field that it leaves out has no edit. */
export type Edit<V> =
  | { readonly op: "set"; readonly value: V; readonly rule: Rule }
  | { readonly op: "clear"; readonly rule: Rule }
  | { readonly op: "keep"; readonly sent: unknown; readonly rule: Rule };

/** `_meta` is the one field that can be patched by key. */
export type MetaEdit = Edit<JsonObject | null> | { readonly op: "merge"; readonly value: JsonObject };

export type Patch<E> = { -readonly [Field in keyof E]?: Edit<E[Field]> | undefined };

interface InSession {
  readonly sessionId: string;
}

export interface Upsert<E> extends InSession {
  readonly fields: Patch<E>;
  readonly meta?: MetaEdit | undefined;
}

export type TurnOutcome = Pick<Turn, "stopReason" | "error" | "usage">;

/** A snapshot of a session's foreground and background work. */
export interface StateReport extends TurnOutcome {
  readonly activity: Session["activity"];
  /** `undefined` when the list was sent malformed. */
  readonly background: Session["background"] | undefined;
}

export interface TerminalChange extends Upsert<Terminal> {
  readonly type: "terminal";
  readonly id: string;
  /** Replaces the output. */
  readonly output?: Edit<Output> | undefined;
  readonly added?: Output | undefined;
}

/** Text, or bytes as the character codes of a string, in which a character may be incomplete. */
export type Output = { readonly text: string } | { readonly bytes: string };

export interface ToolCallChange extends Upsert<ToolCall> {
  readonly type: "toolCall";
  readonly id: string;
  readonly ifMissing: "create" | "park";
  readonly ifFinished: "patch" | "restart";
  /** The update as it was sent, to keep if it must wait. */
  readonly source: JsonObject;
  readonly added: ToolCallContent | undefined;
  // An agent's private form may fill in what follows.
  parentId: string | undefined;
  interrupted: boolean;
  terminals: readonly TerminalChange[];
}

export interface MessageChange extends Upsert<Message> {
  readonly type: "message";
  readonly role: Message["role"];
  readonly id: string;
}

export interface ChunkChange extends InSession {
  readonly type: "chunk";
  readonly role: Message["role"];
  readonly id: string | null;
  readonly block: ContentBlock;
}

export interface CompactionChange extends Upsert<Compaction> {
  readonly type: "compaction";
  readonly id: string;
  readonly added?: ContentBlock;
}

export interface ChildChange extends Upsert<Session> {
  readonly type: "child";
  readonly childId: string;
  readonly state: StateReport | undefined;
}

/** A report on work inside the agent that stands for a task. */
export interface WorkChange extends InSession {
  readonly type: "work";
  readonly kind: WorkKind;
  readonly id: string;
  /** The source of the task to open for it. Without one, the report applies only to a known task. */
  readonly opens?: "subagent" | "background" | undefined;
  /** Whether it can be given more work after it has settled. */
  readonly resumes?: boolean;
  readonly detached?: boolean;
  readonly status: RunStatus;
  readonly title?: string | null;
  readonly result?: string | null;
  readonly toolCallId?: string | null;
  readonly childId?: string;
}

/** What a task server told the parent about a task. */
export interface TaskReport extends InSession {
  readonly type: "taskReport";
  readonly taskId: string;
  readonly childId: string;
  readonly toolCallId: string;
  readonly title: string | null;
  readonly status: RunStatus;
  readonly waitsForChildren: boolean;
  readonly hasPendingRuns: boolean;
  readonly summary: string | null;
  readonly latestStatus: RunStatus | null;
  readonly latestSummary: string | null;
}

/** More work, sent to a child through a task server. */
export interface TaskSend extends InSession {
  readonly type: "taskSend";
  readonly taskId: string | null;
  readonly childId: string;
  readonly runId: string;
  readonly toolCallId: string;
  readonly status: "queued" | "running";
}

/** A task's outcome, as a prompt tells it to the parent. */
export interface Wake {
  readonly taskId: string;
  readonly title: string | null;
  readonly status: RunStatus;
  readonly result: string | null;
}

interface Answerable extends InSession {
  readonly requestId: RequestId;
}

export interface PromptChange extends Answerable {
  readonly type: "prompt";
  readonly content: readonly ContentBlock[];
  /** Whether the prompt is the user's message at once, or waits for the agent to place it. */
  readonly placement: "show" | "wait";
}

export interface PromptAccepted extends Answerable {
  readonly type: "promptAccepted";
  readonly messageId: string;
  readonly content: readonly ContentBlock[];
}

export interface PermissionChange extends Answerable, Upsert<Permission> {
  readonly type: "permission";
  readonly toolCall: ToolCallChange | undefined;
  readonly titleFrom: "call" | "request";
}

export interface ElicitationChange {
  readonly type: "elicitation";
  readonly sessionId: string | null;
  readonly requestId: RequestId;
  readonly fields: Patch<Elicitation>;
}

export type Answer =
  | { readonly status: "selected"; readonly optionId: string }
  | { readonly status: "accepted" | "declined" | "cancelled" };

export interface DiagnosticChange {
  readonly type: "diagnostic";
  readonly code: DiagnosticCode;
  readonly message: string;
  /** Names a subject that is reported only the first time. */
  readonly once?: string;
}

export type TaskChange =
  | WorkChange
  | TaskReport
  | TaskSend
  | { readonly type: "taskStopped"; readonly taskId: string; readonly status: RunStatus }
  | Extract<HostMessage, { type: `task.${string}` | "run.updated" }>;

/** Everything that an event can do, with the differences between versions and agents turned into data. */
export type Change =
  | DiagnosticChange
  | {
      readonly type: "version";
      readonly version: ProtocolVersion;
      readonly rule: Rule;
      readonly adoptsOrphans: boolean;
    }
  | { readonly type: "handshake"; readonly fields: Patch<Connection> }
  | ({ readonly type: "session" } & Upsert<Session>)
  | ({ readonly type: "usage" } & Upsert<Usage>)
  | ({ readonly type: "mcpServers"; readonly names: readonly string[] } & InSession)
  | ({ readonly type: "sessionClosed" } & InSession)
  | ({ readonly type: "state"; readonly report: StateReport } & InSession)
  | ({ readonly type: "cancel"; readonly endsRequests: boolean } & InSession)
  | ({ readonly type: "terminalCancel"; readonly id: string; readonly requested: boolean } & InSession)
  | ({ readonly type: "plan"; readonly id: string } & Upsert<Plan>)
  | ({ readonly type: "planRemoved"; readonly id: string } & InSession)
  | ({ readonly type: "notice"; readonly notice: Omit<Notice, "key" | "at"> } & InSession)
  | ({ readonly type: "promptEnded"; readonly outcome: TurnOutcome } & Answerable)
  | { readonly type: "strayTurnEnd"; readonly outcome: TurnOutcome }
  | ({ readonly type: "replayRequested" } & Answerable)
  | ({ readonly type: "replayFailed" } & Answerable)
  | ({ readonly type: "replayAnswered"; readonly ifEmpty: "wait" | "end" } & Answerable)
  | ({ readonly type: "replayComplete" } & InSession)
  | { readonly type: "answer"; readonly requestId: RequestId; readonly answer: Answer; readonly rule: Rule }
  | { readonly type: "elicitationComplete"; readonly elicitationId: string }
  | ChunkChange
  | MessageChange
  | ToolCallChange
  | TerminalChange
  | CompactionChange
  | ChildChange
  | TaskChange
  | PromptChange
  | PromptAccepted
  | PermissionChange
  | ElicitationChange
  | HostMessage;
