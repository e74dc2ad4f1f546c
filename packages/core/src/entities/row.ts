import { count, number } from "../model/schemas.js";
import { field, ID, oneOf, orNull, TIME } from "../model/shape.js";
import { defineEntity, type EntityOf } from "../state/kind.js";
import { dataOf, type AcpState } from "../state/state.js";
import { windowOf, type ListWindow } from "../state/windows.js";

export const ROW = defineEntity({
  type: "row",
  label: "timeline row",
  list: "timeline",
  scope: "history",
  fields: {
    type: oneOf(["message", "toolCall", "plan", "task", "compaction"]),
    key: ID,
    seq: field(count, 0, { compared: false }),
    at: TIME,
    /** An index into the session's turns, or `null` outside a turn. */
    turn: orNull(number),
  },
  keyOf: rowKey,
});

type Row = EntityOf<typeof ROW>;

/** A place in a session's timeline. `getItem` gives what it points to, and checking `type` narrows that. */
export type TimelineRow = { [Type in Row["type"]]: Row & { readonly type: Type } }[Row["type"]];

export function rowKey({ type, key }: { readonly type: string; readonly key: string }): string {
  return `${type}:${key}`;
}

/** The rows to draw for a session. It changes when a row comes or goes, and not when an item does. */
export function listTimeline(
  state: AcpState,
  sessionId: string,
  window?: ListWindow,
): readonly TimelineRow[] {
  return windowOf(dataOf(state, sessionId), ROW, window);
}
