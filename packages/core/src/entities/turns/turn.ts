import { flag, object, text } from "../../model/schemas.js";
import { field, orNull, TIME } from "../../model/shape.js";
import type { Open } from "../../model/values.js";
import { defineEntity, type EntityOf } from "../../state/kind.js";
import { all } from "../../state/lists.js";
import { dataOf, type AcpState } from "../../state/state.js";

/** Why a turn ended. `error` is the fold's own word for an error response. */
export type StopReason = Open<
  "end_turn" | "max_tokens" | "max_turn_requests" | "refusal" | "cancelled" | "error"
>;

export const TURN = defineEntity({
  type: "turn",
  list: "turns",
  scope: "history",
  fields: {
    startedAt: TIME,
    endedAt: TIME,
    stopReason: orNull<StopReason>(text),
    error: orNull(object),
    usage: orNull(object),
    /** The client or the agent cancelled it, whatever its stop reason says. */
    cancelled: field(flag, false, { since: 2 }),
    /** The agent refused its prompt, which was sent during another turn. */
    rejected: field(flag, false, { since: 2 }),
  },
  keyOf: (_, index) => String(index),
  copy: (turn) => ({
    startedAt: turn.startedAt,
    endedAt: turn.endedAt,
    stopReason: turn.stopReason,
    error: turn.error,
    usage: turn.usage,
    cancelled: turn.cancelled,
    rejected: turn.rejected,
  }),
});

/** One stretch of foreground work. */
export interface Turn extends EntityOf<typeof TURN> {}

/** A session's turns. */
export function listTurns(state: AcpState, sessionId: string): readonly Turn[] {
  return all(dataOf(state, sessionId), TURN);
}
