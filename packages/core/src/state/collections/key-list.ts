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
  /** The version that asked last. */
  covered: KeyList["keys"];
}

export const EMPTY: KeyList = { keys: vector.EMPTY, origin: null };

const lookupOf = memoise((): Lookup => ({
  positions: new Map(),
  seen: new WeakSet(),
  covered: vector.EMPTY,
}));

export function positionOf({ keys, origin }: KeyList, key: string): number | undefined {
  if (origin === null) {
    const position = keys.tail.indexOf(key);
    return position < 0 ? undefined : position;
  }
  const lookup = lookupOf(origin);
  if (lookup.covered !== keys) cover(lookup, keys);
  const known = lookup.positions.get(key);
  if (typeof known === "object") return lastOf(known, keys, key);
  return known !== undefined && vector.get(keys, known) === key ? known : undefined;
}

function lastOf(positions: readonly number[], keys: KeyList["keys"], key: string): number | undefined {
  return positions.findLast((position) => vector.get(keys, position) === key);
}

function cover(lookup: Lookup, keys: KeyList["keys"]): void {
  if (keys.root !== lookup.covered.root) coverTree(lookup, keys);
  coverPage(lookup, keys.tail, keys.size - keys.tail.length);
  lookup.covered = keys;
}

function coverTree(lookup: Lookup, keys: KeyList["keys"]): void {
  vector.visitUnseen(keys, lookup.seen, (page, start) => coverPage(lookup, page, start));
}

function coverPage({ positions, covered }: Lookup, page: readonly (string | null)[], start: number): void {
  const before = vector.pageAt(covered, start);
  for (let slot = 0; slot < page.length; slot++) {
    const key = page[slot];
    if (typeof key !== "string" || (slot < before.length && before[slot] === key)) continue;
    const position = start + slot;
    const known = positions.get(key);
    if (known === undefined) positions.set(key, position);
    else if (typeof known === "number") {
      if (known !== position) positions.set(key, [known, position]);
    } else if (!known.includes(position)) known.push(position);
  }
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
