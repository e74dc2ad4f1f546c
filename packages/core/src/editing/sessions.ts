import { create, edit, type Editor } from "./editor.js";
import type { OpenSession, Transaction } from "./transaction.js";
import type { Rule } from "../model/rules.js";
import type { FieldName } from "../model/shape.js";
import * as groups from "../state/collections/groups.js";
import * as table from "../state/collections/table.js";
import { find, membersOf, tableOf } from "../state/lists.js";
import { changes, factsOf, keyBy, setFacts } from "../state/facts.js";
import { AT_REST, copySessionData, EMPTY_SESSION_DATA, type SessionData } from "../state/session-data.js";
import type { TurnCursor } from "../entities/turn.js";
import * as sessionMap from "../state/session-map.js";
import type { AcpState, SessionGroup } from "../state/state.js";
import { getSession, SESSION, type Session } from "../entities/session.js";

export function hasSession(tx: Transaction, id: string): boolean {
  return sessionMap.get(tx.state.data, id) !== undefined;
}

/** Opens a session for writing. It exists from the first message that names it. */
export function openSession(tx: Transaction, id: string): OpenSession {
  const { state } = tx;
  const found = sessionMap.get(state.data, id);
  const otherId = found ? undefined : keyBy(state, SESSION.aliases.replayed, id);
  if (otherId !== undefined) return openSession(tx, otherId);
  const isOwned = found !== undefined && found.writtenAt >= tx.firstSeq;
  const data: OpenSession = isOwned ? found : copySessionData(found ?? EMPTY_SESSION_DATA);
  if (data.writtenAt === AT_REST) indexSession(tx, "written", id, true);
  data.writtenAt = tx.seq;
  if (isOwned) return data;
  if (found === undefined) {
    data.id = id;
    create(tx, state, SESSION, id, { id }).save();
  }
  state.data = sessionMap.set(state.data, data);
  return data;
}

export function indexSession(
  { state }: Transaction,
  group: SessionGroup,
  id: string,
  isMember: boolean,
): void {
  state.index = isMember ? groups.set(state.index, group, id, true) : groups.remove(state.index, group, id);
}

/**
 * The sessions that may have work in flight, in order: those written since the connection last ended,
 * and their parents, which hold their tasks. An agent's restart need not visit all that came before it.
 */
export function sessionsInUse({ state }: Transaction): Session[] {
  const written = groups.keys(state.index, "written");
  const parents = written.flatMap((id) => getSession(state, id)?.parentId ?? []);
  return table.pick(tableOf(state, SESSION), [...new Set([...written, ...parents])]);
}

/** Takes a session out of `sessionsInUse` until it is opened again. */
export function putToRest(tx: Transaction, id: string): void {
  openSession(tx, id).writtenAt = AT_REST;
  indexSession(tx, "written", id, false);
}

export function fieldsOf(tx: Transaction, { id }: SessionData): Session {
  return find(tx.state, SESSION, id) ?? SESSION.blank;
}

export function editSession(
  tx: Transaction,
  { id }: SessionData,
  change: (session: Editor<Session>) => void,
): void {
  const session = edit(tx, tx.state, SESSION, id);
  if (!session) return;
  change(session);
  session.save();
}

export function setSession<F extends FieldName<Session>>(
  tx: Transaction,
  { id }: SessionData,
  field: F,
  value: Session[F],
  rule: Rule,
): void {
  edit(tx, tx.state, SESSION, id)?.set(field, value, rule).save();
}

type Notes = typeof SESSION.facts.blank;

export function notesOf(data: SessionData): Notes {
  return factsOf(data, SESSION.facts, data.id);
}

export function setNotes(data: OpenSession, change: Partial<Notes>): void {
  setFacts(data, SESSION.facts, data.id, change);
}

export function moveTurns(data: OpenSession, change: Partial<TurnCursor>): void {
  if (!changes(data.turns, change)) return;
  const { open, startSeq, owed, steered, since, prompts, absorbsEcho } = data.turns;
  data.turns = Object.assign({ open, startSeq, owed, steered, since, prompts, absorbsEcho }, change);
}

/** A session's id and those of its descendants, parents first. */
export function familyOf(state: AcpState, id: string): Set<string> {
  const family = new Set([id]);
  for (const member of family)
    for (const child of membersOf(state, SESSION, `children:${member}`)) family.add(child.id);
  return family;
}
