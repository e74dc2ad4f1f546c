import { record } from "../model/records.js";
import { conforms, count, flag, maybe, number, requestId, struct, text } from "../model/schemas.js";
import { failure } from "../model/value-schemas.js";
import { defineShape, field, listOf, orNull, TIME, type ValueOf } from "../model/shape.js";
import type { Maybe, Open, Sent } from "../model/values.js";
import { defineEntity, type EntityOf } from "../state/kind.js";
import { all } from "../state/lists.js";
import { dataOf, type AcpState } from "../state/state.js";

/** Why a turn ended. `error` is the fold's own word for an error response. */
export type StopReason = Open<
  "end_turn" | "max_tokens" | "max_turn_requests" | "refusal" | "cancelled" | "error"
>;

/** The tokens that a turn took. Of the first three, one that the agent left out is `0`, or the total their sum. */
export interface TurnUsage extends Sent {
  readonly inputTokens: number;
  readonly outputTokens: number;
  readonly totalTokens: number;
  readonly thoughtTokens?: Maybe<number>;
  readonly cachedReadTokens?: Maybe<number>;
  readonly cachedWriteTokens?: Maybe<number>;
}

const tokens = (sent: unknown): number => (conforms(number, sent) ? sent : 0);

export const turnUsage = record<TurnUsage>(
  {
    inputTokens: number,
    outputTokens: number,
    totalTokens: number,
    thoughtTokens: maybe(number),
    cachedReadTokens: maybe(number),
    cachedWriteTokens: maybe(number),
  },
  {
    inputTokens: () => 0,
    outputTokens: () => 0,
    totalTokens: ({ inputTokens, outputTokens }) => tokens(tokens(inputTokens) + tokens(outputTokens)),
  },
);

export const TURN = defineEntity({
  type: "turn",
  list: "turns",
  scope: "history",
  fields: {
    startedAt: TIME,
    endedAt: TIME,
    /** `null` while it is open. */
    stopReason: orNull<StopReason>(text),
    /** Why it failed, as the agent sent that. */
    error: orNull(failure),
    /** Its tokens, where the agent reports them. */
    usage: orNull(turnUsage),
    /** The client or the agent cancelled it, whatever its stop reason says. */
    cancelled: field(flag, false, { since: 2 }),
    /** The agent refused its prompt, which was sent during another turn. */
    rejected: field(flag, false, { since: 2 }),
  },
  facts: {
    /** Its connection ended before it did, so some of it may have gone unheard. */
    wasCut: field(flag, false),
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

/** Where the stream stands among a session's turns. */
export const TURN_CURSOR = defineShape({
  /** The open turn, and the event that opened it. Others stand after it if their prompts were answered first. */
  open: orNull(count),
  startSeq: field(count, 0),
  /** A turn whose prompt was answered at once, with no reply yet. Rows outside a turn are that reply. */
  owed: orNull(count),
  /** Such a turn, once its prompt has reached the model within the open one. It gets that one's later rows. */
  steered: orNull(count),
  /** The event of the last prompt that came outside a turn, as a replayed one does. */
  since: orNull(count),
  /** The prompts that are shown as messages, and wait for the response that ends their turn. */
  prompts: listOf(struct({ requestId, messageKey: text })),
  /** User chunks are such a prompt's echo until the turn's first output. */
  absorbsEcho: field(flag, false),
});

export type TurnCursor = ValueOf<typeof TURN_CURSOR>;

/** One stretch of foreground work. */
export interface Turn extends EntityOf<typeof TURN> {}

/** A session's turns. */
export function listTurns(state: AcpState, sessionId: string): readonly Turn[] {
  return all(dataOf(state, sessionId), TURN);
}
