import { isEqual, isList, isObject } from "../../model/json.js";
import type { EntityRef } from "../../model/transitions.js";

/** One field on which two states disagree. It names the first state's entity, unless only the second has one. */
export interface Difference extends EntityRef {
  /** Absent when only one state has the entity. Then `a` or `b` is the entity, and the other is `undefined`. */
  readonly field?: string;
  readonly a: unknown;
  readonly b: unknown;
}

/** Generated ids, times and positions, which differ between any two runs. */
const INCIDENTAL = new Set([
  "id",
  "key",
  "requestId",
  "elicitationId",
  "senderMessageId",
  "recipientMessageId",
  "at",
  "startedAt",
  "endedAt",
  "updatedAt",
  "seq",
  "startSeq",
  "endSeq",
  "epoch",
]);

/** A session's lists, whose items are compared one by one. */
const SESSION_LISTS = new Set([
  "turns",
  "timeline",
  "messages",
  "toolCalls",
  "terminals",
  "plans",
  "compactions",
  "orphans",
  "permissions",
  "pendingPrompts",
  "notices",
]);

/** Compares two versions of an entity, or an entity with its absence. */
export function compareFields({ entity, sessionId, key }: EntityRef, a: unknown, b: unknown): Difference[] {
  const ref = { entity, sessionId, key };
  if (!isObject(a) || !isObject(b)) return a === b ? [] : [{ ...ref, a, b }];
  return Object.keys(a).flatMap((field) => {
    if (INCIDENTAL.has(field) || (entity === "session" && SESSION_LISTS.has(field))) return [];
    const [left, right] = [a[field], b[field]].map((value) =>
      field === "runs" ? withoutIncidentals(value) : value,
    );
    return isEqual(left, right) ? [] : [{ ...ref, field, a: left, b: right }];
  });
}

function withoutIncidentals(value: unknown): unknown {
  if (isList(value)) return value.map(withoutIncidentals);
  return isObject(value)
    ? Object.fromEntries(Object.entries(value).filter(([key]) => !INCIDENTAL.has(key)))
    : value;
}
