import { memoise } from "../../model/memoise.js";
import * as vector from "./vector.js";

/** A persistent list of distinct keys that finds a key's position. A removed key leaves a `null`. */
export interface KeyList {
  readonly keys: vector.Vector<string | null>;
  /** What the versions of a list share once it has outgrown its tail, and their `Lookup` hangs on. */
  readonly origin: object | null;
}

/**
 * Where each key has been in any version of a list. It is a cache outside the state, filled only when a key is
 * sought, and each answer is checked against the version that asks. A persistent map is slower and larger.
 */
interface Lookup {
  readonly positions: Map<string, number | number[]>;
  /** The parts of the versions' trees that it covers. */
  readonly seen: WeakSet<object>;
}

export const EMPTY: KeyList = { keys: vector.EMPTY, origin: null };

const lookupOf = memoise((): Lookup => ({ positions: new Map(), seen: new WeakSet() }));

export function positionOf({ keys, origin }: KeyList, key: string): number | undefined {
  const inTree = origin === null ? undefined : lookUp(lookupOf(origin), keys, key);
  if (inTree !== undefined) return inTree;
  const inTail = keys.tail.indexOf(key);
  return inTail < 0 ? undefined : keys.size - keys.tail.length + inTail;
}

function lookUp(lookup: Lookup, keys: KeyList["keys"], key: string): number | undefined {
  if (!lookup.seen.has(keys.root)) cover(lookup, keys);
  const known = lookup.positions.get(key);
  if (typeof known === "object") return known.findLast((position) => vector.get(keys, position) === key);
  return known !== undefined && vector.get(keys, known) === key ? known : undefined;
}

function cover({ positions, seen }: Lookup, keys: KeyList["keys"]): void {
  vector.visitUnseen(keys, seen, (key, position) => {
    if (key === null) return;
    const known = positions.get(key);
    if (known === undefined) positions.set(key, position);
    else if (typeof known === "number") {
      if (known !== position) positions.set(key, [known, position]);
    } else if (!known.includes(position)) known.push(position);
  });
}

export function push({ keys, origin }: KeyList, key: string): KeyList {
  return { keys: vector.push(keys, key), origin: origin ?? (keys.size < vector.WIDTH ? null : {}) };
}

export function removeAt({ keys, origin }: KeyList, position: number): KeyList {
  return { keys: vector.set(keys, position, null), origin };
}

export function withoutGaps({ keys }: KeyList): KeyList {
  return vector
    .toArray(keys)
    .filter((key) => key !== null)
    .reduce(push, EMPTY);
}
