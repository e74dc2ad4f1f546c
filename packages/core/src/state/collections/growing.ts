import * as vector from "./vector.js";

/** From this length on, a chunk outweighs the engine's node for it. */
const LONG_CHUNK = 64;

/** A list that chunks append to: the array as it was sent, until appending makes it long. */
export type Growing<T> = readonly T[] | vector.Vector<T>;

export function isArray<T>(list: Growing<T>): list is readonly T[] {
  return Array.isArray(list);
}

export function last<T>(list: Growing<T>): T | undefined {
  return isArray(list) ? list[list.length - 1] : list.tail[list.tail.length - 1];
}

export function withLast<T>(list: Growing<T>, item: T): Growing<T> {
  if (isArray(list) && list.length <= vector.WIDTH) return list.length === 1 ? [item] : list.with(-1, item);
  const paged = toVector(list);
  return vector.set(paged, paged.size - 1, item);
}

export function sizeOf(list: Growing<unknown>): number {
  return isArray(list) ? list.length : list.size;
}

export function at<T>(list: Growing<T>, index: number): T | undefined {
  return isArray(list) ? list[index] : index < 0 ? undefined : vector.get(list, index);
}

/** The list with one item replaced or, at its size, added. */
export function set<T>(list: Growing<T>, index: number, item: T): Growing<T> {
  if (index === sizeOf(list)) return push(list, item);
  return isArray(list) && list.length <= vector.WIDTH
    ? list.with(index, item)
    : vector.set(toVector(list), index, item);
}

export function push<T>(list: Growing<T>, item: T): Growing<T> {
  // The shared empty list is frozen, which takes `toSpliced` off its fast path.
  if (isArray(list) && list.length < vector.WIDTH)
    return list.length === 0 ? [item] : list.toSpliced(list.length, 0, item);
  return vector.push(toVector(list), item);
}

function toVector<T>(list: Growing<T>): vector.Vector<T> {
  return isArray(list) ? vector.from(list) : list;
}

/**
 * `text + added`. An engine keeps such a sum as a rope, with a node for each chunk that can outweigh
 * its text. `join` makes a flat copy, so it is used whenever the length's leading bits change: often
 * enough to bound the nodes, and seldom enough to keep the copying linear. Short chunks need more bits.
 */
export function appendText(text: string, added: string): string {
  const length = text.length + added.length;
  const leadingBits = added.length < LONG_CHUNK ? 4 : 1;
  const shift = Math.max(6, 32 - Math.clz32(length) - leadingBits);
  return length >>> shift === text.length >>> shift ? text + added : [text, added].join("");
}
