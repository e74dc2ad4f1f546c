import type { AcpEvent } from "@acp-fold/core";
import { useEffect, useMemo } from "react";
import type { Log } from "../log/log.js";
import type { Position } from "../log/position.js";
import { useScoped } from "./useScoped.js";

interface Bookmark {
  readonly at: number | undefined;
  readonly position: Position;
  /** The event at the position, which tells whether a history still holds the same log. */
  readonly event: AcpEvent | undefined;
}

/** By history or list of events, so that a position outlasts a closed drawer. */
const bookmarks = new WeakMap<object, Bookmark>();

/** The position in a log that came from `source`: where the user last was, or else `at`. */
export function usePosition(
  source: object | string | undefined,
  log: Log | undefined,
  stream: unknown,
  at: number | undefined,
): [Position, (position: Position) => void] {
  const key = typeof source === "object" ? source : undefined;
  const whole = log?.progress === 1 ? log : undefined;
  const opening = useMemo(() => {
    const bookmark = key && bookmarks.get(key);
    const isValid =
      bookmark?.event && bookmark.at === at && bookmark.event === eventAt(whole, bookmark.position);
    return isValid ? bookmark.position : { seq: at ?? null, off: [] };
  }, [stream, at, whole === undefined]);
  const [position, move] = useScoped(opening, stream);
  useEffect(() => {
    if (key && whole) bookmarks.set(key, { at, position, event: eventAt(whole, position) });
  });
  return [position, move];
}

function eventAt(log: Log | undefined, { seq }: Position): AcpEvent | undefined {
  return log && seq !== null && seq >= log.history.start && seq <= log.last
    ? log.history.eventAt(seq)
    : undefined;
}
