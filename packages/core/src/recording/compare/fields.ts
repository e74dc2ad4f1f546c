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

/** Compares two versions of an entity. `aliases` gives the first state's id for each of the second's. */
export function compareFields(
  { entity, sessionId, key }: EntityRef,
  a: unknown,
  b: unknown,
  aliases: ReadonlyMap<string, string> = new Map(),
): Difference[] {
  const ref = { entity, sessionId, key };
  if (!isObject(a) || !isObject(b)) return a === b ? [] : [{ ...ref, a, b }];
  return Object.keys(a).flatMap((field) => {
    if (INCIDENTAL.has(field) || (entity === "session" && SESSION_LISTS.has(field))) return [];
    const [left, right] = [a[field], b[field]].map((value) =>
      field === "runs" ? withoutIncidentals(value) : value,
    );
    return isEqual(left, right) || isEqual(left, rename(right, aliases))
      ? []
      : [{ ...ref, field, a: left, b: right }];
  });
}

function withoutIncidentals(value: unknown): unknown {
  if (isList(value)) return value.map(withoutIncidentals);
  return isObject(value)
    ? Object.fromEntries(Object.entries(value).filter(([key]) => !INCIDENTAL.has(key)))
    : value;
}

function rename(value: unknown, aliases: ReadonlyMap<string, string>): unknown {
  // Agents also quote ids in prose, and in JSON that is held as text.
  if (typeof value === "string")
    return aliases.get(value) ?? value.replace(/[\w-]{8,}/g, (word) => aliases.get(word) ?? word);
  if (isList(value)) return value.map((item) => rename(item, aliases));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [aliases.get(key) ?? key, rename(item, aliases)]),
  );
}
