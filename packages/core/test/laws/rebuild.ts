import assert from "node:assert/strict";
import { CONNECTION } from "../../src/entities/connection.js";
import type { ContentBlock, EntityRef, Snapshot, Transition } from "../../src/index.js";

type Entity = Record<string, unknown>;

const nameOf = ({ entity, sessionId, key }: EntityRef) => JSON.stringify([entity, sessionId, key]);

/** Every entity of a snapshot, under the name by which a transition refers to it. */
export function entitiesOf(snapshot: Snapshot): Map<string, object> {
  const entities = new Map<string, object>();
  const add = (entity: EntityRef["entity"], sessionId: string | null, key: string, value: object) => {
    const name = nameOf({ entity, sessionId, key });
    assert(!entities.has(name), `${name} is listed twice`);
    entities.set(name, value);
  };
  add("connection", null, "", Object.fromEntries(CONNECTION.names.map((name) => [name, snapshot[name]])));
  for (const stored of snapshot.storedSessions) add("storedSession", null, stored.id, stored);
  for (const task of snapshot.tasks) add("task", task.sessionId, task.id, task);
  for (const asked of snapshot.elicitations) add("elicitation", asked.sessionId, asked.key, asked);
  for (const { name, data } of snapshot.extensions) add("extension", null, name, data);
  for (const all of snapshot.sessions) {
    const { turns, timeline, messages, toolCalls, terminals, plans, compactions, ...rest } = all;
    const { orphans, permissions, pendingPrompts, rejectedPrompts, notices, extensions, ...session } = rest;
    for (const { name, data } of extensions) add("extension", all.id, name, data);
    add("session", all.id, all.id, session);
    turns.forEach((turn, index) => add("turn", all.id, String(index), turn));
    for (const row of timeline) add("row", all.id, `${row.type}:${row.key}`, row);
    const lists = {
      message: messages,
      toolCall: toolCalls,
      terminal: terminals,
      plan: plans,
      compaction: compactions,
      orphan: orphans,
      permission: permissions,
      prompt: pendingPrompts,
      rejectedPrompt: rejectedPrompts,
      notice: notices,
    };
    for (const [entity, list] of Object.entries(lists)) {
      for (const item of list)
        add(entity as EntityRef["entity"], all.id, "key" in item ? item.key : item.id, item);
    }
  }
  return entities;
}

/** Applies a transition as its documentation describes it, and checks that its `before` is true. */
export function applyTransition(entities: Map<string, object>, transition: Transition) {
  const name = nameOf(transition);
  const entity = entities.get(name) as Entity | undefined;
  const what = `event ${transition.seq}: ${transition.op} ${name} ${transition.field ?? ""} [${transition.rule}]`;
  assert.equal(entity === undefined, transition.op === "create", `${what}: the entity's existence is wrong`);
  if (transition.field === undefined) {
    if (transition.op === "create") return void entities.set(name, transition.after as object);
    assert.deepEqual(transition.before, entity, `${what}: before is not what the transitions built`);
    return void entities.delete(name);
  }
  const before = entity![transition.field];
  if (transition.op !== "append") {
    assert.deepEqual(transition.before, before, `${what}: before is not what the transitions built`);
    if (transition.op === "keep") assert.deepEqual(transition.after, before, `${what}: it changed the value`);
    else assert.notDeepEqual(transition.after, before, `${what}: it changed nothing`);
  }
  const after =
    transition.op === "append"
      ? appended(before, transition.added, transition.entity !== "toolCall")
      : transition.after;
  // Only an extension's data can lose a property.
  const fields = Object.entries({ ...entity, [transition.field]: after });
  entities.set(name, Object.fromEntries(fields.filter(([, value]) => value !== undefined)));
}

function appended(before: unknown, added: string | readonly unknown[], joinsText: boolean) {
  if (typeof added === "string") return (before as string) + added;
  const isPlain = (block?: ContentBlock) =>
    block?.type === "text" && !block["annotations"] && !block["_meta"];
  const list = [...(before as ContentBlock[])];
  for (const block of added as ContentBlock[]) {
    const joins = joinsText && isPlain(list.at(-1)) && isPlain(block);
    list.push(joins ? { type: "text", text: list.pop()!.text! + block.text! } : block);
  }
  return list;
}
