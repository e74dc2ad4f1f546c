import { isObject, NONE } from "../model/json.js";
import type { JsonObject } from "../model/values.js";
import { FEW_KEYS, knownWide } from "../model/wide.js";
import type { Extension, Keyed } from "./define.js";

/** One handler of one extension. */
export interface Listener<Handler> {
  readonly extension: Extension;
  readonly handler: Handler;
  /** It is one of the extension's `words`. */
  readonly isGuess: boolean;
}

type Listeners<Handler> = readonly Listener<Handler>[];

/** The handlers of one hook, method or update kind. Each list is in the order of their extensions. */
export interface Audience<Handler> {
  readonly all: Listeners<Handler>;
  /** Those that hear everything, because they name no `keys`. */
  readonly unkeyed: Listeners<Handler>;
  /** Those, and the ones that name a key. */
  readonly byKey: ReadonlyMap<string, Listeners<Handler>>;
}

export function audienceOf<Handler extends Keyed>(all: Listeners<Handler>): Audience<Handler> {
  const keys = all.flatMap(({ handler }) => handler.keys ?? NONE);
  return {
    all,
    unkeyed: all.filter(({ handler }) => !handler.keys),
    byKey: new Map(
      keys.map((key) => [key, all.filter(({ handler }) => handler.keys?.includes(key) ?? true)]),
    ),
  };
}

/** The handlers to ask about something that has this `_meta` and, if it is a call, this input and output. */
export function listenersFor<Handler>(
  audience: Audience<Handler>,
  meta: unknown,
  input?: unknown,
  output?: unknown,
): Listeners<Handler> {
  let found = audience.unkeyed;
  if ((meta ?? input ?? output ?? null) === null || audience.all.length === found.length) return found;
  if (isObject(meta)) found = withKeysOf(meta, audience, found);
  if (isObject(input)) found = withKeysOf(input, audience, found);
  if (isObject(output)) found = withKeysOf(output, audience, found);
  return found;
}

/** Listing an object's few keys is quicker than looking for each that a handler names. */
function withKeysOf<Handler>(
  object: JsonObject,
  audience: Audience<Handler>,
  known: Listeners<Handler>,
): Listeners<Handler> {
  let found = known;
  if (knownWide.has(object)) {
    for (const key of audience.byKey.keys()) if (key in object) found = withKey(key, audience, found);
    return found;
  }
  let count = 0;
  for (const key in object) {
    found = withKey(key, audience, found);
    count++;
  }
  if (count > FEW_KEYS) knownWide.add(object);
  return found;
}

function withKey<Handler>(
  key: string,
  { all, unkeyed, byKey }: Audience<Handler>,
  known: Listeners<Handler>,
): Listeners<Handler> {
  const added = byKey.get(key);
  if (!added) return known;
  return known === unkeyed ? added : union(all, known, added);
}

function union<T>(order: readonly T[], a: readonly T[], b: readonly T[]): readonly T[] {
  return order.filter((item) => a.includes(item) || b.includes(item));
}
