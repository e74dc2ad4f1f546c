import * as z from "zod/mini";
import type { Session } from "../entities/session.js";
import type { TaskEntry } from "../entities/task-board.js";
import { count, flag, list, requestId, text } from "../model/schemas.js";
import { defineShape, field, listOf, oneOf, orNull, type ValueOf } from "../model/shape.js";
import * as groups from "./collections/groups.js";
import type { Holder } from "./lists.js";

/** Facts that few entities have. They are kept apart so that an entity holds only its public fields. */
export type MemoKind =
  /** By id: the key of its newest call, where that is not the id itself. */
  | "callKey"
  /** By the key that an id would give: the key of the prompt that was shown before it had the id. */
  | "messageKey"
  /** By message key: it holds a prompt's content, which the first echo replaces. */
  | "unechoed"
  /** By the id of a call: the id-less message that the speaker inside it goes on with. */
  | "openMessage"
  /** By message key: it came before a replay's first prompt, so it may have been live. */
  | "early"
  /** By the id of an agent's cursor: `before` or `after`, a space, and the key of a row. */
  | "cursor"
  /** By call key: the fields that gave its MCP identity. */
  | "mcpSources"
  /** By call key: it has had no `tool_call`. The value counts the turns up to its first report. */
  | "unannounced"
  /** By the agent's own id for some work: the key of the call that started it. */
  | "workCall"
  /** By call key: a v1 permission request has been about it. */
  | "asked"
  /** By call key: the user's last answer rejected it. */
  | "rejected"
  /** By terminal id: the bytes of an incomplete character. */
  | "partialCharacter"
  /** By terminal id: the client has asked to cancel it. */
  | "cancelRequested"
  /** By terminal id: the key of the call that named it. */
  | "terminalCall"
  /** By the work's own id: the id of its newest task. */
  | `${WorkKind}Task`;

/** The things inside an agent that can stand for a task. A `job` is one that the agent itself names. */
export type WorkKind = "call" | "terminal" | "job";

const turnIndex = z.nullable(count);

const reload = z.object({
  /** How each prompt of the discarded history began. */
  prompts: list(z.object({ head: text, turn: turnIndex })),
  /** The first of them that has not been replayed. */
  next: count,
  /** The turn that is being replayed. */
  turn: turnIndex,
});

/** Where the stream stands in a session's history. */
export const CURSOR = defineShape({
  turnOpen: field(flag, false),
  /** How many turns stand after the open one, because their prompts were answered first. */
  turnsAfter: field(count, 0, { since: 2 }),
  /** The event of the last prompt that came outside a turn, as a replayed one does, and after a plan. */
  promptSeq: field(count, 0, { since: 2 }),
  /** A turn whose prompt was answered at once, with no reply yet. Rows outside a turn are that reply. */
  owedTurn: orNull(count, { since: 2 }),
  /** Such a turn, once its prompt has reached the model within the open one. It gets that one's later rows. */
  steeredTurn: orNull(count, { since: 3 }),
  /** Set while replayed rows are given back to turns that were seen live. */
  reload: orNull(reload, { since: 2 }),
  /** The key of the id-less message that the agent's own next chunk goes on with. */
  openMessage: orNull(text),
  /** The calls whose subagents' output has no mark. Those that have ended are dropped when it is next read. */
  enclosing: listOf(z.object({ id: text, takesCalls: flag }), { since: 2 }),
  hasSubagents: field(flag, false),
  /** For a child session: the id of its newest task. */
  ownTask: orNull(text),
  /** For a child session: the key of its last agent message in this run. */
  reply: orNull(text),
  /** For a child session: its run has ended, and text that arrives still belongs to that run. */
  trailing: field(flag, false),
});

const replay = z.object({
  /** The requests that still wait for their replay, oldest first. Empty when one was answered early. */
  requestIds: list(requestId),
  phase: z.enum(["waiting", "rebuilding", "ignoring"]),
  /** While rebuilding, its first prompt has come. While ignoring, it has got to the history's end. */
  hasArrived: z.optional(flag),
});

