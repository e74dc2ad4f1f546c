import type { JsonObject } from "./values.js";

/** The one empty list, so that every unset list is `===` to itself from state to state. */
export const NONE: readonly never[] = Object.freeze([]);

/** Whether a value is an object, and neither a list nor `null`. */
export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** `Array.isArray`, for items that are `unknown`. */
export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

/** The value at a path of keys, or `undefined` where the path leaves the objects. */
export function dig(value: unknown, ...path: string[]): unknown {
  let found = value;
  for (let step = 0; step < path.length && found !== undefined; step++)
    found = isObject(found) ? found[path[step] ?? ""] : undefined;
  return found;
}

/** The text at a path of keys, if it is one. */
export function digText(value: unknown, ...path: string[]): string | undefined {
  const found = dig(value, ...path);
  return typeof found === "string" ? found : undefined;
}

/** The items of the list at a path of keys, or none. */
export function digList(value: unknown, ...path: string[]): readonly unknown[] {
  const found = dig(value, ...path);
  return isList(found) ? found : NONE;
}

/** Whether two JSON values say the same, whatever the order of their keys. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object") return false;
  if (isList(a)) {
    if (!isList(b) || a.length !== b.length) return false;
    for (let index = a.length - 1; index >= 0; index--)
      if (a[index] !== b[index] && !isEqual(a[index], b[index])) return false;
    return true;
  }
  if (!isObject(a) || !isObject(b)) return false;
  let size = 0;
  for (const key in a) {
    if (!Object.hasOwn(b, key) || !isEqual(a[key], b[key])) return false;
    size++;
  }
  return size === Object.keys(b).length;
}

/** Whether lists and objects nest more than `limit` deep. It stops at the limit, so a cycle is safe. */
export function isDeeperThan(value: unknown, limit: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (limit <= 0) return true;
  if (isObject(value)) {
    for (const key in value)
      if (typeof value[key] === "object" && isDeeperThan(value[key], limit - 1)) return true;
  } else if (isList(value)) {
    for (const item of value) if (isDeeperThan(item, limit - 1)) return true;
  }
  return false;
}

export const TOO_DEEP = Symbol();

/** A copy that shares no list or object with the value, or `TOO_DEEP` if they nest more than `limit` deep. */
export function copyWithin<T>(value: T, limit: number): T | typeof TOO_DEEP;
export function copyWithin(value: unknown, limit: number): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (limit <= 0) return TOO_DEEP;
  if (isObject(value)) {
    if (isTextBlock(value)) return { type: "text", text: value["text"] };
    let copy: Record<string, unknown> | undefined;
    for (const key in value) {
      const sent = value[key];
      const part = typeof sent === "object" ? copyWithin(sent, limit - 1) : sent;
      if (part === TOO_DEEP) return TOO_DEEP;
      // Assigning to this key would set the prototype.
      if (key === "__proto__") copy = { ...copy, [key]: part };
      else (copy ??= {})[key] = part;
    }
    // A date's value is not in its keys.
    return copy ?? (value["toJSON"] ? value : {});
  }
  if (!isList(value) || value.length === 0) return NONE;
  const copy = value.slice();
  for (let index = 0; index < copy.length; index++)
    if ((copy[index] = copyWithin(copy[index], limit - 1)) === TOO_DEEP) return TOO_DEEP;
  return copy;
}

/** Most of what is copied is such a block, and a literal is several times as quick as a loop. */
function isTextBlock(value: JsonObject): boolean {
  let count = 0;
  for (const key in value) {
    if (key === "type" ? value[key] !== "text" : key !== "text" || typeof value[key] !== "string")
      return false;
    count++;
  }
  return count === 2;
}

/** Deeper than a state's values can be by default, and safe for the stack. */
const COPIED_DEPTH = 1000;

/** The same for a value whose depth is judged elsewhere. */
export function ownCopy<T>(value: T): T {
  const copy = copyWithin(value, COPIED_DEPTH);
  return copy === TOO_DEEP ? value : copy;
}

/**
 * Freezes all of what a selector gives, since the state and later readers share it. What is frozen already is
 * taken to be so throughout, so only the new parts cost.
 */
export function frozen<T>(value: T): T {
  if (!isOpen(value)) return value;
  // A tree of sessions can nest deeper than the stack.
  const open: object[] = [value];
  for (let next; (next = open.pop());) {
    for (const part of isList(next) ? next : Object.values(next)) if (isOpen(part)) open.push(part);
    Object.freeze(next);
  }
  return value;
}

function isOpen(value: unknown): value is object {
  return typeof value === "object" && !Object.isFrozen(value);
}

/** Deeper than real messages are. What lies below it, as in a cycle, is left to `JSON.stringify`. */
const PLAIN_DEPTH = 64;

/** A copy that holds what would be left of a value on the wire. It throws where JSON does, as for a cycle. */
export function copyAsJson(value: unknown): unknown {
  return copyPlain(value, PLAIN_DEPTH);
}

/** Plain data shares its strings with its copy, which costs a fraction of writing and parsing them. */
function copyPlain(value: unknown, depth: number): unknown {
  if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
  if (typeof value === "number") return Number.isFinite(value) ? value + 0 : null;
  if (depth > 0 && isList(value) && !("toJSON" in value)) {
    const copy = [...value];
    for (let index = 0; index < copy.length; index++) copy[index] = copyPlain(copy[index], depth - 1) ?? null;
    return copy;
  }
  if (depth > 0 && isPlain(value)) {
    const copy: Record<string, unknown> = {};
    for (const key in value) {
      const part = copyPlain(value[key], depth - 1);
      if (part !== undefined) copy[key] = part;
    }
    return copy;
  }
  const json: string | undefined = JSON.stringify(value);
  return json === undefined ? undefined : JSON.parse(json);
}

/** Assigning to the key `__proto__` would set a copy's prototype. */
function isPlain(value: unknown): value is JsonObject {
  return (
    isObject(value) &&
    Object.getPrototypeOf(value) === Object.prototype &&
    value["toJSON"] === undefined &&
    !Object.hasOwn(value, "__proto__")
  );
}

export function orNone<T>(list: readonly T[]): readonly T[] {
  return list.length === 0 ? NONE : list;
}

/** Whether `copyAsJson` would give an equal value. It says no to one that nests deeper than real messages do. */
export function isJson(value: unknown, depth: number = PLAIN_DEPTH): boolean {
  if (typeof value === "string" || typeof value === "boolean" || value === null) return true;
  if (typeof value === "number") return Number.isFinite(value) && !Object.is(value, -0);
  if (depth === 0) return false;
  if (isList(value)) {
    for (const item of value) if (!isJson(item, depth - 1)) return false;
    return !("toJSON" in value);
  }
  if (!isObject(value) || Object.getPrototypeOf(value) !== Object.prototype) return false;
  for (const key in value) if (!isJson(value[key], depth - 1)) return false;
  return true;
}
