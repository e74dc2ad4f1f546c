import {
  digText,
  getEntity,
  getToolCall,
  listSessions,
  listTasks,
  listToolCalls,
  type AcpState,
  type EntityRef,
  type EntityType,
  type Transition,
} from "@acp-fold/core";
import { describeEntity, type History } from "@acp-fold/core/recording";
import type { Outline } from "./outline.js";

export const CONNECTION: EntityRef = { entity: "connection", sessionId: null, key: "" };

/** What somebody who reads a step wants to see first, and last. Every other type goes between. */
const INTEREST: Partial<Record<EntityType, number>> = {
  task: 4,
  toolCall: 3,
  permission: 2,
  elicitation: 2,
  terminal: 1,
  message: 1,
  session: -1,
  connection: -2,
  turn: -3,
  row: -4,
};
const LOOK_BACK = 500;

function interestOf({ entity, key }: EntityRef): number {
  return entity === "extension" && isBuiltIn(key) ? -5 : (INTEREST[entity] ?? 0);
}

/** A built-in extension's data is only its own notes. */
export function isBuiltIn(extensionName: string): boolean {
  return extensionName.startsWith("built-in:");
}

export function labelOf(type: EntityType): string {
  return describeEntity(type).label;
}

export function refOf({ entity, sessionId, key }: EntityRef): EntityRef {
  return { entity, sessionId, key };
}

export function idOf({ entity, sessionId, key }: EntityRef): string {
  return JSON.stringify([entity, sessionId, key]);
}

export function isSame(a: EntityRef, b: EntityRef): boolean {
  return a.entity === b.entity && a.key === b.key && a.sessionId === b.sessionId;
}

export function isCallOrTask({ entity }: EntityRef): boolean {
  return entity === "toolCall" || entity === "task";
}

/** The state before a history's first event. In a log that begins late, it has all that came earlier. */
export function stateBefore(history: History): AcpState {
  return history.stateAt(history.start - 1);
}

/** Every call and task of a history, those from before its first event too. */
export function listCallsAndTasks(history: History): EntityRef[] {
  const state = stateBefore(history);
  const earlier = listSessions(state).flatMap(({ id: sessionId }): EntityRef[] => [
    ...listToolCalls(state, sessionId).map(({ key }) => ({ entity: "toolCall" as const, sessionId, key })),
    ...listTasks(state, sessionId).map(({ id }) => ({ entity: "task" as const, sessionId, key: id })),
  ]);
  const later = history.listEntities().filter(isCallOrTask);
  if (earlier.length === 0) return later;
  return [...new Map([...earlier, ...later].map((ref) => [idOf(ref), ref])).values()];
}

/** A call's `status` is derived from `reportedStatus`, so what was ignored there explains it too. */
const DERIVED_FROM = new Map([["status", "reportedStatus"]]);

/** A field's transitions, with the entity's creation and removal, which give and take its value too. */
export function blameField(history: History, ref: EntityRef, field: string | undefined): Transition[] {
  const source = field === undefined ? undefined : DERIVED_FROM.get(field);
  return history
    .blame(refOf(ref))
    .filter(
      (one) => one.field === undefined || one.field === field || (one.op === "keep" && one.field === source),
    );
}

/** An entity's fields at a step, led by those that were changed or sent last. */
export function fieldsByRecency(history: History, ref: EntityRef, seq: number): string[] {
  const touched = history
    .blame(refOf(ref))
    .filter((one) => one.seq <= seq)
    .sort((a, b) => b.seq - a.seq)
    .flatMap(({ field }) => field ?? []);
  return [...new Set([...touched, ...Object.keys(getEntity(history.stateAt(seq), ref) ?? {})])];
}

export interface EntityChanges {
  readonly ref: EntityRef;
  readonly transitions: Transition[];
}

export function groupByEntity(transitions: readonly Transition[]): EntityChanges[] {
  const groups = new Map<string, EntityChanges>();
  for (const transition of transitions) {
    const id = idOf(transition);
    const group = groups.get(id) ?? { ref: refOf(transition), transitions: [] };
    group.transitions.push(transition);
    groups.set(id, group);
  }
  return [...groups.values()].sort((a, b) => interestOf(b.ref) - interestOf(a.ref));
}

/**
 * What to select until the user chooses: the call or task that changed last, or else whatever did.
 * Later events have no say, so that a paused view stays as it is.
 */
export function entityNear(history: History, seq: number): EntityRef | undefined {
  let other: EntityRef | undefined;
  for (let at = seq; at >= Math.max(history.start, seq - LOOK_BACK); at--) {
    const transitions = history.transitionsAt(at);
    if (transitions.some(isCallOrTask)) return groupByEntity(transitions)[0]?.ref;
    other ??= groupByEntity(transitions)[0]?.ref;
  }
  return other;
}

/** The id on the wire of a call, which differs from its key when the id was reused. */
export function callIdOf(history: History, ref: EntityRef): string | undefined {
  if (ref.entity !== "toolCall") return undefined;
  return digText(getEntity(stateBefore(history), ref), "id") ?? digText(history.blame(ref)[0], "after", "id");
}

/** Every event about an entity: those with a transition, and reports on a call that changed nothing. */
export function eventsAbout(history: History, outline: Outline, ref: EntityRef): number[] {
  const transitions = history.blame(refOf(ref));
  const seqs = new Set(transitions.map(({ seq }) => seq));
  const id = callIdOf(history, ref);
  if (id === undefined || ref.sessionId === null) return [...seqs];
  // An id can be reused, and then means the call that was created last.
  let owner = getToolCall(stateBefore(history), ref.sessionId, id)?.key;
  for (const seq of outline.reportsOn(ref.sessionId, id)) {
    if (seq >= history.start + history.length) break;
    const created = history
      .transitionsAt(seq)
      .find((one) => one.entity === "toolCall" && one.op === "create" && digText(one.after, "id") === id);
    owner = created?.key ?? owner;
    if (owner === ref.key) seqs.add(seq);
  }
  return [...seqs].sort((a, b) => a - b);
}
