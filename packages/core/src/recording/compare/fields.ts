import { kindOf } from "../../entities/kinds.js";
import { isEqual, isObject } from "../../model/json.js";
import { comparedIn } from "../../model/shape.js";
import type { EntityRef } from "../../model/transitions.js";

/** One field on which two states disagree. It names the first state's entity, unless only the second has one. */
export interface Difference extends EntityRef {
  /** Absent when only one state has the entity. Then `a` or `b` is the entity, and the other is `undefined`. */
  readonly field?: string;
  readonly a: unknown;
  readonly b: unknown;
}

/** Compares two versions of an entity, or an entity with its absence. */
export function compareFields({ entity, sessionId, key }: EntityRef, a: unknown, b: unknown): Difference[] {
  const ref = { entity, sessionId, key };
  if (!isObject(a) || !isObject(b)) return a === b ? [] : [{ ...ref, a, b }];
  const kind = kindOf(entity);
  // An extension's data has fields of its own.
  const [left, right] = kind.subject ? [a, b] : [comparedIn(kind, a), comparedIn(kind, b)];
  return Object.keys({ ...left, ...right }).flatMap((field) =>
    isEqual(left[field], right[field]) ? [] : [{ ...ref, field, a: left[field], b: right[field] }],
  );
}
