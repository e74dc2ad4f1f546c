import * as groups from "./groups.js";
import * as trie from "./trie.js";
import * as vector from "./vector.js";

/** A persistent map that remembers the order of first appearance, and indexes its items by group. */
export interface Table<T> {
  /** A removed item leaves a `null`, until those outnumber the items. */
  readonly items: vector.Vector<T | null>;
  readonly count: number;
  readonly positions: trie.Trie<number>;
  /** Most updates are about the newest item, which this finds without hashing. */
  readonly newestKey: string | null;
  readonly index: groups.Groups<true>;
}

/** The groups that an item is in. */
export type Grouping<T> = (item: T) => readonly string[];

export const EMPTY: Table<never> = {
  items: vector.EMPTY,
  count: 0,
  positions: null,
  newestKey: null,
  index: null,
};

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
export function set<T>(table: Table<T>, key: string, item: T, groupsOf?: Grouping<T>): Table<T> {
  const { items, count, positions, newestKey } = table;
  const position = positionOf(table, key);
  const before = position === undefined ? null : (vector.get(items, position) ?? null);
  if (before === item) return table;
  const index = groupsOf ? regroup(table, key, before, item, groupsOf) : table.index;
  if (position !== undefined)
    return { items: vector.set(items, position, item), count, positions, newestKey, index };
  return {
    items: vector.push(items, item),
    count: count + 1,
    positions: trie.set(positions, key, items.size),
    newestKey: key,
    index,
  };
}

export function remove<T>(table: Table<T>, key: string, groupsOf?: Grouping<T>): Table<T> {
  const position = positionOf(table, key);
  if (position === undefined) return table;
  if (table.count === 1) return EMPTY;
  const rest = {
    items: vector.set(table.items, position, null),
    count: table.count - 1,
    positions: trie.remove(table.positions, key),
    newestKey: null,
    index: groupsOf ? regroup(table, key, get(table, key) ?? null, null, groupsOf) : table.index,
  };
  return rest.count * 2 < rest.items.size ? withoutGaps(rest) : rest;
}

export function values<T>(table: Table<T>): T[] {
  const all = vector.toArray(table.items);
  return hasNoGaps(all, table) ? all : all.filter((item) => item !== null);
}

/** The items from one index up to another, where gaps do not count. */
export function slice<T>(table: Table<T>, start: number, end: number): T[] {
  const { items, count } = table;
  const position = (index: number): number =>
    count === items.size ? index : vector.indexOfPresent(items, index);
  const found = vector.slice(items, position(start), position(end - 1) + 1);
  return hasNoGaps(found, table) ? found : found.filter((item) => item !== null);
}

/** The items that one version of a table has replaced or appended since another, or `undefined` if any has gone. */
export function changes<T>(
  before: Table<T>,
  after: Table<T>,
): [before: T | undefined, after: T][] | undefined {
  const found: [T | undefined, T][] = [];
  for (const position of before === after ? [] : vector.differences(before.items, after.items)) {
    const [old, item] = [vector.get(before.items, position), vector.get(after.items, position)];
    if (old === null || item === null || item === undefined) return undefined;
    found.push([old, item]);
  }
  return found;
}

export function first<T>(table: Table<T>, test: (item: T) => boolean = () => true): T | undefined {
  for (let position = 0; position < table.items.size; position++) {
    const item = vector.get(table.items, position) ?? null;
    if (item !== null && test(item)) return item;
  }
  return undefined;
}

export function last<T>(table: Table<T>): T | undefined {
  for (let position = table.items.size - 1; position >= 0; position--) {
    const item = vector.get(table.items, position) ?? null;
    if (item !== null) return item;
  }
  return undefined;
}

export function hasMembers(table: Table<unknown>, group: string): boolean {
  return groups.has(table.index, group);
}

/** The items in a group, in the table's order. */
export function members<T>(table: Table<T>, group: string): T[] {
  return pick(table, groups.keys(table.index, group));
}

/** The items that have these keys, in the table's order. */
export function pick<T>(table: Table<T>, keys: readonly string[]): T[] {
  return keys
    .flatMap((key) => positionOf(table, key) ?? [])
    .sort((a, b) => a - b)
    .map((position) => vector.get(table.items, position) ?? null)
    .filter((item) => item !== null);
}

export function from<T>(
  items: readonly T[],
  keyOf: (item: T, index: number) => string,
  groupsOf?: Grouping<T>,
): Table<T> {
  return items.reduce<Table<T>>(
    (table, item, index) => set(table, keyOf(item, index), item, groupsOf),
    EMPTY,
  );
}

function regroup<T>(
  table: Table<T>,
  key: string,
  before: T | null,
  after: T | null,
  groupsOf: Grouping<T>,
): groups.Groups<true> {
  return groups.move(
    table.index,
    key,
    true,
    before === null ? [] : groupsOf(before),
    after === null ? [] : groupsOf(after),
  );
}

function withoutGaps<T>(table: Table<T>): Table<T> {
  const keys = trie.entries(table.positions).sort(([, a], [, b]) => a - b);
  const positions = trie.from(keys.map(([key], position) => [key, position]));
  return {
    items: vector.from(values(table)),
    count: table.count,
    positions,
    newestKey: null,
    index: table.index,
  };
}

function hasNoGaps<T>(_items: (T | null)[], { items, count }: Table<T>): _items is T[] {
  return items.size === count;
}
