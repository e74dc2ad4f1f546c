import * as trie from "./collections/trie.js";
import type { SessionData } from "./session-data.js";

/** What each session holds, by id. Events come in runs for one session, so the last one written is kept apart. */
export interface SessionMap {
  readonly last: SessionData | null;
  /** It may hold an earlier version of `last`, which is replaced when another session is written. */
  readonly others: trie.Trie<SessionData>;
}

export const EMPTY: SessionMap = { last: null, others: null };

export function get({ last, others }: SessionMap, id: string): SessionData | undefined {
  return last !== null && last.id === id ? last : trie.get(others, id);
}

export function set({ last, others }: SessionMap, data: SessionData): SessionMap {
  return {
    last: data,
    others: last === null || last.id === data.id ? others : trie.set(others, last.id, last),
  };
}

export function remove({ last, others }: SessionMap, id: string): SessionMap {
  return { last: last?.id === id ? null : last, others: trie.remove(others, id) };
}

/** The ids of the sessions that may differ between two maps, some of them twice. */
export function differences(a: SessionMap, b: SessionMap): string[] {
  const ids = trie.differences(a.others, b.others);
  if (a.last !== b.last) for (const { last } of [a, b]) if (last) ids.push(last.id);
  return ids;
}
