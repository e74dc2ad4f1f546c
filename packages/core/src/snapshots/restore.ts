import * as z from "zod/mini";
import type { OpenSession, Writable } from "../editing/transaction.js";
import { CONNECTION } from "../entities/connection.js";
import { listElicitations } from "../entities/elicitation.js";
import { getItem } from "../entities/lookup.js";
import type { PendingRef } from "../entities/pending-request.js";
import { PERMISSION } from "../entities/permission.js";
import { REPLAY } from "../entities/replay.js";
import { listTimeline } from "../entities/row.js";
import { SESSION } from "../entities/session.js";
import { EMPTY_BOARD, findTask, withTask, type TaskBoard, type TaskEntry } from "../entities/task-board.js";
import { TASK, TASK_NOTES } from "../entities/task.js";
import { TURN_CURSOR } from "../entities/turn.js";
import { exchangesOf } from "../flows/replays/seen.js";
import { DIAGNOSTIC, quote } from "../model/diagnostics.js";
import type { RequestId } from "../model/events.js";
import { orNone, ownCopy } from "../model/json.js";
import type { Options, Settings } from "../model/options.js";
import { count, list, nullable, text } from "../model/schemas.js";
import { defineShape, ID } from "../model/shape.js";
import * as groups from "../state/collections/groups.js";
import * as trie from "../state/collections/trie.js";
import type { AnyKind, List } from "../state/kind.js";
import {
  OPEN_REQUEST,
  OPEN_REQUESTS,
  REPORTED,
  requestKey,
  UNHANDLED,
  UNHANDLED_NAMES,
} from "../state/ledgers.js";
import { has, membersOf, put, type OpenHolder } from "../state/lists.js";
import { AT_REST, copySessionData, type Backup, type Transcript } from "../state/session-data.js";
import * as sessionMap from "../state/session-map.js";
import { resolveOptions, settingsSchema } from "../state/settings.js";
import { copyState, type AcpState } from "../state/state.js";
import { emptyState } from "./empty-state.js";
import { CONNECTION_KINDS, HISTORY_KINDS, PRIVATE_LISTS, SESSION_KINDS } from "./format.js";
import { damaged, openSnapshot, type Stored } from "./read.js";

export function restore(snapshot: unknown, options?: Pick<Options, "extensions">): AcpState {
  // A program may pass what it gives `initialState`. Of those, all but the extensions are the snapshot's own.
  const stored = openSnapshot(ownCopy(snapshot));
  const internal = stored.at("internal");
  const state: Writable<AcpState> = {
    ...emptyState(options ?? {}),
    events: stored.at("events").as(count),
    connection: stored.record(CONNECTION),
    board: readBoard(stored.at("tasks"), internal),
    diagnostics: orNone(stored.at("diagnostics").records(DIAGNOSTIC)),
  };
  state.settings = readSettings(internal.at("settings"), state.settings.extensions);
  readLists(state, stored, CONNECTION_KINDS);
  readFacts(state, internal.at("facts"));
  readList(state, SESSION, stored.at("sessions"), stored.at("sessions").records(SESSION));
  readList(state, OPEN_REQUESTS, internal.at("requests"), internal.at("requests").records(OPEN_REQUEST));
  readList(state, REPORTED, internal.at("reported"), internal.at("reported").as(list(text)));
  readList(state, UNHANDLED_NAMES, stored.at("unhandled"), stored.at("unhandled").records(UNHANDLED));
  for (const [session, notes] of zip(stored.at("sessions"), internal.at("sessions")))
    addSession(state, session, notes);
  for (const { status, requestId, sessionId, key } of listElicitations(state)) {
    if (status === "pending") addPendingRef(state, requestId, { type: "elicitation", sessionId, key });
  }
  return copyState(state);
}

function readSettings(stored: Stored, extensions: Settings["extensions"]): Settings {
  const { dialect, replay, limits, without } = stored.as(settingsSchema);
  return resolveOptions({ dialect, replay, limits, without, extensions });
}

