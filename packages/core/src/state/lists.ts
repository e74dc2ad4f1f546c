import { frozen, NONE, orNone } from "../model/json.js";
import * as table from "./collections/table.js";
import type { Kind, List, Shown } from "./kind.js";

/** A session's data or the state. It has a table for each type of list that it has used. */
export interface Holder {
  /** The session's id. */
  readonly id?: string;
  readonly lists: Filed | null;
}

/** There are a dozen types at most. The one written last comes first, so a stream of chunks replaces one link. */
interface Filed {
  readonly type: string;
  readonly items: table.Table<unknown>;
  readonly next: Filed | null;
}

/** A holder that the transaction owns. */
export interface OpenHolder extends Holder {
  lists: Holder["lists"];
}

export function tableOf<T>(holder: Holder, { type }: List<T>): table.Table<T> {
  let filed = holder.lists;
  while (filed !== null && filed.type !== type) filed = filed.next;
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- `setTable` alone files a table, under its list's type.
  return (filed === null ? table.EMPTY : filed.items) as table.Table<T>;
}

export function setTable<T>(holder: OpenHolder, { type }: List<T>, items: table.Table<T>): void {
  holder.lists = { type, items, next: without(holder.lists, type) };
}

function without(filed: Filed | null, type: string): Filed | null {
  if (filed === null) return null;
  if (filed.type === type) return filed.next;
  return { type: filed.type, items: filed.items, next: without(filed.next, type) };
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

/** The same for a key that is known to be new, which then need not be looked up. */
export function putNew<T>(holder: OpenHolder, list: List<T>, key: string, item: T): void {
  setTable(holder, list, table.add(tableOf(holder, list), key, item, list.groupsOf));
}

export function drop<T>(holder: OpenHolder, list: List<T>, key: string): void {
  setTable(holder, list, table.remove(tableOf(holder, list), key, list.groupsOf));
}

type Viewed<E> = List<E> & Partial<Pick<Kind<E>, "growing" | "fields">>;

const views = new WeakMap<object, unknown>();

/** A stored value's view is built once. One value is only ever of one kind, so it has one type of view. */
function viewOf<View>(stored: object, build: () => View): View {
  if (!views.has(stored)) views.set(stored, build());
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- see above.
  return views.get(stored) as View;
}

/** A stored entity is its own public shape until a field has grown into pages. */
function isShown<E>({ growing = NONE, fields }: Viewed<E>, entity: E): entity is E & Shown<E> {
  for (const name of growing) if (fields?.[name].paging?.isPaged(entity[name])) return false;
  return true;
}

export function show<E extends object>(kind: Viewed<E>, entity: E): Shown<E> {
  if (isShown(kind, entity)) return entity;
  return viewOf(entity, () => {
    const shown = kind.growing?.map((name) => [name, kind.fields?.[name].paging?.show(entity[name])]);
    return { ...entity, ...Object.fromEntries(shown ?? NONE) };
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
    const showAll = viewOf(kind, () => table.mapper((entity: E) => frozen(show(kind, entity))));
    return Object.freeze(orNone(showAll(items)));
  });
}
