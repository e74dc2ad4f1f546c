import { count, number, text } from "../model/schemas.js";
import { field, ID, oneOf, orNull, TIME } from "../model/shape.js";
import { factsOf } from "../state/facts.js";
import { defineEntity, type EntityOf } from "../state/kind.js";
import type { Holder } from "../state/lists.js";
import { dataOf, type AcpState } from "../state/state.js";
import { windowOf, type ListWindow } from "../state/windows.js";

/** The facts of whatever stands in a conversation. */
export const PLACED = {
  /** Where it stands, if not at the event that it came with. What a restored session brought is below 0. */
  place: orNull(number),
};

export const ROW = defineEntity({
  type: "row",
  label: "timeline row",
  list: "timeline",
  scope: "history",
  fields: {
    type: oneOf(["message", "toolCall", "plan", "task", "compaction"]),
    /** The key of what it points to, which `getItem` gives. */
    key: ID,
    /** The event that added it. */
    seq: field(count, 0, { compared: false }),
    at: TIME,
    /** An index into the session's turns, or `null` outside a turn. */
    turn: orNull(number),
  },
  facts: {
    ...PLACED,
    /** A replay has added it, and it belongs before this row. */
    before: orNull(text),
    /** The key of the exchange that it starts, which was shown before it came. */
    exchange: orNull(text),
  },
  // The ids of the agent's cursors.
  aliases: ["cursorBefore", "cursorAfter"],
  keyOf: rowKey,
});

/** A place in a timeline. `TimelineRow` is the same, and narrows by `type`. */
type Row = EntityOf<typeof ROW>;

/** A place in a session's timeline. `getItem` gives what it points to, and checking `type` narrows that. */
export type TimelineRow = { [Type in Row["type"]]: Row & { readonly type: Type } }[Row["type"]];

export function rowKey({ type, key }: { readonly type: string; readonly key: string }): string {
  return `${type}:${key}`;
}

/** A number that orders a row among events. */
export function placeOf(data: Holder, row: Row): number {
  return factsOf(data, ROW.facts, rowKey(row)).place ?? row.seq;
}

/** The rows to draw for a session. It changes when a row comes or goes, and not when an item does. */
export function listTimeline(
  state: AcpState,
  sessionId: string,
  window?: ListWindow,
): readonly TimelineRow[] {
  return windowOf(dataOf(state, sessionId), ROW, window);
}
