import type { AcpEvent, JsonObject } from "../../index.js";
import { asCopyOf, parseExactly } from "../exact-json.js";

/** Deeper than the fold reads, so a value that is cut here was too deep for it before. */
export const MAX_DEPTH = 512;

// These copy only when something changed, so that callers can tell by identity.

export function mapList(
  list: readonly unknown[],
  change: (item: unknown, index: number) => unknown,
): readonly unknown[] {
  const changed = list.map(change);
  return changed.every((item, index) => item === list[index]) ? list : asCopyOf(list, changed);
}

export function mapObject(
  object: JsonObject,
  change: (value: unknown, key: string) => unknown,
  rename: (key: string) => string = (key) => key,
): JsonObject {
  let isSame = true;
  const changed = Object.entries(object).map(([key, value]) => {
    const entry = [rename(key), change(value, key)] as const;
    isSame &&= entry[0] === key && Object.is(entry[1], value);
    return entry;
  });
  return isSame ? object : asCopyOf(object, Object.fromEntries(changed));
}

/** Rewriting keeps a message's shape, so a host message stays one. */
export function asEvent(rewritten: JsonObject): AcpEvent;
export function asEvent(rewritten: JsonObject): JsonObject {
  return rewritten;
}

/** The value of a text that is a JSON object or list. */
export function parseJson(text: string): unknown {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    return parseExactly(text);
  } catch {
    return undefined;
  }
}

/** One character for each byte. */
export function fromBase64(data: string): string | undefined {
  try {
    return atob(data);
  } catch {
    return undefined;
  }
}