/** What the reducer knows of a session beyond its public fields. */
export const NOTES = defineShape({
  /** Prompts that are already shown as messages, and wait for the response that ends their turn. */
  openPrompts: listOf(z.object({ requestId, messageKey: text })),
  /** User chunks are an open prompt's echo until the turn's first output. */
  absorbsEcho: field(flag, false),
  hasReportedState: field(flag, false),
  mcpServers: listOf(text),
  /** The title from the parent's announcement, which the child's own updates do not change. */
  taskTitle: orNull(text),
  /** The settings that the client has asked to change, and on which the agent has not reported since. */
  askedFor: listOf(text, { since: 2 }),
  /** The order of the rows that `session.restored` brought, whose events are those of another log. */
  restored: listOf(text, { since: 2 }),
  inheritsCwd: field(flag, true),
  inheritsDirectories: field(flag, true),
  /** The session whose replay covers this one: itself or an ancestor. */
  replayRoot: orNull(text),
  /** The replay in progress, on the session that was asked for it. */
  replay: orNull(replay),
  /** Whether a replay is still coming, although the next prompt has been sent. */
  lateReplay: oneOf(["none", "possible", "seen"], { since: 2 }),
});

export type Cursor = ValueOf<typeof CURSOR>;
export type SessionNotes = ValueOf<typeof NOTES>;
export type Replay = z.output<typeof replay>;

/** A session's history: everything that a replay discards and rebuilds. Only its lists of that scope count. */
export interface Transcript extends Holder {
  /** By `MemoKind`. */
  readonly memos: groups.Groups<string>;
  readonly cursor: Cursor;
}

/** What a replay has discarded, and gives back if it fails. */
export interface Backup extends Pick<Session, "activity" | "stopReason"> {
  readonly transcript: Transcript;
  readonly tasks: readonly TaskEntry[];
}

/** Everything that a session holds, apart from its own fields. */
export interface SessionData extends Transcript {
  readonly id: string;
  /** The event that last wrote this record. A fold may write again, in place, what it copied itself. */
  readonly writtenAt: number;
  readonly notes: SessionNotes;
  readonly backup: Backup | null;
}

/** The `writtenAt` of a session that no event has written since it was restored, or its connection ended. */
export const AT_REST = -1;

export const EMPTY_TRANSCRIPT: Transcript = { lists: null, memos: null, cursor: copyCursor(CURSOR.blank) };

export const EMPTY_SESSION_DATA: SessionData = {
  ...EMPTY_TRANSCRIPT,
  id: "",
  writtenAt: AT_REST,
  notes: copyNotes(NOTES.blank),
  backup: null,
};

export function copySessionData({
  lists,
  memos,
  cursor,
  id,
  writtenAt,
  notes,
  backup,
}: SessionData): SessionData {
  return { lists, memos, cursor, id, writtenAt, notes, backup };
}

export function copyCursor(cursor: Cursor): Cursor {
  return {
    turnOpen: cursor.turnOpen,
    turnsAfter: cursor.turnsAfter,
    promptSeq: cursor.promptSeq,
    owedTurn: cursor.owedTurn,
    steeredTurn: cursor.steeredTurn,
    reload: cursor.reload,
    openMessage: cursor.openMessage,
    enclosing: cursor.enclosing,
    hasSubagents: cursor.hasSubagents,
    ownTask: cursor.ownTask,
    reply: cursor.reply,
    trailing: cursor.trailing,
  };
}

export function copyNotes(notes: SessionNotes): SessionNotes {
  return {
    openPrompts: notes.openPrompts,
    absorbsEcho: notes.absorbsEcho,
    hasReportedState: notes.hasReportedState,
    mcpServers: notes.mcpServers,
    taskTitle: notes.taskTitle,
    askedFor: notes.askedFor,
    restored: notes.restored,
    inheritsCwd: notes.inheritsCwd,
    inheritsDirectories: notes.inheritsDirectories,
    replayRoot: notes.replayRoot,
    replay: notes.replay,
    lateReplay: notes.lateReplay,
  };
}

export function recall(transcript: Transcript, kind: MemoKind, key: string): string | undefined {
  return groups.get(transcript.memos, kind, key);
}
