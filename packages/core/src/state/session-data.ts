import type {
  Compaction,
  Message,
  Notice,
  Orphan,
  PendingPrompt,
  Permission,
  Plan,
  Session,
  Terminal,
  TimelineRow,
  ToolCall,
  Turn,
} from "../model/entities.js";
import type { RequestId } from "../model/events.js";
import { NONE } from "../model/json.js";
import type { ContentBlock, ToolCallContent } from "../model/values.js";
import * as groups from "./collections/groups.js";
import type { Growing } from "./collections/growing.js";
import * as table from "./collections/table.js";
import type { Trie } from "./collections/trie.js";
import * as vector from "./collections/vector.js";
import type { TaskEntry } from "./task-board.js";

export type StoredMessage = Omit<Message, "content"> & { readonly content: Growing<ContentBlock> };
export type StoredToolCall = Omit<ToolCall, "content"> & { readonly content: Growing<ToolCallContent> };
export type StoredCompaction = Omit<Compaction, "summary"> & { readonly summary: Growing<ContentBlock> };

/** A session's history: everything that a replay discards and rebuilds. */
export interface Transcript {
  readonly turns: vector.Vector<Turn>;
  readonly timeline: vector.Vector<TimelineRow | null>;
  readonly messages: table.Table<StoredMessage>;
  readonly toolCalls: table.Table<StoredToolCall>;
  readonly terminals: table.Table<Terminal>;
  readonly plans: table.Table<Plan>;
  readonly compactions: table.Table<StoredCompaction>;
  readonly orphans: readonly Orphan[];
  /** The positions of unfinished calls by key, so that a turn's end need not scan the session. */
  readonly unfinished: Trie<number>;
  /** The positions of plan and task rows by `rowKey`. No other row is ever removed alone. */
  readonly removableRows: Trie<number>;
  /** By `MemoKind`. */
  readonly memos: groups.Groups<string>;
  readonly cursor: Cursor;
}

/** Facts that few entities have. They are kept apart so that an entity holds only its public fields. */
export type MemoKind =
  /** By id: the key of its newest call, where that is not the id itself. */
  | "callKey"
  /** By the key that an id would give: the key of the prompt that was shown before it had the id. */
  | "messageKey"
  /** By message key: it holds a prompt's content, which the first echo replaces. */
  | "unechoed"
  /** By message key: it holds a wake, whose result may grow with each chunk. */
  | "wake"
  /** By call key: the fields that gave its MCP identity. */
  | "mcpSources"
  /** By terminal id: the bytes of an incomplete character. */
  | "partialCharacter"
  /** By terminal id: the client has asked to cancel it. */
  | "cancelRequested"
  /** By terminal id: the key of the call that named it. */
  | "terminalCall"
  /** By the work's own id: the id of its newest task. */
  | `${WorkKind}Task`;

/** The things inside an agent that can stand for a task. */
export type WorkKind = "call" | "terminal" | "thread" | "job";

/** Where the stream stands in a transcript. */
export interface Cursor {
  readonly turnOpen: boolean;
  /** The key of the id-less message that is the timeline's last item. */
  readonly openMessage: string | null;
  readonly hasSubagents: boolean;
  /** For a child session: the id of its newest task. */
  readonly ownTask: string | null;
  /** For a child session: the key of its last agent message in this run. */
  readonly reply: string | null;
  /** For a child session: its run has ended, and text that arrives still belongs to that run. */
  readonly trailing: boolean;
}

/** What the reducer knows of a session beyond its public fields. */
export interface SessionNotes {
  /** Prompts that are already shown as messages, and wait for the response that ends their turn. */
  readonly openPrompts: readonly { readonly requestId: RequestId; readonly messageKey: string }[];
  /** User chunks are an open prompt's echo until the turn's first output. */
  readonly absorbsEcho: boolean;
  readonly hasReportedState: boolean;
  readonly mcpServers: readonly string[];
  /** The title from the parent's announcement, which the child's own updates do not change. */
  readonly taskTitle: string | null;
  readonly inheritsCwd: boolean;
  readonly inheritsDirectories: boolean;
  /** The session whose replay covers this one: itself or an ancestor. */
  readonly replayRoot: string | null;
  readonly replay: Replay | null;
}

/** A replay in progress, on the session that was asked for it. */
export interface Replay {
  /** The requests that still wait for their replay, oldest first. Empty when one was answered early. */
  readonly requestIds: readonly RequestId[];
  readonly phase: "waiting" | "rebuilding" | "ignoring";
}

/** What a replay has discarded, and gives back if it fails. */
export interface Backup {
  readonly transcript: Transcript;
  readonly tasks: readonly TaskEntry[];
  readonly activity: Session["activity"];
  readonly stopReason: string | null;
}

/** Everything that a session holds, apart from its own fields. */
export interface SessionData extends Transcript {
  readonly id: string;
  /** The event that last wrote this record. A fold may write again, in place, what it copied itself. */
  readonly writtenAt: number;
  readonly permissions: table.Table<Permission>;
  readonly pendingPrompts: readonly PendingPrompt[];
  readonly notices: readonly Notice[];
  readonly notes: SessionNotes;
  readonly backup: Backup | null;
}

/** The `writtenAt` of a session that no event has written since it was restored, or its connection ended. */
export const AT_REST = -1;

export const EMPTY_TRANSCRIPT: Transcript = {
  turns: vector.EMPTY,
  timeline: vector.EMPTY,
  messages: table.EMPTY,
  toolCalls: table.EMPTY,
  terminals: table.EMPTY,
  plans: table.EMPTY,
  compactions: table.EMPTY,
  orphans: NONE,
  unfinished: null,
  removableRows: null,
  memos: null,
  cursor: {
    turnOpen: false,
    openMessage: null,
    hasSubagents: false,
    ownTask: null,
    reply: null,
    trailing: false,
  },
};

export const EMPTY_SESSION_DATA: SessionData = {
  ...EMPTY_TRANSCRIPT,
  id: "",
  writtenAt: AT_REST,
  permissions: table.EMPTY,
  pendingPrompts: NONE,
  notices: NONE,
  notes: {
    openPrompts: NONE,
    absorbsEcho: false,
    hasReportedState: false,
    mcpServers: NONE,
    taskTitle: null,
    inheritsCwd: true,
    inheritsDirectories: true,
    replayRoot: null,
    replay: null,
  },
  backup: null,
};

export function recall(transcript: Transcript, kind: MemoKind, key: string): string | undefined {
  return groups.get(transcript.memos, kind, key);
}

/** The newest call with this id. */
export function findToolCall(transcript: Transcript, id: string): StoredToolCall | undefined {
  const call = table.get(transcript.toolCalls, recall(transcript, "callKey", id) ?? id);
  // The id "t#2" is not the second use of "t", though that may hold the key.
  return call?.id === id ? call : undefined;
}

export function rowKey({ type, key }: Pick<TimelineRow, "type" | "key">): string {
  return `${type}:${key}`;
}

export function isRemovable({ type }: TimelineRow): boolean {
  return type === "plan" || type === "task";
}
