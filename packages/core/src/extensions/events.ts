import type { Message } from "../entities/message.js";
import type { ExitStatus } from "../entities/terminal.js";
import type { ToolCall } from "../entities/tool-call.js";
import type { RunStatus } from "../model/status.js";
import type { ContentBlock, JsonObject } from "../model/values.js";
import type { AcpState } from "../state/state.js";

/** A request, a notification or a session update, as an extension's handler gets it. */
export interface ExtensionMessage<Params = JsonObject> {
  /** Of an update kind, the update. With a schema, what that made of them. Do not change them. */
  readonly params: Params;
  readonly from: "client" | "agent";
  /** The whole JSON-RPC message. */
  readonly message: JsonObject;
}

/** A response, with the `params` of its request. One of `result` and `error` is `null`. */
export interface ExtensionResponse<Params = JsonObject> {
  readonly params: Params;
  readonly result: JsonObject | null;
  readonly error: JsonObject | null;
}

/** A response to any request that the state knows. */
export interface ResponseEvent extends Omit<ExtensionResponse, "params"> {
  readonly method: string;
  /** The session that the request named. */
  readonly sessionId: string | null;
}

/** A report on a tool call. */
export interface ToolCallEvent {
  /** With this report applied. */
  readonly call: ToolCall;
  readonly before: ToolCall;
  /** This one report, as it was sent. */
  readonly update: JsonObject;
  /** The names of the MCP servers that the client gave the session. */
  readonly mcpServers: readonly string[];
}

/** A prompt, or a change to a message of the user's. */
export interface UserMessageEvent {
  readonly sessionId: string;
  /** The message's key, or `null` for a prompt as it is sent. */
  readonly key: string | null;
  /** The chunk, if it came as one. */
  readonly added: ContentBlock | undefined;
  /** All of it so far. Reading it costs its length. */
  readonly content: readonly ContentBlock[];
}

/** A chunk of a message, before it is folded. */
export interface ChunkEvent {
  readonly role: Message["role"];
  readonly content: ContentBlock;
  /** The update, as it was sent. */
  readonly update: JsonObject;
  readonly sessionId: string;
  /** The session's newest message, which most chunks go on with. Not given while a replay is matched. */
  readonly newest?: Message | undefined;
  /** For the selectors. Do not keep it. */
  readonly state: AcpState;
}

/** What an agent says of a chunk in a form of its own. Of each fact, the first extension's counts. */
export interface ChunkFacts {
  /** Who speaks: the id of the call that it is said inside. */
  readonly parentId?: string | undefined;
  /** In the place of `parentId`: the `workId` of that call. */
  readonly insideWork?: string | undefined;
  /** Its message's id, where the update has none. */
  readonly messageId?: string | undefined;
  /** The update's own id names more than one message, so it is folded as if it had none. */
  readonly ignoresId?: boolean | undefined;
  /** It does not go on with the id-less message before it. */
  readonly starts?: boolean | undefined;
  /** The id-less chunk after it starts a new message. */
  readonly ends?: boolean | undefined;
  /** It is not the user's or the agent's own words, and goes into no message. */
  readonly hidden?: boolean | undefined;
}

/** What an agent says of a tool call in a form of its own. Of each fact, the first extension's counts. */
export interface CallFacts {
  /** `sources` are the fields and `_meta` keys that it was read from: a `null` for one of them removes it. */
  readonly mcp?:
    | { readonly server: string; readonly tool: string; readonly sources?: readonly string[] | undefined }
    | undefined;
  readonly parentId?: string | undefined;
  /** The agent's own id for the work that it has started. A task report's `toolCallId` may then be that. */
  readonly workId?: string | readonly string[] | undefined;
  /** In the place of `parentId`: the `workId` of the work that it is part of, else of the call that `encloses`. */
  readonly insideWork?: string | undefined;
  /** While it runs, text with no mark of a speaker is its subagent's. With `"all"`, so are new calls. */
  readonly encloses?: "text" | "all" | undefined;
  /** The tool's name. */
  readonly name?: string | undefined;
  /** What really happened, whatever is reported. It stands until the reported status changes. */
  readonly status?: "completed" | "failed" | "cancelled" | undefined;
  /** The terminals that it runs. `output` is appended. */
  readonly terminals?: readonly TerminalFacts[] | undefined;
}

