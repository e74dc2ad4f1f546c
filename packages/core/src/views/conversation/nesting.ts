import type { ConversationRow } from "./entries.js";
import type { Placed } from "./reader.js";
import type { TranscriptItem } from "./transcript.js";

/** What rows can stand in: an exchange, or another row. */
export interface Parent {
  parent: Parent | null;
  readonly children: Node[];
  /** Something in it has changed since its items were made. If so, that holds for all above it too. */
  isStale: boolean;
}

/** A row in the transcript's tree. */
export interface Node extends Parent {
  readonly key: string;
  readonly sessionId: string;
  readonly row: ConversationRow;
  readonly exchange: Placed["exchange"];
  /** Rises with each row of the session. */
  readonly order: number;
  /** When it came, in a measure that the sessions of one log share. */
  readonly time: number;
  /** The id of the call that it says it is inside. */
  callId: string | null;
  /** For a task: the session that does the work. */
  childId: string | null;
  item: TranscriptItem | undefined;
}

export function markStale(start: Parent | null): void {
  for (let next = start; next && !next.isStale; next = next.parent) next.isStale = true;
}

/** In the order of the conversation. */
export function isBefore(a: Node, b: Node): boolean {
  return a.exchange.index === b.exchange.index ? a.order < b.order : a.exchange.index < b.exchange.index;
}

/** Moves a row to its place among a parent's children, or with `null` out of the tree. */
export function move(node: Node, parent: Parent | null): void {
  if (node.parent === parent) return;
  node.parent?.children.splice(node.parent.children.lastIndexOf(node), 1);
  markStale(node.parent);
  node.parent = parent;
  parent?.children.splice(parent.children.findLastIndex((other) => isBefore(other, node)) + 1, 0, node);
  markStale(parent);
}

/** Whether a row is, or is inside, another. */
export function isWithin(inner: Parent, outer: Node): boolean {
  if (outer.children.length === 0) return inner === outer;
  let next: Parent | null = inner;
  while (next && next !== outer) next = next.parent;
  return next === outer;
}
