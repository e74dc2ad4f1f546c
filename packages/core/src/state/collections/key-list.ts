import { memoise } from "../../model/memoise.js";
import * as vector from "./vector.js";

/** A persistent list of distinct keys that finds a key's position. A removed key leaves a `null`. */
export interface KeyList {
  readonly keys: vector.Vector<string | null>;
  /** What the versions of a list share once it is too long to scan, and their `Lookup` hangs on. */
  readonly origin: object | null;
}

/**
 * The positions in one version of a list. It is a cache outside the state, and moves to whichever version is
 * asked at the cost of their differences. A persistent map took twice as long, also where nobody ever asked.
 */
interface Lookup {
  keys: KeyList["keys"];
  readonly positions: Map<string | null, number>;
}

const SCANNED_KEYS = 8;

export const EMPTY: KeyList = { keys: vector.EMPTY, origin: null };

const lookupOf = memoise((): Lookup => ({ keys: vector.EMPTY, positions: new Map() }));

export function positionOf({ keys, origin }: KeyList, key: string): number | undefined {
  if (origin === null) {
    const position = keys.tail.indexOf(key);
    return position < 0 ? undefined : position;
  }
  const lookup = lookupOf(origin);
  if (lookup.keys !== keys && !startsWith(lookup.keys, keys)) moveTo(lookup, keys);
  const position = lookup.positions.get(key);
  return position !== undefined && position < keys.size ? position : undefined;
}

/** An earlier state's keys are mostly the start of a later one's, so reading both in turns moves nothing. */
function startsWith(keys: KeyList["keys"], start: KeyList["keys"]): boolean {
  return start.size < keys.size && vector.differences(keys, start, start.size).length === 0;
}

function moveTo(lookup: Lookup, keys: KeyList["keys"]): void {
  const { keys: before, positions } = lookup;
  const changed = vector.differences(before, keys);
  for (const position of changed)
    if (position < before.size) positions.delete(vector.get(before, position) ?? null);
  for (const position of changed)
    if (position < keys.size) positions.set(vector.get(keys, position) ?? null, position);
  lookup.keys = keys;
}

export function push({ keys, origin }: KeyList, key: string): KeyList {
  return { keys: vector.push(keys, key), origin: origin ?? (keys.size < SCANNED_KEYS ? null : {}) };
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