/** What an agent says of a call's output in a form of its own. A terminal's output and exit code outrank it. */
export interface OutputFacts {
  readonly text?: string | undefined;
  readonly command?: string | undefined;
  /** `null` where the `rawOutput` has one that means nothing, as after a signal. */
  readonly exitCode?: number | null | undefined;
}

interface TerminalFacts {
  readonly id: string;
  readonly cwd?: string | undefined;
  readonly output?: string | undefined;
  readonly exitStatus?: ExitStatus | undefined;
}

/** Work inside the agent, which is folded into a task. A later report names it in the same way. */
export interface TaskReport {
  /** The agent's own name for the work. Without one, the call is the work, and gives what is left out here. */
  readonly id?: string | undefined;
  readonly toolCallId?: string | null | undefined;
  /** Opens the task. Without it, the report applies only to one that is open already. */
  readonly source?: "subagent" | "background" | undefined;
  /** Given with a call, it also serves later reports as the `id`. */
  readonly childId?: string | undefined;
  /** `childId` is a session, which becomes this one's child. Reports decide the task, and not the child's turns. */
  readonly adopts?: boolean | undefined;
  readonly title?: string | null | undefined;
  /** That of the work itself, also where its call only launched it. */
  readonly status?: RunStatus | undefined;
  /** A task that has ended without one takes it from a later report with the same `status`. */
  readonly result?: string | null | undefined;
  /** The call only launches the work, so its completion is no outcome and its output no result. */
  readonly detached?: boolean | undefined;
  /** The work can go on after it has settled, which opens a follow-up. */
  readonly resumes?: boolean | undefined;
}

/** One stretch of a child's work, as its server lists it. */
export interface RunReport {
  readonly status: RunStatus;
  readonly result?: string | null | undefined;
  /** `false` for a run that ended without leaving the queue. */
  readonly started?: boolean | undefined;
}

/** Work that a server runs. It goes on without the agent, and its parent is owed a wake. */
export interface DelegatedTaskReport {
  readonly source: "delegated";
  readonly id: string;
  /** Opens the task, if it is not known. */
  readonly childId?: string | undefined;
  /** Opens a follow-up of this task, as `id#2` if the `id` is taken. The host's tasks are the host's to follow up. */
  readonly follows?: string | undefined;
  readonly toolCallId?: string | null | undefined;
  readonly title?: string | null | undefined;
  /** All its runs, from which the task is derived. One that has settled, or that the host announced, ignores them. */
  readonly runs?: readonly RunReport[] | undefined;
  readonly waitsForChildren?: boolean | undefined;
  readonly requiresAction?: boolean | undefined;
  /** What the server claims. An outcome that `runs` do not bear out is refused. */
  readonly status?: RunStatus | undefined;
  /** A task that has settled without a result takes this one. */
  readonly result?: string | null | undefined;
  /** What the parent now has of a settled task. `disposed` without `runs` cancels an unsettled one. */
  readonly delivery?: "delivered" | "acknowledged" | "disposed" | undefined;
  /** The message that told the outcome. While it stays the same, a later `result` replaces the first. */
  readonly messageKey?: string | null | undefined;
}

/** What a task server has told a session of a task that it delegated. */
export type DelegationReport =
  | {
      /** Where the task stands. `latestStatus` and `latestSummary` are those of the child's last run. */
      readonly type: "status";
      readonly taskId: string;
      readonly childId: string;
      readonly toolCallId: string;
      readonly title: string | null;
      readonly status: RunStatus;
      readonly waitsForChildren: boolean;
      readonly hasPendingRuns: boolean;
      readonly requiresAction: boolean;
      readonly summary: string | null;
      readonly latestStatus: RunStatus | null;
      readonly latestSummary: string | null;
    }
  | {
      /** More work was sent to a child. */
      readonly type: "sent";
      readonly taskId: string | null;
      readonly childId: string;
      readonly runId: string;
      readonly toolCallId: string;
      readonly status: "queued" | "running";
    }
  | {
      /** The answer to a request to cancel. */
      readonly type: "stopped";
      readonly taskId: string;
      readonly status: RunStatus;
    }
  | {
      /** A prompt gives the outcome. While `messageKey` stays the same, the result may grow. */
      readonly type: "wake";
      readonly taskId: string;
      readonly title: string | null;
      readonly status: RunStatus;
      readonly result: string | null;
      readonly messageKey: string | null;
    };
