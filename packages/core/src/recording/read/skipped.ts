import { quote } from "../../model/diagnostics.js";
import type { JsonObject } from "../../model/values.js";
import { isObject } from "../../model/json.js";
import { typesOf } from "./frames.js";

/** One kind of thing in a log that gave no event, though nothing is wrong with it. */
export interface Skipped {
  /** A phrase for people, such as `a line of text`. */
  readonly what: string;
  readonly count: number;
  /** The line of the first. */
  readonly line: number;
}

const MAX_KINDS = 20;
const KEYS_NAMED = 3;

/** Counts what a reader skips, by kind. */
export class Tally {
  readonly #kinds = new Map<string, Skipped>();

  /** Returns whether this is the first of its kind. */
  add(what: string, line: number): boolean {
    const known = this.#kinds.get(what);
    this.#kinds.set(what, { what, count: (known?.count ?? 0) + 1, line: known?.line ?? line });
    return !known;
  }

  /** What to count a record as. Logs choose their records' names, so only so many are told apart. */
  kindOf(record: unknown): string {
    const what = describeRecord(record);
    return this.#kinds.has(what) || this.#kinds.size < MAX_KINDS ? what : "a record of another kind";
  }

  list(): Skipped[] {
    return [...this.#kinds.values()].sort((a, b) => a.line - b.line);
  }
}

/** The record, and the objects directly in it: a logger often wraps its own number and time around one. */
function layersOf(record: unknown): JsonObject[] {
  return isObject(record) ? [record, ...Object.values(record).filter(isObject)] : [];
}

/** Names a record without an ACP message by what it calls itself, or else by its keys. */
function describeRecord(record: unknown): string {
  const names = layersOf(record).map((layer) =>
    typeof layer.method === "string" ? layer.method : typesOf(layer).at(-1),
  );
  const name = names.find((one) => one !== undefined);
  if (name !== undefined) return `a record of the kind ${quote(name)}`;
  const keys = isObject(record) ? Object.keys(record).slice(0, KEYS_NAMED) : [];
  return keys.length > 0 ? `a record with ${keys.map(quote).join(", ")}` : "a record without ACP";
}

/** Whether a record says that something happened in a session, so that the fold may be the poorer without it. */
export function tellsOfSession(record: unknown): boolean {
  return layersOf(record).some((layer) => typeof layer.sessionId === "string" && typesOf(layer).length > 0);
}
