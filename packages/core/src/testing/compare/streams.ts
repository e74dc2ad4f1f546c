import type { AcpEvent } from "../../index.js";
import { dig } from "../../model/json.js";
import { readFrames, type Frame } from "../frames.js";

/** An event with its place in the whole log, which it keeps in any part of that log. */
export interface Entry {
  readonly seq: number;
  readonly event: AcpEvent;
  readonly frames: readonly Frame[];
  /** It is of another session than the one that is judged. */
  readonly isForeign?: true;
}

/** Some agents send the history also when no replay was asked for. */
export function asksToReopen({ method }: Frame): boolean {
  return method === "session/load" || method === "session/resume";
}

export function entriesOf(events: readonly AcpEvent[]): Entry[] {
  const frames = readFrames(events);
  return events.map((event, seq) => ({ seq, event, frames: frames[seq] ?? [] }));
}

/** Each session's own traffic, and with it what belongs to the connection. */
export function splitBySession(entries: readonly Entry[]): Map<string, Entry[]> {
  const owners = new Map<Frame, unknown>();
  for (const frame of entries.flatMap(({ frames }) => frames)) {
    const { body, request } = frame;
    // A request that opens a session belongs to the one that its response names.
    const owner =
      dig(body, "params", "sessionId") ??
      dig(body, "result", "sessionId") ??
      (request && owners.get(request));
    owners.set(frame, owner);
    if (request) owners.set(request, owner);
  }
  const streams = new Map<string, Entry[]>();
  const common: Entry[] = [];
  for (const entry of entries) {
    const named = [
      dig(entry.event, "message", "sessionId"),
      ...entry.frames.map((frame) => owners.get(frame)),
    ];
    const ids = new Set(named.filter((id) => typeof id === "string"));
    for (const id of ids) if (!streams.has(id)) streams.set(id, [...common]);
    if (ids.size === 0) common.push(entry);
    for (const id of ids.size === 0 ? streams.keys() : ids) streams.get(id)?.push(entry);
  }
  return streams.size > 0 ? streams : new Map([["", common]]);
}

/** So that the cost does not grow with the square of their number. */
const SESSIONS_TOGETHER = 8;

/** The traffic of the session at `place`, among that of the sessions that were opened around it. */
export function inCompany(streams: readonly (readonly Entry[])[], place: number): Entry[] {
  const first = Math.max(0, Math.min(place - SESSIONS_TOGETHER / 2, streams.length - SESSIONS_TOGETHER));
  const own = new Set(streams[place]);
  return [...new Set(streams.slice(first, first + SESSIONS_TOGETHER).flat())]
    .sort((a, b) => a.seq - b.seq)
    .map((entry) => (own.has(entry) ? entry : { ...entry, isForeign: true }));
}

/** Without the responses whose requests were dropped, so that a part of a log is still a conversation. */
export function withoutStrayResponses(entries: readonly Entry[]): Entry[] {
  const kept = new Set<number>();
  return entries.filter(
    ({ seq, frames }) => frames.every(({ request }) => !request || kept.has(request.seq)) && kept.add(seq),
  );
}
