import { NONE, orNone } from "../../model/json.js";
import type { AcpState } from "../../state/state.js";
import { isSameList, type ListWindow } from "../../state/windows.js";
import { getItem, type ConversationItems } from "../../entities/lookup.js";
import type { Node, Parent } from "./nesting.js";
import { isSameOutput, outputOf, type Output } from "./output.js";
import type { Exchange } from "./conversation.js";
import { sessionList } from "./session-list.js";
import { Tree } from "./tree.js";

interface ItemOf<Type extends keyof ConversationItems> {
  readonly type: Type;
  /** Unique among all sessions' items, and kept for good. The entity's own key is in `value`. */
  readonly key: string;
  /** Whose it is, which under a task is the child session. */
  readonly sessionId: string;
  readonly value: ConversationItems[Type];
  /** Of a call: what was said, done and asked inside it, and its task. Of a task: its child session's items. */
  readonly children: readonly TranscriptItem[];
}

/** Something to draw, with all that is inside it. Checking `type` narrows `value`. */
export type TranscriptItem<Type extends keyof ConversationItems = keyof ConversationItems> = {
  [One in Type]: One extends "toolCall" ? ItemOf<One> & { readonly output: Output } : ItemOf<One>;
}[Type];

/** A prompt and all that came of it, ready to draw. */
export interface TranscriptExchange extends Omit<Exchange, "rows"> {
  readonly items: readonly TranscriptItem[];
}

function itemsIn({ children }: Parent, before: readonly TranscriptItem[] = NONE): readonly TranscriptItem[] {
  const items = children.map(({ item }) => item).filter((item) => item !== undefined);
  return isSameList(before, items) ? before : orNone(items);
}

/** The row's type is that of its value, which the compiler cannot follow through a union. */
function itemOf(state: AcpState, tree: Tree, node: Node): TranscriptItem | undefined;
function itemOf(state: AcpState, tree: Tree, node: Node): object | undefined {
  const { key, sessionId, row, item: before } = node;
  const value = getItem(state, sessionId, row);
  if (!value) return undefined;
  const children = itemsIn(node, before?.children);
  const isSame = before?.value === value && before.children === children;
  if (!("terminalIds" in value)) return isSame ? before : { type: row.type, key, sessionId, value, children };
  for (const id of value.terminalIds) tree.watchTerminal(node, id);
  const output = outputOf(state, sessionId, value);
  const known = before?.type === "toolCall" && isSameOutput(before.output, output) && before.output;
  return isSame && known
    ? before
    : { type: row.type, key, sessionId, value, children, output: known || output };
}

/** Makes the stale items under an exchange again, from the inside out. They can nest deeper than the stack. */
function refresh(state: AcpState, tree: Tree, exchange: Parent): void {
  const stale = exchange.children.filter(({ isStale }) => isStale);
  for (const { children } of stale) for (const child of children) if (child.isStale) stale.push(child);
  for (const node of stale.toReversed()) {
    node.item = itemOf(state, tree, node);
    node.isStale = false;
  }
  exchange.isStale = false;
}

interface Shown {
  readonly source: Exchange;
  readonly parent: Parent | undefined;
  readonly exchange: TranscriptExchange;
}

function show(state: AcpState, tree: Tree, source: Exchange, before: Shown | undefined): Shown {
  const parent = tree.exchanges.get(source.key);
  if (before?.source === source && before.parent === parent && !parent?.isStale) return before;
  if (parent) refresh(state, tree, parent);
  const { rows: _, ...outcome } = source;
  const exchange = { ...outcome, items: parent ? itemsIn(parent, before?.exchange.items) : NONE };
  const isSame = before && isSameList(Object.values(before.exchange), Object.values(exchange));
  return { source, parent, exchange: isSame ? before.exchange : exchange };
}

const read = sessionList((sessionId, first) => {
  let tree = new Tree(first, sessionId);
  const shown = new Map<string, Shown>();
  return {
    catchUp(state) {
      const hasChanged = tree.catchUp(state);
      if (!tree.isLost) return hasChanged;
      tree = new Tree(state, sessionId, tree);
      const keys = new Set(tree.reader.keys());
      for (const key of shown.keys()) if (!keys.has(key)) shown.delete(key);
      return true;
    },
    slice: (state, window) =>
      tree.reader.exchanges(state, window).map((source) => {
        const before = shown.get(source.key);
        const now = show(state, tree, source, before);
        if (now !== before) shown.set(source.key, now);
        return now.exchange;
      }),
  };
});

/**
 * What a chat window draws: a session's exchanges, with each row once, as an item inside its call or its task.
 * What has not changed keeps its identity, and a window costs its own size.
 */
export function listTranscript(
  state: AcpState,
  sessionId: string,
  window?: ListWindow,
): readonly TranscriptExchange[] {
  return read(state, sessionId, window);
}
