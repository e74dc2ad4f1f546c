/** A persistent hash map. Keys are stored as values, so any string is safe, `__proto__` included. */
export type Trie<V> = Branch<V> | Entry<V> | null;

type Branch<V> = readonly Trie<V>[];

interface Entry<V> {
  readonly key: string;
  readonly value: V;
  readonly next: Entry<V> | null;
}

const BITS = 4;
const MASK = (1 << BITS) - 1;
const HASH_BITS = 32;
/** Up to this many entries share a chain, so a small map is searched without hashing. */
const CHAIN_LENGTH = 4;
const EMPTY_BRANCH: readonly null[] = Array.from({ length: 1 << BITS }, () => null);

export function get<V>(trie: Trie<V>, key: string): V | undefined {
  let node = trie;
  if (isBranch(node)) {
    for (let bits = hash(key); isBranch(node); bits >>>= BITS) node = node[bits & MASK] ?? null;
  }
  for (; node !== null; node = node.next) if (node.key === key) return node.value;
  return undefined;
}

export function set<V>(trie: Trie<V>, key: string, value: V): Trie<V> {
  return setAt(trie, key, value, isBranch(trie) ? hash(key) : 0, 0);
}

/** Gives `null` when the last key goes. */
export function remove<V>(trie: Trie<V>, key: string): Trie<V> {
  return isBranch(trie) ? removeAt(trie, key, hash(key)) : without(trie, key);
}

/** Sorted by key, so that the order does not depend on how the map came to be. */
export function entries<V>(trie: Trie<V>): [string, V][] {
  const found: [string, V][] = [];
  const visit = (node: Trie<V>): void => {
    if (isBranch(node)) node.forEach(visit);
    else for (let entry = node; entry !== null; entry = entry.next) found.push([entry.key, entry.value]);
  };
  visit(trie);
  return found.sort(([a], [b]) => (a < b ? -1 : 1));
}

/** The keys whose values may differ between two maps. It skips the branches that they share. */
export function differences<V>(a: Trie<V>, b: Trie<V>): string[] {
  if (a === b) return [];
  if (isBranch(a) && isBranch(b)) return a.flatMap((child, slot) => differences(child, b[slot] ?? null));
  return [...entries(a), ...entries(b)].map(([key]) => key);
}

export function from<V>(pairs: readonly (readonly [string, V])[]): Trie<V> {
  return pairs.reduce<Trie<V>>((trie, [key, value]) => set(trie, key, value), null);
}

function setAt<V>(node: Trie<V>, key: string, value: V, bits: number, shift: number): Trie<V> {
  if (isBranch(node)) {
    const slot = (bits >>> shift) & MASK;
    // `with` takes twice as long.
    const branch = node.slice();
    branch[slot] = setAt(node[slot] ?? null, key, value, bits, shift + BITS);
    return branch;
  }
  const chain = { key, value, next: without(node, key) };
  return shift < HASH_BITS && lengthOf(chain) > CHAIN_LENGTH ? split(chain, shift) : chain;
}

function split<V>(chain: Entry<V>, shift: number): Trie<V> {
  const branch: (Entry<V> | null)[] = EMPTY_BRANCH.slice();
  for (let entry: Entry<V> | null = chain; entry !== null; entry = entry.next) {
    const slot = (hash(entry.key) >>> shift) & MASK;
    branch[slot] = { key: entry.key, value: entry.value, next: branch[slot] ?? null };
  }
  return branch;
}

function removeAt<V>(node: Trie<V>, key: string, bits: number): Trie<V> {
  if (!isBranch(node)) return without(node, key);
  const branch = node.with(bits & MASK, removeAt(node[bits & MASK] ?? null, key, bits >>> BITS));
  return branch.every((child) => child === null) ? null : branch;
}

function without<V>(chain: Entry<V> | null, key: string): Entry<V> | null {
  if (chain === null) return null;
  if (chain.key === key) return chain.next;
  const next = without(chain.next, key);
  return next === chain.next ? chain : { key: chain.key, value: chain.value, next };
}

function lengthOf<V>(chain: Entry<V> | null): number {
  return chain === null ? 0 : 1 + lengthOf(chain.next);
}

function isBranch<V>(node: Trie<V>): node is Branch<V> {
  return Array.isArray(node);
}

/** FNV-1a, with the high bits folded down because the low ones are read first. */
function hash(key: string): number {
  let bits = 0x811c9dc5 | 0;
  for (let index = 0; index < key.length; index++) bits = Math.imul(bits ^ key.charCodeAt(index), 0x01000193);
  return bits ^ (bits >>> 16);
}
