import type { Replay } from "../entities/replay.js";
import type { Session } from "../entities/session.js";
import type { TaskEntry } from "../entities/task-board.js";
import type { TurnCursor } from "../entities/turn.js";
import { NONE } from "../model/json.js";
import type { Holder } from "./lists.js";

/** A session's lists, and where the stream stands in them. Every token reads the latter, so it is in no list. */
export interface Transcript extends Holder {
  readonly turns: TurnCursor;
  /** The key of the message that the agent's own next chunk is likely to go on with. */
  readonly openMessage: string | null;
}

/** What `replay: "replace"` has discarded, and gives back if the replay fails. */
export interface Backup extends Pick<Session, "activity" | "stopReason"> {
  readonly transcript: Transcript;
  readonly tasks: readonly TaskEntry[];
}

/** Everything that a session holds, apart from its own fields. */
export interface SessionData extends Transcript {
  readonly id: string;
  /** The event that last wrote this record. A fold may write again, in place, what it copied itself. */
  readonly writtenAt: number;
  readonly replay: Replay | null;
  readonly backup: Backup | null;
}

/** The `writtenAt` of a session that no event has written since it was restored, or its connection ended. */
export const AT_REST = -1;

export const EMPTY_TRANSCRIPT: Transcript = {
  lists: null,
  turns: {
    open: null,
    startSeq: 0,
    owed: null,
    steered: null,
    since: null,
    prompts: NONE,
    absorbsEcho: false,
  },
  openMessage: null,
};

export const EMPTY_SESSION_DATA: SessionData = {
  ...EMPTY_TRANSCRIPT,
  id: "",
  writtenAt: AT_REST,
  replay: null,
  backup: null,
};

export function copySessionData(data: SessionData): SessionData {
  const { lists, turns, openMessage, id, writtenAt, replay, backup } = data;
  return { lists, turns, openMessage, id, writtenAt, replay, backup };
}
