import { memoise } from "../../model/memoise.js";

/** A persistent list: a 32-way tree and a tail, so a change copies a few short arrays at any size. */
export interface Vector<T> {
  readonly size: number;
  /** How many index bits lie below the root. */
  readonly shift: number;
  readonly root: Node<T>;
  readonly tail: readonly T[];
}

/** A branch has `nodes` and a leaf `items`. */
interface Node<T> {
  readonly nodes: readonly Node<T>[];
  readonly items: readonly T[];
}

const BITS = 5;
export const WIDTH = 1 << BITS;
const MASK = WIDTH - 1;
const NONE: readonly never[] = [];
const EMPTY_NODE: Node<never> = { nodes: NONE, items: NONE };

export const EMPTY: Vector<never> = { size: 0, shift: BITS, root: EMPTY_NODE, tail: NONE };

export function get<T>(vector: Vector<T>, index: number): T | undefined {
  const inTail = index - (vector.size - vector.tail.length);
  return inTail >= 0 ? vector.tail[inTail] : leafAt(vector, index)[index & MASK];
}

/** Gives the same vector when it already holds this very item. */
export function set<T>(vector: Vector<T>, index: number, item: T): Vector<T> {
  if (get(vector, index) === item) return vector;
  const { size, shift, root, tail } = vector;
  const inTail = index - (size - tail.length);
  if (inTail >= 0) return { size, shift, root, tail: tail.with(inTail, item) };
  const items = leafAt(vector, index).with(index & MASK, item);
  return { size, shift, root: withLeaf(root, shift, index, items), tail };
}

export function push<T>({ size, shift, root, tail }: Vector<T>, item: T): Vector<T> {
  if (tail.length < WIDTH) return { size: size + 1, shift, root, tail: tail.toSpliced(tail.length, 0, item) };
  const start = size - WIDTH;
  const isFull = start >>> shift >= WIDTH;
  const top = isFull ? { nodes: [root], items: NONE } : root;
  const topShift = isFull ? shift + BITS : shift;
  return { size: size + 1, shift: topShift, root: withLeaf(top, topShift, start, tail), tail: [item] };
}

export function from<T>(items: readonly T[]): Vector<T> {
  return items.reduce<Vector<T>>(push, EMPTY);
}

// The tree changes once in 32 pushes, so a list that is read after each is copied once and not level by level.
const flattened: <T>(root: Node<T>) => readonly T[] = memoise(itemsOf);

export function toArray<T>(vector: Vector<T>): T[] {
  return flattened(vector.root).concat(vector.tail);
}

function itemsOf<T>(node: Node<T>): readonly T[] {
  return node.nodes.length === 0 ? node.items : node.items.concat(...node.nodes.map(itemsOf));
}

/** Makes a `toArray` that maps the items. It keeps each branch's result, so a change maps one page again. */
export function mapper<T, U>(map: (item: T) => U): (vector: Vector<T>) => U[] {
  const mapped = memoise((node: Node<T>): readonly U[] =>
    node.items.map(map).concat(...node.nodes.map(mapped)),
  );
  return ({ root, tail }) => mapped(root).concat(tail.map(map));
}

export function slice<T>(vector: Vector<T>, start: number, end: number): T[] {
  const first = start & ~MASK;
  const leaves: (readonly T[])[] = [];
  for (let index = first; index < Math.min(end, vector.size); index += WIDTH)
    leaves.push(pageAt(vector, index));
  const items: T[] = [];
  return items.concat(...leaves).slice(start - first, end - first);
}

/** Visits the pages before the tail, except in the branches that are in `seen`. It adds the others to that. */
export function visitUnseen<T>(
  { root, shift }: Vector<T>,
  seen: WeakSet<object>,
  visit: (page: readonly T[], start: number) => void,
): void {
  const walk = (node: Node<T>, bits: number, start: number): void => {
    if (seen.has(node)) return;
    seen.add(node);
    if (bits === 0) visit(node.items, start);
    else node.nodes.forEach((child, slot) => walk(child, bits - BITS, start + (slot << bits)));
  };
  walk(root, shift, 0);
}

/** The indexes at which two vectors differ. It skips the branches that they share. */
export function differences<T>(a: Vector<T>, b: Vector<T>): number[] {
  const found: number[] = [];
  for (let start = 0; start < Math.max(a.size, b.size); start += WIDTH) {
    start = pastShared(a, b, start);
    const [left, right] = [pageAt(a, start), pageAt(b, start)];
    if (left === right) continue;
    for (let slot = 0; slot < WIDTH; slot++) if (left[slot] !== right[slot]) found.push(start + slot);
  }
  return found;
}

/** The end of the largest branch around an index that two vectors share, or that index if there is none. */
function pastShared<T>(a: Vector<T>, b: Vector<T>, index: number): number {
  const inTrees = Math.min(a.size - a.tail.length, b.size - b.tail.length);
  let [left, right] = [a.root, b.root];
  for (let shift = a.shift; shift > 0 && a.shift === b.shift && index < inTrees; shift -= BITS) {
    const span = 2 ** (shift + BITS);
    if (left === right) return Math.min(inTrees, index - (index % span) + span);
    const slot = (index >>> shift) & MASK;
    [left, right] = [left.nodes[slot] ?? EMPTY_NODE, right.nodes[slot] ?? EMPTY_NODE];
  }
  return index;
}

/** The index of the item that has `rank` items other than `null` before it. */
export function indexOfPresent(vector: Vector<unknown>, rank: number): number {
  let [node, index, left] = [vector.root, 0, rank];
  if (left >= presentIn(node)) {
    [index, left] = [vector.size - vector.tail.length, left - presentIn(node)];
    node = { nodes: NONE, items: vector.tail };
  }
  for (let shift = vector.shift; node.nodes.length > 0; shift -= BITS) {
    for (const child of node.nodes) {
      node = child;
      if (left < presentIn(child)) break;
      left -= presentIn(child);
      index += 1 << shift;
    }
  }
  const slot = node.items.findIndex((item) => item !== null && left-- === 0);
  return slot < 0 ? vector.size : index + slot;
}

const presentIn = memoise((node: Node<unknown>): number =>
  node.nodes.reduce(
    (sum, child) => sum + presentIn(child),
    node.items.filter((item) => item !== null).length,
  ),
);

export function pageAt<T>(vector: Vector<T>, start: number): readonly T[] {
  if (start >= vector.size) return NONE;
  return start < vector.size - vector.tail.length ? leafAt(vector, start) : vector.tail;
}

function leafAt<T>(vector: Vector<T>, index: number): readonly T[] {
  let node = vector.root;
  for (let shift = vector.shift; shift > 0; shift -= BITS) {
    node = node.nodes[(index >>> shift) & MASK] ?? EMPTY_NODE;
  }
  return node.items;
}

function withLeaf<T>(node: Node<T>, shift: number, index: number, items: readonly T[]): Node<T> {
  if (shift === 0) return { nodes: NONE, items };
  const slot = (index >>> shift) & MASK;
  const child = withLeaf(node.nodes[slot] ?? EMPTY_NODE, shift - BITS, index, items);
  return { nodes: node.nodes.toSpliced(slot, 1, child), items: NONE };
}
