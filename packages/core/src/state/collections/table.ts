import * as groups from "./groups.js";
import * as keyList from "./key-list.js";
import * as vector from "./vector.js";

/** A persistent map that remembers the order of first appearance, and indexes its items by group. */
export interface Table<T> {
  /** All but the newest. A removed item leaves a `null`, until those outnumber the items. */
  readonly older: vector.Vector<T | null>;
  readonly olderKeys: keyList.KeyList;
  /** Most updates are about the newest item, which is found without hashing and replaced without a copy. */
  readonly newest: T | null;
  readonly newestKey: string | null;
  readonly count: number;
  readonly index: groups.Groups<true>;
}

/** The groups that an item is in. */
export type Grouping<T> = (item: T) => readonly string[];

export const EMPTY: Table<never> = {
  older: vector.EMPTY,
  olderKeys: keyList.EMPTY,
  newest: null,
  newestKey: null,
  count: 0,
  index: null,
};

function itemsOf<T>({ older, newest }: Table<T>): vector.Vector<T | null> {
  return newest === null ? older : vector.push(older, newest);
}

function keysOf({ olderKeys, newestKey }: Table<unknown>): keyList.KeyList {
  return newestKey === null ? olderKeys : keyList.push(olderKeys, newestKey);
}

function positionOf(table: Table<unknown>, key: string): number | undefined {
  return key === table.newestKey ? table.older.size : keyList.positionOf(table.olderKeys, key);
}

function at<T>({ older, newest }: Table<T>, position: number): T | null {
  return position === older.size ? newest : (vector.get(older, position) ?? null);
}

export function get<T>(table: Table<T>, key: string): T | undefined {
  if (table.count === 0) return undefined;
  const position = positionOf(table, key);
  return position === undefined ? undefined : (at(table, position) ?? undefined);
}

export function has(table: Table<unknown>, key: string): boolean {
  return positionOf(table, key) !== undefined;
}

/** Gives the same table when it already holds this very item. */
export function set<T>(table: Table<T>, key: string, item: T, groupsOf?: Grouping<T>): Table<T> {
  const position = positionOf(table, key);
  if (position === undefined) return add(table, key, item, groupsOf);
  const before = at(table, position);
  if (before === item) return table;
  const { older, olderKeys, newest, newestKey, count } = table;
  const isNewest = position === older.size;
  return {
    older: isNewest ? older : vector.set(older, position, item),
    olderKeys,
    newest: isNewest ? item : newest,
    newestKey,
    count,
    index: groupsOf ? regroup(table, key, before, item, groupsOf) : table.index,
  };
}

/** For a key that the table is known not to have. */
export function add<T>(table: Table<T>, key: string, item: T, groupsOf?: Grouping<T>): Table<T> {
  return {
    older: itemsOf(table),
    olderKeys: keysOf(table),
    newest: item,
    newestKey: key,
    count: table.count + 1,
    index: groupsOf ? regroup(table, key, null, item, groupsOf) : table.index,
  };
}

export function remove<T>(table: Table<T>, key: string, groupsOf?: Grouping<T>): Table<T> {
  const position = positionOf(table, key);
  if (position === undefined) return table;
  if (table.count === 1) return EMPTY;
  const items = vector.set(itemsOf(table), position, null);
  const keys = keyList.removeAt(keysOf(table), position);
  const count = table.count - 1;
  const isSparse = count * 2 < items.size;
  return {
    older: isSparse ? vector.from(vector.toArray(items).filter((item) => item !== null)) : items,
    olderKeys: isSparse ? keyList.withoutGaps(keys) : keys,
    newest: null,
    newestKey: null,
    count,
    index: groupsOf ? regroup(table, key, at(table, position), null, groupsOf) : table.index,
  };
}

export function values<T>(table: Table<T>): T[] {
  return withoutGaps(vector.toArray(itemsOf(table)), table);
}

/** Makes a `values` that maps the items, and remembers the results for those that do not change. */
export function mapper<T, U>(map: (item: T) => U): (table: Table<T>) => U[] {
  const toArray = vector.mapper((item: T | null) => (item === null ? null : map(item)));
  return (table) => withoutGaps(toArray(itemsOf(table)), table);
}

/** The items from one index up to another, where gaps do not count. */
export function slice<T>(table: Table<T>, start: number, end: number): T[] {
  const items = itemsOf(table);
  const position = (index: number): number =>
    table.count === items.size ? index : vector.indexOfPresent(items, index);
  return withoutGaps(vector.slice(items, position(start), position(end - 1) + 1), table);
}

/** What two versions of a table have at each position where they differ. An item moves when gaps are closed. */
export function differences<T>(before: Table<T>, after: Table<T>): [T | undefined, T | undefined][] {
  if (before.older === after.older && before.newest === after.newest) return [];
  const positions =
    before.older === after.older ? [before.older.size] : vector.differences(itemsOf(before), itemsOf(after));
  return positions.map((position) => [at(before, position) ?? undefined, at(after, position) ?? undefined]);
}

/** The items that one version of a table has replaced or appended since another, or `undefined` if any has gone. */
export function changes<T>(
  before: Table<T>,
  after: Table<T>,
): [before: T | undefined, after: T][] | undefined {
  const found = differences(before, after);
  const appended = found.filter(([old]) => old === undefined).length;
  return appended === sizeOf(after) - sizeOf(before) &&
    found.every((pair): pair is [T | undefined, T] => pair[1] !== undefined)
    ? found
    : undefined;
}

export function first<T>(table: Table<T>, test?: (item: T) => boolean): T | undefined {
  // A list that is kept to a limit loses its oldest items, so it may start with many gaps.
  const start = at(table, 0) === null && table.count > 0 ? vector.indexOfPresent(table.older, 0) : 0;
  for (let position = start; position <= table.older.size; position++) {
    const item = at(table, position);
    if (item !== null && (!test || test(item))) return item;
  }
  return undefined;
}

export function last<T>(table: Table<T>): T | undefined {
  return table.newest ?? lastWhile(table, (_, taken) => taken === 0)[0];
}

/** The items at the end, back to the first that fails a test. `taken` is how many have passed it. */
export function lastWhile<T>(table: Table<T>, test: (item: T, taken: number) => boolean): T[] {
  const found = [];
  for (let position = table.older.size; position >= 0; position--) {
    const item = at(table, position);
    if (item === null) continue;
    if (!test(item, found.length)) break;
    found.push(item);
  }
  return found.toReversed();
}

export function hasMembers(table: Table<unknown>, group: string): boolean {
  return groups.has(table.index, group);
}

/** The items in a group, in the table's order. */
export function members<T>(table: Table<T>, group: string): T[] {
  return hasMembers(table, group) ? pick(table, groups.keys(table.index, group)) : [];
}

/** The items that have these keys, in the table's order. */
export function pick<T>(table: Table<T>, keys: readonly string[]): T[] {
  return keys
    .map((key) => positionOf(table, key))
    .filter((position) => position !== undefined)
    .sort((a, b) => a - b)
    .map((position) => at(table, position))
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
    before === null ? groups.NO_GROUPS : groupsOf(before),
    after === null ? groups.NO_GROUPS : groupsOf(after),
  );
}

function withoutGaps<T>(items: (T | null)[], source: Table<unknown>): T[] {
  return hasNoGaps(items, source) ? items : items.filter((item) => item !== null);
}

function hasNoGaps<T>(_items: (T | null)[], source: Table<unknown>): _items is T[] {
  return sizeOf(source) === source.count;
}

/** With its gaps. */
function sizeOf({ older, newest }: Table<unknown>): number {
  return older.size + (newest === null ? 0 : 1);
}
