import { frozen, NONE, orNone } from "../../model/json.js";
import * as table from "../../state/collections/table.js";
import { tableOf } from "../../state/lists.js";
import { dataOf, type AcpState } from "../../state/state.js";
import { isSameList, type ListWindow } from "../../state/windows.js";
import { PENDING_PROMPT } from "../../entities/pending-prompt.js";
import { getSession } from "../../entities/session.js";
import { ROW } from "../../entities/row.js";
import { entriesOf } from "./entries.js";

/** What is kept of the last state that was read, so that the next costs only what has changed. */
export interface Follower<T> {
  /** Gives whether the list may have changed. */
  readonly catchUp: (state: AcpState) => boolean;
  readonly slice: (state: AcpState, window: ListWindow) => T[];
}

interface Reading<T> {
  readonly follower: Follower<T>;
  version: number;
  readonly windows: Map<string, { readonly version: number; readonly list: readonly T[] }>;
}

const KEPT_WINDOWS = 64;
const ALL = { last: Infinity };

/** What a session has before its first row, and may still have when that comes. */
function othersOf(state: AcpState, sessionId: string): object[] {
  const prompts = table.values(tableOf(dataOf(state, sessionId), PENDING_PROMPT));
  return [...entriesOf(state, sessionId).map(({ source }) => source), ...prompts];
}

/** Makes the selector of a list that follows a session's rows. Each window is the same array until it changes. */
export function sessionList<T>(
  follow: (sessionId: string, state: AcpState) => Follower<T>,
): (state: AcpState, sessionId: string, window?: ListWindow) => readonly T[] {
  // By the session's first row, which outlasts changes to the rest, and goes with the session.
  const readings = new WeakMap<object, Reading<T>>();

  function readingOf(state: AcpState, sessionId: string): Reading<T> | undefined {
    const head = table.first(tableOf(dataOf(state, sessionId), ROW));
    const known = head && readings.get(head);
    if (known) return known;
    const others = othersOf(state, sessionId);
    if (others.length === 0) return undefined;
    const reading = others.map((other) => readings.get(other)).find(Boolean) ?? {
      follower: follow(sessionId, state),
      version: 0,
      windows: new Map(),
    };
    for (const anchor of head ? [head] : others) readings.set(anchor, reading);
    return reading;
  }

  return (state, sessionId, window) => {
    const reading = getSession(state, sessionId) && readingOf(state, sessionId);
    if (!reading) return NONE;
    const { follower, windows } = reading;
    if (follower.catchUp(state)) reading.version++;
    // As the callback of `map`, a selector is given more than it asked for.
    const wanted = typeof window === "object" ? window : ALL;
    const name = JSON.stringify(wanted);
    const before = windows.get(name);
    if (before?.version === reading.version) return before.list;
    const found = follower.slice(state, wanted);
    const list = before && isSameList(before.list, found) ? before.list : frozen(orNone(found));
    if (!before && windows.size >= KEPT_WINDOWS) windows.clear();
    windows.set(name, { version: reading.version, list });
    return list;
  };
}
