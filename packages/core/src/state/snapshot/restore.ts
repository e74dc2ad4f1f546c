import type { Session } from "../../model/entities.js";
import type { RequestId } from "../../model/events.js";
import { isUnfinished } from "../../model/status.js";
import * as groups from "../collections/groups.js";
import * as table from "../collections/table.js";
import * as trie from "../collections/trie.js";
import * as vector from "../collections/vector.js";
import {
  EMPTY_SESSION_DATA,
  isRemovable,
  rowKey,
  type SessionData,
  type Transcript,
} from "../session-data.js";
import { groupsOfElicitation, type AcpState, type IndexGroup, type PendingRef } from "../state.js";
import { EMPTY_BOARD, withTask, type TaskBoard } from "../task-board.js";
import { orNone } from "../views.js";
import { requestKey } from "../wire.js";
import type { FullSnapshot, StoredTranscript } from "./schema.js";
import { validate } from "./validate.js";

const byKey = ({ key }: { readonly key: string }): string => key;
const byId = ({ id }: { readonly id: string }): string => id;

/**
 * The state that a snapshot was taken of: folding on from it equals never having stopped.
 * Throws a `SnapshotError` for an unknown format or a damaged snapshot.
 */
export function restore(snapshot: unknown): AcpState {
  const stored = validate(snapshot);
  const { protocolVersion, agent, capabilities, authMethods, internal } = stored;
  const sessions = zip(stored.sessions, internal.sessions).map(([session, notes]) =>
    restoreSession(session, notes),
  );
  return {
    events: stored.events,
    settings: internal.settings,
    wire: { version: protocolVersion, requests: trie.from(internal.requests) },
    connection: { protocolVersion, agent, capabilities, authMethods },
    sessions: table.from(
      sessions.map(([session]) => session),
      byId,
    ),
    data: trie.from(sessions.map(([, data]) => [data.id, data])),
    elicitations: table.from(stored.elicitations, byKey),
    ...restoreIndexes(stored),
    board: restoreBoard(stored),
    diagnostics: orNone(stored.diagnostics),
    reported: trie.from(internal.reported.map((subject) => [subject, true])),
  };
}

function restoreSession(
  stored: FullSnapshot["sessions"][number],
  { memos, cursor, notes, backup }: FullSnapshot["internal"]["sessions"][number],
): [Session, SessionData] {
  const { turns, timeline, messages, toolCalls, terminals, plans, compactions, orphans, ...rest } = stored;
  const { permissions, pendingPrompts, notices, ...session } = rest;
  const lists = { turns, timeline, messages, toolCalls, terminals, plans, compactions, orphans };
  const data = {
    ...EMPTY_SESSION_DATA,
    ...restoreTranscript({ ...lists, memos, cursor }),
    id: session.id,
    permissions: table.from(permissions, byKey),
    pendingPrompts: orNone(pendingPrompts),
    notices: orNone(notices),
    notes,
    backup: backup && { ...backup, transcript: restoreTranscript(backup.transcript) },
  };
  return [session, data];
}

function restoreTranscript(stored: StoredTranscript): Transcript {
  return {
    turns: vector.from(stored.turns),
    timeline: vector.from(stored.timeline),
    messages: table.from(stored.messages, byKey),
    toolCalls: table.from(stored.toolCalls, byKey),
    terminals: table.from(stored.terminals, byId),
    plans: table.from(stored.plans, byId),
    compactions: table.from(stored.compactions, byId),
    orphans: orNone(stored.orphans),
    unfinished: positionsOf(stored.toolCalls, isUnfinished, byKey),
    removableRows: positionsOf(stored.timeline, isRemovable, rowKey),
    memos: groups.from(stored.memos),
    cursor: stored.cursor,
  };
}

function restoreIndexes({ sessions, elicitations }: FullSnapshot): Pick<AcpState, "pending" | "index"> {
  const members: [IndexGroup, string, number][] = [];
  const pending: [string, PendingRef][] = [];
  const addPending = (requestId: RequestId, ref: PendingRef): void => {
    const key = requestKey("agent", requestId);
    pending.push([key, ref]);
    if (ref.sessionId !== null) members.push([`pending:${ref.sessionId}`, key, parseInt(ref.key)]);
  };
  for (const { id, parentId, permissions } of sessions) {
    members.push(["written", id, 0]);
    if (parentId !== null) members.push([`children:${parentId}`, id, 0]);
    for (const { status, requestId, key } of permissions) {
      if (status === "pending") addPending(requestId, { type: "permission", sessionId: id, key });
    }
  }
  for (const elicitation of elicitations) {
    const { status, requestId, sessionId, key } = elicitation;
    if (status === "pending") addPending(requestId, { type: "elicitation", sessionId, key });
    for (const group of groupsOfElicitation(elicitation)) members.push([group, key, parseInt(key)]);
  }
  return { pending: trie.from(pending), index: groups.from(members) };
}

function restoreBoard({ tasks, internal }: FullSnapshot): TaskBoard {
  return {
    ...zip(tasks, internal.tasks).reduce(
      (board, [task, notes]) => withTask(board, { task, notes }),
      EMPTY_BOARD,
    ),
    newest: trie.from(internal.newestTasks),
    runs: groups.from(internal.runs),
    created: internal.tasksCreated,
  };
}

function positionsOf<T>(
  items: readonly T[],
  test: (item: T) => boolean,
  keyOf: (item: T) => string,
): trie.Trie<number> {
  return trie.from(
    items.flatMap((item, position): [string, number][] => (test(item) ? [[keyOf(item), position]] : [])),
  );
}

function zip<A, B>(left: readonly A[], right: readonly B[]): [A, B][] {
  return left.flatMap((a, index): [A, B][] => {
    const b = right[index];
    return b === undefined ? [] : [[a, b]];
  });
}
