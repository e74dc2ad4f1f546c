import type { EntityRef, EntityType, Transition } from "@acp-fold/core";
import type { History } from "@acp-fold/core/recording";
import { digText } from "./frame.js";
import type { Outline } from "./outline.js";

/** Each entity's name, in the order of interest to somebody who reads a step. */
export const ENTITY_NAMES: Record<EntityType, string> = {
  task: "task",
  toolCall: "tool call",
  permission: "permission",
  elicitation: "elicitation",
  terminal: "terminal",
  message: "message",
  plan: "plan",
  orphan: "orphan",
  compaction: "compaction",
  notice: "notice",
  extension: "extension",
  prompt: "pending prompt",
  session: "session",
  connection: "connection",
  turn: "turn",
  row: "timeline row",
};

const INTEREST = Object.keys(ENTITY_NAMES);
const LOOK_AROUND = 500;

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

const knownTitles = new WeakMap<History, { readonly length: number; readonly titles: Map<string, string> }>();

/** The last title that an entity ever had, or else its key. Finding it reads all its transitions, so it is kept until the log grows. */
export function titleOf(history: History, ref: EntityRef): string {
  let known = knownTitles.get(history);
  if (known?.length !== history.length)
    knownTitles.set(history, (known = { length: history.length, titles: new Map() }));
  const title = known.titles.get(idOf(ref)) ?? findTitle(history, ref);
  known.titles.set(idOf(ref), title);
  return title;
}

function findTitle(history: History, ref: EntityRef): string {
  const titles = blameField(history, ref, "title").map(
    (transition) => digText(transition, "after") ?? digText(transition, "after", "title"),
  );
  return titles.findLast(Boolean) ?? ref.key;
}

/** A field's transitions, with the entity's creation and removal, which give and take its value too. */
export function blameField(history: History, ref: EntityRef, field: string | undefined): Transition[] {
  return history.blame(refOf(ref)).filter((one) => one.field === undefined || one.field === field);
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
  return [...groups.values()].sort((a, b) => INTEREST.indexOf(a.ref.entity) - INTEREST.indexOf(b.ref.entity));
}

/** What to select until the user chooses: the call or task that changed last, or else whatever did. */
export function entityNear(history: History, seq: number, last: number): EntityRef | undefined {
  const nearby: Transition[] = [];
  for (let at = seq; at >= Math.max(history.start, seq - LOOK_AROUND); at--) {
    const [first] = groupByEntity(history.transitionsAt(at));
    if (first && isCallOrTask(first.ref)) return first.ref;
    if (nearby.length === 0 && first) nearby.push(...first.transitions);
  }
  for (let at = seq + 1; at <= Math.min(last, seq + LOOK_AROUND); at++) {
    const found = history.transitionsAt(at).find(isCallOrTask);
    if (found) return refOf(found);
  }
  return nearby[0] && refOf(nearby[0]);
}

/** Every event about an entity: those with a transition, and reports on a call that changed nothing. */
export function eventsAbout(history: History, outline: Outline, ref: EntityRef): number[] {
  const transitions = history.blame(refOf(ref));
  const seqs = new Set(transitions.map(({ seq }) => seq));
  const id = ref.entity === "toolCall" ? digText(transitions[0], "after", "id") : undefined;
  if (id === undefined) return [...seqs];
  // An id can be reused, and then means the call that was created last.
  let owner: string | undefined;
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
