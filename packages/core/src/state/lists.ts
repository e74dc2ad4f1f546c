import { isList, orNone } from "../model/json.js";
import { memoise } from "../model/memoise.js";
import { isArray } from "./collections/growing.js";
import * as table from "./collections/table.js";
import * as vector from "./collections/vector.js";
import type { Kind, List, Shown } from "./kind.js";

/** A session's data or the state. It has a table for each type of list that it has used. */
export interface Holder {
  /** The session's id. */
  readonly id?: string;
  readonly lists: readonly { readonly type: string; readonly items: table.Table<unknown> }[];
}

/** A holder that the transaction owns. */
export interface OpenHolder extends Holder {
  lists: Holder["lists"];
}

/** There are a dozen types at most, which a scan finds sooner than a hash. */
function indexOf({ lists }: Holder, type: string): number {
  let index = 0;
  while (index < lists.length && lists[index]?.type !== type) index++;
  return index;
}

export function tableOf<T>(holder: Holder, { type }: List<T>): table.Table<T> {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- `setTable` alone files a table, under its list's type.
  return (holder.lists[indexOf(holder, type)]?.items ?? table.EMPTY) as table.Table<T>;
}

export function setTable<T>(holder: OpenHolder, { type }: List<T>, items: table.Table<T>): void {
  const lists = holder.lists.slice();
  lists[indexOf(holder, type)] = { type, items };
  holder.lists = lists;
}

export function find<T>(holder: Holder, list: List<T>, key: string): T | undefined {
  return table.get(tableOf(holder, list), key);
}

export function has<T>(holder: Holder, list: List<T>, key: string): boolean {
  return table.has(tableOf(holder, list), key);
}

export function countOf<T>(holder: Holder, list: List<T>): number {
  return tableOf(holder, list).count;
}

export function membersOf<T>(holder: Holder, list: List<T>, group: string): T[] {
  return table.members(tableOf(holder, list), group);
}

/** Stores an item without a transition. An entity goes through an `Editor`. */
export function put<T>(holder: OpenHolder, list: List<T>, key: string, item: T): void {
  const before = tableOf(holder, list);
  const after = table.set(before, key, item, list.groupsOf);
  if (after !== before) setTable(holder, list, after);
}

export function drop<T>(holder: OpenHolder, list: List<T>, key: string): void {
  setTable(holder, list, table.remove(tableOf(holder, list), key, list.groupsOf));
}

type Viewed<E> = List<E> & Pick<Kind<E>, "growing">;

const unpage = memoise(vector.toArray<unknown>);
const views = new WeakMap<object, unknown>();

/** A stored value's view is built once. One value is only ever of one kind, so it has one type of view. */
function viewOf<View>(stored: object, build: () => View): View {
  if (!views.has(stored)) views.set(stored, build());
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- see above.
  return views.get(stored) as View;
}

/** A stored entity is its own public shape until its list has grown into pages. */
function isShown<E>({ growing }: Viewed<E>, entity: E): entity is E & Shown<E> {
  return growing === undefined || isList(entity[growing]);
}

function areShown<E>({ growing }: Viewed<E>, _entities: E[]): _entities is (E & Shown<E>)[] {
  return growing === undefined;
}

/** A growing list as an array. */
export function itemsOf(list: readonly unknown[] | vector.Vector<unknown>): readonly unknown[] {
  return isArray(list) ? list : unpage(list);
}

export function show<E extends object>(kind: Viewed<E>, entity: E): Shown<E> {
  if (isShown(kind, entity)) return entity;
  return viewOf(entity, () => {
    const fields = Object.entries(entity).map(([name, value]) => [
      name,
      name === kind.growing ? itemsOf(value) : value,
    ]);
    return Object.fromEntries(fields);
  });
}

export function get<E extends object>(holder: Holder, kind: Viewed<E>, key: string): Shown<E> | undefined {
  const entity = find(holder, kind, key);
  return entity && show(kind, entity);
}

/** A holder's entities of one kind, as the same array until one of them changes. */
export function all<E extends object>(holder: Holder, kind: Viewed<E>): readonly Shown<E>[] {
  const items = tableOf(holder, kind);
  return viewOf(items, () => {
    const stored = table.values(items);
    return orNone(areShown(kind, stored) ? stored : stored.map((entity) => show(kind, entity)));
  });
}
