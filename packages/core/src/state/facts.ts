import { memoise } from "../model/memoise.js";
import { text } from "../model/schemas.js";
import { defineShape, field, type AnyFields, type ValuesOf } from "../model/shape.js";
import * as table from "./collections/table.js";
import type { List } from "./kind.js";
import { countOf, drop, find, put, tableOf, type Holder, type OpenHolder } from "./lists.js";

// What the fold knows of an entity beyond its public fields. It is stored in lists beside the entity's own, so
// that a selector can give the stored object. Each item names its entity, and is saved and removed with it.

export interface Owned {
  /** The key of the entity that it belongs to. */
  readonly owner: string;
}

export interface PrivateList<T extends Owned = Owned> extends List<T> {
  readonly blank: T;
  readonly definition: AnyFields;
}

export type Facts<F extends AnyFields> = PrivateList<Owned & ValuesOf<F>>;

/** Other names for the entities of a kind. Each name means one entity at a time. */
export type Aliases = PrivateList<Owned & { readonly name: string }>;

const KEY = field(text, "");
const ALIAS = defineShape({ owner: KEY, name: KEY });

/** The engine compares property names by their addresses, and other strings by their characters. */
function interned(name: string): string {
  return Object.keys({ [name]: true })[0] ?? name;
}

export function defineFacts(type: string, fields: AnyFields): PrivateList {
  const { blank, fields: all } = defineShape({ ...fields, owner: KEY });
  return { type: interned(type), keyOf: ({ owner }) => owner, blank, definition: all };
}

export function defineAliases(type: string): Aliases {
  return {
    type: interned(type),
    keyOf: ({ name }) => name,
    blank: ALIAS.blank,
    definition: ALIAS.fields,
  };
}

export function factsOf<T extends Owned>(holder: Holder, facts: PrivateList<T>, key: string): T {
  return find(holder, facts, key) ?? facts.blank;
}

/** Many a change sets what is there already, and then costs no copy. */
export function changes<T extends object>(record: T, change: Partial<T>): boolean {
  for (const key in change) if (change[key] !== record[key]) return true;
  return false;
}

export function setFacts<T extends Owned>(
  holder: OpenHolder,
  facts: PrivateList<T>,
  key: string,
  change: Partial<NoInfer<T>>,
): void {
  const before = factsOf(holder, facts, key);
  if (changes(before, change)) put(holder, facts, key, Object.assign({}, before, change, { owner: key }));
}

/** The key of the entity that a name means. */
export function keyBy(holder: Holder, aliases: Aliases, name: string): string | undefined {
  return find(holder, aliases, name)?.owner;
}

/** `undefined` frees the name. */
export function setAlias(holder: OpenHolder, aliases: Aliases, name: string, key: string | undefined): void {
  if (keyBy(holder, aliases, name) === key) return;
  if (key === undefined) drop(holder, aliases, name);
  else put(holder, aliases, name, { owner: key, name });
}

/** The keys that each owner has had in any version of a list. Few entities are ever removed, so it is filled only then. */
const ownersOf = memoise((): { covered: table.Table<Owned>; keys: Map<string, Set<string>> } => ({
  covered: table.EMPTY,
  keys: new Map(),
}));

function keysOwnedBy(holder: Holder, list: PrivateList, owner: string): string[] {
  const items = tableOf(holder, list);
  const known = ownersOf(items.olderKeys.origin ?? items);
  for (const [, item] of table.differences(known.covered, items))
    if (item)
      known.keys.set(item.owner, (known.keys.get(item.owner) ?? new Set<string>()).add(list.keyOf(item, 0)));
  known.covered = items;
  return [...(known.keys.get(owner) ?? [])].filter((key) => table.get(items, key)?.owner === owner);
}

/** Removes all that a holder knows of an entity. */
export function forget(
  holder: OpenHolder,
  { privates }: { readonly privates: readonly PrivateList[] },
  key: string,
): void {
  for (const list of privates)
    if (countOf(holder, list) > 0)
      for (const owned of keysOwnedBy(holder, list, key)) drop(holder, list, owned);
}
