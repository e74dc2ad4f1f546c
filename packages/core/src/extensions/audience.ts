import { isObject, NONE } from "../model/json.js";
import { FEW_KEYS, knownWide } from "../model/wide.js";
import type { Extension, Keyed } from "./define.js";

/** One handler of one extension. */
export interface Listener<Handler> {
  readonly extension: Extension;
  readonly handler: Handler;
}

/** The handlers of one hook, method or update kind, in order. */
export interface Audience<Handler> {
  readonly all: readonly Listener<Handler>[];
  /** Those that hear everything, because they name no `keys`. */
  readonly unkeyed: readonly Listener<Handler>[];
  /** Every key that the others name. */
  readonly keys: ReadonlySet<string>;
}

export function audienceOf<Handler extends Keyed>(all: readonly Listener<Handler>[]): Audience<Handler> {
  const unkeyed = all.filter(({ handler }) => !handler.keys);
  return { all, unkeyed, keys: new Set(all.flatMap(({ handler }) => handler.keys ?? NONE)) };
}

/** Whether a value may have a wanted key. Listing its few keys is quicker than looking for each that is wanted. */
function mayHave(value: unknown, wanted: ReadonlySet<string>): boolean {
  if (!isObject(value)) return false;
  if (knownWide.has(value)) return true;
  let count = 0;
  let isFound = false;
  for (const key in value) {
    isFound ||= wanted.has(key);
    count++;
  }
  if (count > FEW_KEYS) knownWide.add(value);
  return isFound;
}

function withKeysOf<Handler extends Keyed>(
  all: readonly Listener<Handler>[],
  values: readonly unknown[],
): readonly Listener<Handler>[] {
  const objects = values.filter(isObject);
  const isPresent = (key: string): boolean => objects.some((object) => key in object);
  return all.filter(({ handler }) => handler.keys?.some(isPresent) ?? true);
}

/** The handlers to ask about something that has this `_meta` and, if it is a call, this input and output. */
export function listenersFor<Handler extends Keyed>(
  { all, unkeyed, keys }: Audience<Handler>,
  meta: unknown,
  input?: unknown,
  output?: unknown,
): readonly Listener<Handler>[] {
  if (keys.size === 0 || (meta ?? input ?? output ?? null) === null) return unkeyed;
  const isKeyed = mayHave(meta, keys) || mayHave(input, keys) || mayHave(output, keys);
  return isKeyed ? withKeysOf(all, [meta, input, output]) : unkeyed;
}
