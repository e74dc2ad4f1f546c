import { textOf } from "../../model/content.js";
import type { SessionSnapshot, Snapshot } from "../../model/snapshot.js";
import type { EntityRef, EntityType } from "../../model/transitions.js";
import type { Alignable } from "./align.js";

/** An entity, with what it is recognised by in another run. */
export interface Item<Value extends object = object> extends Alignable {
  readonly ref: EntityRef;
  /** The id by which other entities refer to it. */
  readonly id: string | null;
  readonly value: Value;
}

function item<Value extends object>(
  ref: EntityRef,
  value: Value,
  { id = null, content, looks = [] }: { id?: string | null; content?: unknown; looks?: unknown[] },
): Item<Value> {
  const mark = (...parts: unknown[]): string => JSON.stringify([ref.entity, ...parts]);
  // An id alone counts for less than content, since ids from a counter shift when one run has an extra item.
  const marks = content === undefined ? [] : [mark(id, content), mark(content)];
  if (id !== null) marks.push(mark("id", id));
  return { ref, id, value, marks, looks: looks.map((look) => mark(look)) };
}

export function connectionItem({ protocolVersion, agent, capabilities, authMethods }: Snapshot): Item {
  const value = { protocolVersion, agent, capabilities, authMethods };
  return item({ entity: "connection", sessionId: null, key: "" }, value, { looks: [""] });
}

export function sessionItems({ sessions }: Snapshot): Item<SessionSnapshot>[] {
  return sessions.map((session) => {
    const { id, parentId, title, messages } = session;
    const isRoot = parentId === null;
    const opening = textOf(messages[0]?.content ?? []);
    const ref = { entity: "session", sessionId: id, key: id } as const;
    const found = item(ref, session, { id, content: [isRoot, title, opening], looks: [isRoot] });
    // A replay keeps the id of a session and may lose its content, so here the id counts most.
    return { ...found, marks: found.marks.toReversed() };
  });
}

/** What a session's timeline points to, in its order. Tasks are in `crossSessionLists`. */
export function timelineItems(session: SessionSnapshot): Item[] {
  const ref = (entity: EntityType, key: string): EntityRef => ({ entity, sessionId: session.id, key });
  const items = [
    ...session.messages.map((message) => {
      const { key, id, role, content } = message;
      return item(ref("message", key), message, {
        id: id && `${role} ${id}`,
        content: [role, content],
        looks: [role],
      });
    }),
    ...session.toolCalls.map((call) => {
      const { key, id, title, rawInput, kind } = call;
      return item(ref("toolCall", key), call, { id, content: [title, rawInput], looks: [title, kind, ""] });
    }),
    ...session.plans.map((plan) => item(ref("plan", plan.id), plan, { id: plan.id, content: "" })),
    ...session.compactions.map((one) => item(ref("compaction", one.id), one, { id: one.id, content: "" })),
  ];
  const places = new Map(session.timeline.map(({ type, key }, place) => [`${type} ${key}`, place]));
  const placeOf = ({ ref: { entity, key } }: Item): number => places.get(`${entity} ${key}`) ?? places.size;
  return items.sort((a, b) => placeOf(a) - placeOf(b));
}

/** A session's other lists, each of which is lined up by itself. */
export function otherLists(session: SessionSnapshot): Item[][] {
  const ref = (entity: EntityType, key: string): EntityRef => ({ entity, sessionId: session.id, key });
  const by = (content: unknown, id?: string): Parameters<typeof item>[2] => ({ id, content, looks: [""] });
  return [
    session.turns.map((turn, index) => item(ref("turn", String(index)), turn, by(undefined))),
    session.terminals.map((one) => item(ref("terminal", one.id), one, by([one.command, one.output], one.id))),
    session.permissions.map((one) => item(ref("permission", one.key), one, by(one.title))),
    session.pendingPrompts.map((one) => item(ref("prompt", one.key), one, by(one.content))),
    session.orphans.map((one) => item(ref("orphan", one.key), one, by(undefined, one.toolCallId))),
    session.notices.map((one) => item(ref("notice", one.key), one, by(one.title))),
  ];
}

export function crossSessionLists({ tasks, elicitations }: Snapshot): Item[][] {
  return [
    tasks.map((task) => {
      const { id, sessionId, source, title } = task;
      return item({ entity: "task", sessionId, key: id }, task, {
        id,
        content: [source, title],
        looks: [source],
      });
    }),
    elicitations.map((one) => {
      const { key, sessionId, message } = one;
      return item({ entity: "elicitation", sessionId, key }, one, { content: message, looks: [""] });
    }),
  ];
}
