import { Immer, type Draft } from "immer";
import type { Session } from "../model/entities.js";
import type { Usage } from "../model/values.js";
import type { Upsert } from "../protocol/changes.js";
import * as groups from "../state/collections/groups.js";
import * as table from "../state/collections/table.js";
import * as trie from "../state/collections/trie.js";
import { dataOf, getSession } from "../state/selectors/sessions.js";
import {
  AT_REST,
  EMPTY_SESSION_DATA,
  type Cursor,
  type MemoKind,
  type SessionData,
  type SessionNotes,
} from "../state/session-data.js";
import { copySessionData } from "./copies.js";
import { Editor, metaPatch } from "./editor.js";
import { SESSION, USAGE } from "./kinds.js";
import type { Transaction, Writable } from "./transaction.js";

/** Session data that the transaction owns, and may assign to. */
export type OpenSession = Writable<SessionData>;

// Freezing would reach the caller's events, whose values the state shares.
const { produce } = new Immer({ autoFreeze: false });

export function hasSession(tx: Transaction, id: string): boolean {
  return table.has(tx.state.sessions, id);
}

/** Opens a session for writing. It exists from the first message that names it. */
export function openSession(tx: Transaction, id: string): OpenSession {
  const { state } = tx;
  const found = trie.get(state.data, id);
  const isOwned = found !== undefined && found.writtenAt >= tx.firstSeq;
  const data: OpenSession = isOwned ? found : copySessionData(found ?? EMPTY_SESSION_DATA);
  if (data.writtenAt === AT_REST) state.index = groups.set(state.index, "written", id, 0);
  data.writtenAt = tx.seq;
  if (isOwned) return data;
  if (found === undefined) {
    data.id = id;
    state.sessions = table.set(state.sessions, id, Editor.create(tx, SESSION, id, id, { id }).value);
  }
  state.data = trie.set(state.data, data.id, data);
  return data;
}

/**
 * The sessions that may have work in flight, in order: those written since the connection last ended,
 * and their parents, which hold their tasks. An agent's restart need not visit all that came before it.
 */
export function sessionsInUse({ state }: Transaction): Session[] {
  const written = groups.members(state.index, "written").flatMap((id) => getSession(state, id) ?? []);
  const parents = written.flatMap(({ parentId }) => (parentId !== null && getSession(state, parentId)) || []);
  const positionOf = ({ id }: Session): number => table.positionOf(state.sessions, id) ?? 0;
  return [...new Set([...written, ...parents])].sort((a, b) => positionOf(a) - positionOf(b));
}

/** Takes a session out of `sessionsInUse` until it is opened again. */
export function putToRest(tx: Transaction, id: string): void {
  openSession(tx, id).writtenAt = AT_REST;
  tx.state.index = groups.remove(tx.state.index, "written", id);
}

export function fieldsOf(tx: Transaction, { id }: SessionData): Session {
  return table.get(tx.state.sessions, id) ?? SESSION.blank;
}

export function editSession(
  tx: Transaction,
  data: SessionData,
  edit: (session: Editor<Session>) => void,
): void {
  const session = new Editor(tx, SESSION, data.id, data.id, fieldsOf(tx, data));
  edit(session);
  tx.state.sessions = table.set(tx.state.sessions, data.id, session.value);
}

export function editNotes(data: OpenSession, edit: (notes: Draft<SessionNotes>) => unknown): void {
  data.notes = produce(data.notes, (notes) => void edit(notes));
}

export function moveCursor(data: OpenSession, change: Partial<Cursor>): void {
  data.cursor = { ...data.cursor, ...change };
}

/** `undefined` forgets. */
export function remember(data: OpenSession, kind: MemoKind, key: string, value: string | undefined): void {
  data.memos =
    value === undefined ? groups.remove(data.memos, kind, key) : groups.set(data.memos, kind, key, value);
}

/** A session's id and those of its descendants, parents first. */
export function familyOf(tx: Transaction, id: string): Set<string> {
  const family = new Set([id]);
  for (const member of family) for (const child of childrenOf(tx, member)) family.add(child);
  return family;
}

function childrenOf(tx: Transaction, id: string): string[] {
  return groups.members(tx.state.index, `children:${id}`);
}

export function patchSession(tx: Transaction, { sessionId, fields, meta }: Upsert<Session>): void {
  const data = openSession(tx, sessionId);
  const before = fieldsOf(tx, data);
  editSession(tx, data, (session) => session.patch(fields).patch(metaPatch(before.meta, meta)));
  const { cwd, additionalDirectories } = fields;
  if (!cwd && !additionalDirectories) return;
  editNotes(data, (notes) => {
    if (cwd && cwd.op !== "keep") notes.inheritsCwd = cwd.op === "clear";
    if (additionalDirectories && additionalDirectories.op !== "keep") {
      notes.inheritsDirectories = additionalDirectories.op === "clear";
    }
  });
  inheritDirectories(tx, sessionId);
}

/** Gives a session and its descendants their parents' directories, where they report none of their own. */
export function inheritDirectories(tx: Transaction, rootId: string): void {
  for (const id of familyOf(tx, rootId)) {
    const data = dataOf(tx.state, id);
    const { parentId } = fieldsOf(tx, data);
    if (parentId === null) continue;
    const parent = fieldsOf(tx, dataOf(tx.state, parentId));
    editSession(tx, data, (session) => {
      if (data.notes.inheritsCwd) session.set("cwd", parent.cwd, "inherited");
      if (data.notes.inheritsDirectories)
        session.set("additionalDirectories", parent.additionalDirectories, "inherited");
    });
  }
}

export function patchUsage(tx: Transaction, { sessionId, fields, meta }: Upsert<Usage>): void {
  editSession(tx, openSession(tx, sessionId), (session) => {
    const before = session.value.usage ?? USAGE.blank;
    const usage = new Editor({ ...tx, transitions: null }, USAGE, sessionId, sessionId, before);
    usage.patch(fields).patch(metaPatch(before.meta, meta));
    if (fields.used?.op === "set" || session.value.usage) session.set("usage", usage.value, "replace");
    for (const [name, edit] of Object.entries(fields)) {
      if (edit?.op === "keep") session.keep("usage", { [name]: edit.sent }, edit.rule);
    }
  });
}