function addSession(state: Writable<AcpState>, stored: Stored, internal: Stored): void {
  const { id, parentId } = stored.record(SESSION);
  if (parentId !== null && !has(state, SESSION, parentId))
    throw damaged(`${stored.path}.parentId is no session`);
  const [backup, replay] = [internal.at("backup"), internal.at("replay")];
  const data: OpenSession = copySessionData({
    ...readTranscript(stored, internal, SESSION_KINDS),
    id,
    writtenAt: AT_REST,
    replay: replay.value === null ? null : replay.sparse(REPLAY),
    backup: backup.value === null ? null : readBackup(backup),
  });
  // Format 2 did not say what a replay had been compared with.
  if (data.replay?.seen === null && data.backup)
    data.replay = { ...data.replay, seen: exchangesOf(state, { ...data, ...data.backup.transcript }) };
  state.data = sessionMap.set(state.data, data);
  state.index = groups.move(
    state.index,
    id,
    true,
    [],
    data.turns.open !== null ? ["written", "inTurn"] : ["written"],
  );
  for (const { requestId, key } of membersOf(data, PERMISSION, "pending"))
    addPendingRef(state, requestId, { type: "permission", sessionId: id, key });
  const lost = listTimeline(state, id).find((row) => getItem(state, id, row) === undefined);
  if (lost) throw damaged(`${stored.path}.timeline points to the missing ${lost.type} ${quote(lost.key)}`);
}

function addPendingRef(state: Writable<AcpState>, id: RequestId, ref: PendingRef): void {
  state.pending = trie.set(state.pending, requestKey("agent", id), ref);
}

function readTranscript(stored: Stored, internal: Stored, kinds: readonly AnyKind[]): Transcript {
  const transcript = {
    lists: null,
    turns: internal.at("turnCursor").record(TURN_CURSOR),
    openMessage: internal.at("openMessage").as(nullable(text)),
  };
  readLists(transcript, stored, kinds);
  readFacts(transcript, internal.at("facts"));
  return transcript;
}

function readFacts(holder: OpenHolder, stored: Stored): void {
  for (const facts of PRIVATE_LISTS) {
    const items = stored.at(facts.type);
    if (items.value === undefined) continue;
    const shape = defineShape({ ...facts.definition, owner: ID });
    readList(
      holder,
      facts,
      items,
      items.items().map((item) => item.sparse(shape)),
    );
  }
}

function readBackup(stored: Stored): Backup {
  return {
    transcript: readTranscript(stored.at("transcript"), stored.at("transcript"), HISTORY_KINDS),
    tasks: stored
      .at("tasks")
      .items()
      .map((entry) => readTask(entry.at("task"), entry.at("notes"))),
    activity: stored.at("activity").as(SESSION.fields.activity.schema),
    stopReason: stored.at("stopReason").as(SESSION.fields.stopReason.schema),
  };
}

function readLists(holder: OpenHolder, stored: Stored, kinds: readonly AnyKind[]): void {
  for (const kind of kinds) {
    const items = stored.at(kind.list);
    if (items.value !== undefined || !stored.predates(kind))
      readList(holder, kind, items, items.records(kind));
  }
}

function readList<T>(holder: OpenHolder, kind: List<T>, { path }: Stored, items: readonly T[]): void {
  for (const [index, item] of items.entries()) {
    const key = kind.keyOf(item, index);
    if (has(holder, kind, key)) throw damaged(`${path} has ${quote(key)} twice`);
    put(holder, kind, key, item);
  }
}

function readTask(task: Stored, notes: Stored): TaskEntry {
  return { task: task.record(TASK), notes: notes.record(TASK_NOTES) };
}

function readBoard(tasks: Stored, internal: Stored): TaskBoard {
  let board = EMPTY_BOARD;
  for (const [task, notes] of zip(tasks, internal.at("tasks"))) {
    const entry = readTask(task, notes);
    if (findTask(board, entry.task.id)) throw damaged(`tasks has ${quote(entry.task.id)} twice`);
    board = withTask(board, entry);
  }
  return {
    ...board,
    newest: trie.from(internal.at("newestTasks").as(list(z.tuple([text, text])))),
    runs: groups.from(internal.at("runs").as(list(z.tuple([text, text, z.nullable(text)])))),
    created: internal.at("tasksCreated").as(count),
  };
}

/** A public list, and the internal one that runs parallel to it. */
function zip(left: Stored, right: Stored): [Stored, Stored][] {
  const others = right.items();
  const pairs = left.items().map((item, index): [Stored, Stored] => [item, others[index] ?? right]);
  if (pairs.length !== others.length) throw damaged(`${left.path} and ${right.path} differ in length`);
  return pairs;
}
