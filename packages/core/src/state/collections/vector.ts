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

export function toArray<T>(vector: Vector<T>): T[] {
  return itemsOf(vector.root).concat(vector.tail);
}

function itemsOf<T>(node: Node<T>): readonly T[] {
  return node.nodes.length === 0 ? node.items : node.items.concat(...node.nodes.map(itemsOf));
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
