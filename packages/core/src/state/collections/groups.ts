import * as trie from "./trie.js";

/** A persistent map of maps. A group exists only while it has a member. */
export type Groups<V> = trie.Trie<trie.Trie<V>>;

/** It is not frozen, as the shared empty list is, since that slows every loop that meets it. */
export const NO_GROUPS: readonly string[] = [];

export function get<V>(groups: Groups<V>, group: string, key: string): V | undefined {
  return trie.get(trie.get(groups, group) ?? null, key);
}

export function set<V>(groups: Groups<V>, group: string, key: string, value: V): Groups<V> {
  return trie.set(groups, group, trie.set(trie.get(groups, group) ?? null, key, value));
}

export function remove<V>(groups: Groups<V>, group: string, key: string): Groups<V> {
  if (get(groups, group, key) === undefined) return groups;
  const rest = trie.remove(trie.get(groups, group) ?? null, key);
  return rest === null ? trie.remove(groups, group) : trie.set(groups, group, rest);
}

export function has(groups: Groups<unknown>, group: string): boolean {
  return trie.get(groups, group) !== undefined;
}

export function keys(groups: Groups<unknown>, group: string): string[] {
  return trie.entries(trie.get(groups, group) ?? null).map(([key]) => key);
}

/** Moves a member from one list of groups to another. */
export function move<V>(
  groups: Groups<V>,
  key: string,
  value: V,
  before: readonly string[],
  after: readonly string[],
): Groups<V> {
  if (before === after) return groups;
  let next = groups;
  for (const group of before) if (!after.includes(group)) next = remove(next, group, key);
  for (const group of after) if (!before.includes(group)) next = set(next, group, key, value);
  return next;
}

export function entries<V>(groups: Groups<V>): [string, string, V][] {
  return trie
    .entries(groups)
    .flatMap(([group, keys]) =>
      trie.entries(keys).map(([key, value]): [string, string, V] => [group, key, value]),
    );
}

export function from<V>(triples: readonly (readonly [string, string, V])[]): Groups<V> {
  return triples.reduce<Groups<V>>((groups, [group, key, value]) => set(groups, group, key, value), null);
}
