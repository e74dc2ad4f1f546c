import * as z from "zod/mini";
import {
  count,
  flag,
  list,
  nullable,
  number,
  object,
  requestId,
  struct,
  text,
  type Schema,
} from "../model/schemas.js";
import { defineShape, field, listOf, oneOf, orNull, type ValueOf } from "../model/shape.js";
import { growingListOf } from "../state/growing-fields.js";

/** A replay keeps the order within each of these, and not always between them. */
export const LANES = ["agent", "thought", "session", "user", "call", "child", "plan"] as const;

export type Lane = (typeof LANES)[number];

export function perLane<T>(make: (lane: Lane) => T): Record<Lane, T> {
  const messages = {
    agent: make("agent"),
    thought: make("thought"),
    session: make("session"),
    user: make("user"),
  };
  return { ...messages, call: make("call"), child: make("child"), plan: make("plan") };
}

const item = struct({
  key: text,
  id: nullable(text),
  /** A message's content or a title, without white space, on which a replay and its stream disagree. */
  text,
  /** The start of a call's input. */
  input: text,
  /** The key of its row, and that row's turn. */
  row: text,
  turn: nullable(number),
  isNested: flag,
});

const exchange = struct({
  prompt: nullable(item),
  /** Its first row. */
  row: text,
  items: struct(perLane(() => list(item))),
  /** Where its last answer or call is, which every replay of it has. */
  end: nullable(struct({ lane: z.literal(LANES), index: count })),
  /** Part of it may have been said while nobody listened. */
  mayLack: flag,
});

export type SeenItem = z.output<typeof item>;
export type SeenExchange = z.output<typeof exchange>;

/** The item of a lane that a replay has got to, and how much of it has been repeated. */
export type Progress = Readonly<Record<Lane, { readonly index: number; readonly offset: number }>>;

const progress: Schema<Progress> = struct(perLane(() => struct({ index: count, offset: count })));

export const NO_PROGRESS: Progress = perLane(() => ({ index: 0, offset: 0 }));

/** A session's replay, while one is under way. */
export const REPLAY = defineShape({
  /** The session that was asked for it: this one or an ancestor. */
  rootId: field(text, ""),
  /** On that session, the requests that wait for their replay, oldest first. */
  requestIds: listOf(requestId),
  /** `part` is from a cursor. `unasked` is a plain resume, whose updates are live unless they show themselves to be one. */
  mode: oneOf(["merge", "part", "replace", "unasked"]),
  /** In v1 a replay may go on after its response, and is then `late`. Over HTTP the next prompt may overtake it. */
  stage: oneOf(["asked", "answered", "late", "overtaken"]),
  /** The history before it, from its first piece on. */
  seen: orNull(list(exchange)),
  /** The event of that piece, and whether live work was going on then. */
  seq: field(count, 0),
  wasBusy: field(flag, false),
  /** The seen exchange that it is repeating, and the first that it has not got to. */
  current: orNull(count),
  next: field(count, 0),
  progress: field(progress, NO_PROGRESS),
  /** The exchange before it. What answered a queued prompt may have been seen there. */
  previous: orNull(struct({ place: count, progress })),
  /** The text of its last prompt, and whether a seen exchange was repeated before that. */
  prompt: orNull(text),
  hasMoved: field(flag, false),
  /**
   * What its last pieces are. `open`: they may be live. `doubtful`: their prompt starts no seen exchange.
   * `prompted`: it starts the current one, but nothing else has agreed yet.
   */
  standing: oneOf(["open", "doubtful", "prompted", "repeated", "news"]),
  /** The message that its last piece was part of. */
  speaking: orNull(struct({ lane: z.literal([...LANES, "prompt"]), id: nullable(text) })),
  /** The white space at the end of what it has repeated of that message, or `null` once it has added to it. */
  gap: field(nullable(text), ""),
  /** The updates of which only what follows can tell whether they are news. */
  held: growingListOf(object),
  /** The ids of this exchange's last calls that matched none and were held. */
  unpaired: listOf(text),
  /** Whether a call or a child has come with the id that it had. */
  keepsIds: field(flag, false),
  /** The turn that its news go into. */
  turn: orNull(number),
  /** How many rows there were before the news that have yet to be given a place. */
  placedRows: orNull(count),
  /** Whether any row is marked as belonging earlier, and how often such rows have been moved. */
  misplaced: field(flag, false),
  sorts: field(count, 0),
  /** For a child: how many turns it has told of, and whether the last is going on. */
  turns: field(count, 0),
  isBusy: field(flag, false),
});

export type Replay = ValueOf<typeof REPLAY>;

/** Whether it is a plain resume in which nothing has been repeated yet. */
export function isOnlyResumed({ standing, mode }: Replay): boolean {
  return standing === "open" && mode === "unasked";
}

/** Whether nothing has shown yet that what comes now is replayed, and not live. */
export function seemsLive(replay: Replay): boolean {
  return replay.stage === "answered" || replay.stage === "overtaken" || isOnlyResumed(replay);
}

/** Whether a session's replay is going through what was seen, so that nothing of it may count again. */
export function isRepeating({ replay }: { readonly replay: Replay | null }): boolean {
  if (replay === null || seemsLive(replay)) return false;
  return replay.standing === "repeated" || replay.standing === "prompted";
}
