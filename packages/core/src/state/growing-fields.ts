import { frozen, isEqual, isList, ownCopy } from "../model/json.js";
import { memoise } from "../model/memoise.js";
import { object, type Schema } from "../model/schemas.js";
import { listOf, mergeMeta, orNull, type Field } from "../model/shape.js";
import type { JsonObject } from "../model/values.js";
import { FEW_KEYS, knownWide } from "../model/wide.js";
import { isArray, type Growing } from "./collections/growing.js";
import * as table from "./collections/table.js";
import * as vector from "./collections/vector.js";

// Fields that a stream can make large bit by bit. They are then stored in pages, so that a change copies little.

const unpageList: <T>(list: vector.Vector<T>) => readonly T[] = memoise(vector.toArray);

/** A growing list as an array. */
export function itemsOf<T>(list: Growing<T>): readonly T[] {
  return isArray(list) ? list : unpageList(list);
}

const frozenItems = vector.mapper<unknown, unknown>(frozen);
const showPaged = memoise((list: vector.Vector<unknown>) => Object.freeze(frozenItems(list)));

/** It is frozen page by page, or each reading would look at every item again. */
function showList(list: Growing<unknown>): readonly unknown[] {
  return isArray(list) ? list : showPaged(list);
}

/** A list that is appended to. */
export function growingListOf<V>(
  item: Schema<V>,
  options?: Parameters<typeof listOf<V>>[1],
): Field<Growing<V>> {
  const field: Field<Growing<V>> = listOf(item, options);
  return { ...field, paging: { isPaged: (list) => !isArray(list), show: showList } };
}

type Entries = table.Table<readonly [key: string, value: unknown]>;

/** It is in a list because any object could be a `_meta` as it was sent. */
export type PagedMeta = readonly [Entries];

export type GrowingMeta = JsonObject | PagedMeta | null;

export function isPaged(meta: GrowingMeta): meta is PagedMeta {
  return isList(meta);
}

const unpageMeta = memoise(([entries]: PagedMeta): JsonObject => Object.fromEntries(table.values(entries)));

function showMeta(meta: GrowingMeta): JsonObject | null {
  return isPaged(meta) ? unpageMeta(meta) : meta;
}

function withKeys(before: Entries, sent: JsonObject): Entries {
  let entries = before;
  for (const [key, value] of Object.entries(sent)) {
    if (value === null) entries = table.remove(entries, key);
    else if (!isEqual(table.get(entries, key)?.[1], value))
      entries = table.set(entries, key, [key, ownCopy(value)]);
  }
  return entries;
}

function mergeGrowing(before: GrowingMeta, sent: GrowingMeta): GrowingMeta {
  if (isPaged(before)) {
    const entries = withKeys(before[0], showMeta(sent) ?? {});
    return entries === before[0] ? before : [entries];
  }
  const merged = mergeMeta(before, showMeta(sent));
  const isKept = merged === null || merged === before || before === null;
  return isKept || Object.keys(merged).length <= FEW_KEYS ? merged : [withKeys(table.EMPTY, merged)];
}

/** A `_meta` that reports may patch any number of times. */
export const GROWING_META: Field<GrowingMeta> = orNull<GrowingMeta>(object, {
  wire: "_meta",
  merge: mergeGrowing,
  paging: { isPaged, show: showMeta },
});

/** Reads like the object, at the cost of the keys that are read. */
export function peekAt(meta: PagedMeta): JsonObject {
  const entryOf = (key: string | symbol): readonly [string, unknown] | undefined =>
    typeof key === "string" ? table.get(meta[0], key) : undefined;
  const view = new Proxy<JsonObject>(Object.create(null), {
    get: (_, key) => entryOf(key)?.[1],
    has: (_, key) => entryOf(key) !== undefined,
    ownKeys: () => Object.keys(unpageMeta(meta)),
    getOwnPropertyDescriptor(_, key) {
      const entry = entryOf(key);
      return entry && { value: entry[1], enumerable: true, configurable: true };
    },
  });
  knownWide.add(view);
  return view;
}
