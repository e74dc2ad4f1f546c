import type { Connection, SessionSnapshot, Snapshot } from "../../index.js";
import { textOf } from "../../model/content.js";
import { dig, isList, isObject } from "../../model/json.js";
import type { EntityRef, EntityType } from "../../model/transitions.js";
import { SESSION_KINDS } from "../../snapshots/format.js";
import type { AnyKind } from "../../state/kind.js";
import type { Alignable } from "./align.js";

/** An entity, with what it is recognised by in another run. */
export interface Item<Value extends object = object> extends Alignable {
  readonly ref: EntityRef;
  /** The id by which other entities refer to it. */
  readonly id: string | null;
  readonly value: Value;
}

interface Traits {
  readonly id?: string | null;
  /** As in `Alignable`, except that each is any value, and `undefined` or `null` matches nothing. */
  readonly marks?: readonly unknown[];
  readonly looks?: readonly unknown[];
}

const ANYTHING = "";

function item<Value extends object>(ref: EntityRef, value: Value, traits: Traits): Item<Value> {
  const { id = null, marks = [], looks = [ANYTHING] } = traits;
  const keyOf = (trait: unknown): string | undefined =>
    trait === undefined || trait === null ? undefined : JSON.stringify([ref.entity, trait]);
  return { ref, id, value, marks: marks.map(keyOf), looks: looks.map(keyOf) };
}

/** Content counts for more than an id, since ids from a counter shift when one run has an extra item. */
function byContent(id: unknown, content: unknown): unknown[] {
  return [[id, content], content, id];
}

export function connectionItem(connection: Connection): Item {
  return item({ entity: "connection", sessionId: null, key: "" }, connection, {});
}

/** The kinds of a session that the functions below line up by their traits, or that are not compared. */
const LINED_UP = new Set<EntityType>([
  "row",
  "message",
  "toolCall",
  "plan",
  "compaction",
  "terminal",
  "permission",
  "prompt",
  "orphan",
  "notice",
]);

/** Any other kind's entities are lined up by their keys. */
function byKey(session: SessionSnapshot, kind: AnyKind): Item[] {
  const entities = dig(session, kind.list);
  return (isList(entities) ? entities : []).filter(isObject).flatMap((entity, index) => {
    const key = kind.keyOf(entity, index);
    // What a built-in extension remembers shows in the standard entities.
    if (kind.type === "extension" && key.startsWith("built-in:")) return [];
    const ref = { entity: kind.type, sessionId: session.id, key };
    return item(ref, kind.subject?.(entity) ?? entity, { marks: [key], looks: [] });
  });
}

export function sessionItems({ sessions }: Snapshot): Item<SessionSnapshot>[] {
  return sessions.map((session) => {
    const { id, parentId, title, messages } = session;
    const isRoot = parentId === null;
    const opening = textOf(messages[0]?.content ?? []);
    // A replay keeps a session's id and may lose its content, so here the id counts most.
    const marks = [id, [isRoot, title, opening], [isRoot, opening], [isRoot, title]];
    return item({ entity: "session", sessionId: id, key: id }, session, { id, marks, looks: [isRoot] });
  });
}

/** What a session's timeline points to, in its order. Tasks are in `crossSessionLists`. */
export function timelineItems(session: SessionSnapshot): Item[] {
  const ref = (entity: EntityType, key: string): EntityRef => ({ entity, sessionId: session.id, key });
  const items = [
    ...session.messages.map((message) => {
      const { key, id, role, content } = message;
      const marks = byContent(id === null ? null : [role, id], [role, content]);
      return item(ref("message", key), message, { id, marks, looks: [role] });
    }),
    ...session.toolCalls.map((call) => {
      const { key, id, title, rawInput, kind } = call;
      const marks = byContent(id, [title, rawInput]);
      return item(ref("toolCall", key), call, { id, marks, looks: [title, kind, ANYTHING] });
    }),
    ...session.plans.map((one) => item(ref("plan", one.id), one, { id: one.id, marks: [one.id, ANYTHING] })),
    ...session.compactions.map((one) =>
      item(ref("compaction", one.id), one, { id: one.id, marks: [one.id] }),
    ),
  ];
  const places = new Map(session.timeline.map(({ type, key }, place) => [`${type} ${key}`, place]));
  const placeOf = ({ ref: { entity, key } }: Item): number => places.get(`${entity} ${key}`) ?? places.size;
  return items.sort((a, b) => placeOf(a) - placeOf(b));
}

/** A session's other lists. A terminal or a permission is known first by the call that it belongs to. */
export function otherLists(session: SessionSnapshot, idInA: (id: string) => string | undefined): Item[][] {
  const ref = (entity: EntityType, key: string): EntityRef => ({ entity, sessionId: session.id, key });
  const callOfTerminal = new Map(
    session.toolCalls.flatMap((call) => call.terminalIds.map((id) => [id, call.id])),
  );
  const owner = (callId: string | null | undefined): unknown => callId && idInA(callId);
  return [
    ...SESSION_KINDS.filter(({ type }) => !LINED_UP.has(type)).map((kind) => byKey(session, kind)),
    session.terminals.map((terminal) => {
      const { id, command, output } = terminal;
      const marks = [owner(callOfTerminal.get(id)), ...byContent(id, [command, output])];
      return item(ref("terminal", id), terminal, { id, marks });
    }),
    session.permissions.map((one) =>
      item(ref("permission", one.key), one, { marks: [owner(one.toolCallId), one.title] }),
    ),
    session.pendingPrompts.map((one) => item(ref("prompt", one.key), one, { marks: [one.content] })),
    session.orphans.map((one) => item(ref("orphan", one.key), one, { marks: [one.toolCallId] })),
    session.notices.map((one) => item(ref("notice", one.key), one, { marks: [one.title] })),
  ];
}

export function crossSessionLists({ tasks, elicitations }: Snapshot): Item[][] {
  return [
    tasks.map((task) => {
      const { id, sessionId, source, title } = task;
      const marks = byContent(id, [source, title]);
      return item({ entity: "task", sessionId, key: id }, task, { id, marks, looks: [source] });
    }),
    elicitations.map((one) => {
      return item({ entity: "elicitation", sessionId: one.sessionId, key: one.key }, one, {
        marks: [one.message],
      });
    }),
  ];
}
