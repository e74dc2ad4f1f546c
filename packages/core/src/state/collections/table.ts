import * as trie from "./trie.js";
import * as vector from "./vector.js";

/** A persistent map that remembers the order of first appearance. A removed item leaves a `null`. */
export interface Table<T> {
  readonly items: vector.Vector<T | null>;
  readonly positions: trie.Trie<number>;
  /** Most updates are about the newest item, which this finds without hashing. */
  readonly newestKey: string | null;
}

export const EMPTY: Table<never> = { items: vector.EMPTY, positions: null, newestKey: null };

export function positionOf(table: Table<unknown>, key: string): number | undefined {
  return key === table.newestKey ? table.items.size - 1 : trie.get(table.positions, key);
}

export function get<T>(table: Table<T>, key: string): T | undefined {
  const position = positionOf(table, key);
  return position === undefined ? undefined : (vector.get(table.items, position) ?? undefined);
}

export function has(table: Table<unknown>, key: string): boolean {
  return positionOf(table, key) !== undefined;
}

/** Gives the same table when it already holds this very item. */
export function set<T>(table: Table<T>, key: string, item: T): Table<T> {
  const { items, positions, newestKey } = table;
  const position = positionOf(table, key);
  if (position === undefined) {
    return {
      items: vector.push(items, item),
      positions: trie.set(positions, key, items.size),
      newestKey: key,
    };
  }
  const changed = vector.set(items, position, item);
  return changed === items ? table : { items: changed, positions, newestKey };
}

export function remove<T>(table: Table<T>, key: string): Table<T> {
  const position = positionOf(table, key);
  if (position === undefined) return table;
  const items = vector.set(table.items, position, null);
  return { items, positions: trie.remove(table.positions, key), newestKey: null };
}

export function values<T>(table: Table<T>): T[] {
  return present(table.items);
}

/** The items of a vector from which some may have been removed. */
export function present<T>(items: vector.Vector<T | null>): T[] {
  const all = vector.toArray(items);
  return hasNoGaps(all) ? all : all.filter((item) => item !== null);
}

export function from<T>(items: readonly T[], keyOf: (item: T) => string): Table<T> {
  return items.reduce<Table<T>>((table, item) => set(table, keyOf(item), item), EMPTY);
}

function hasNoGaps<T>(items: (T | null)[]): items is T[] {
  return !items.includes(null);
}
