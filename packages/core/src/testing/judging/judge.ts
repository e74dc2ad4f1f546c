import type { JsonObject } from "../../index.js";
import { isEqual, isList, isObject } from "../../model/json.js";
import { asSent } from "../builders/wire.js";
import { fieldMatches, show } from "../values.js";
import { judgeMessages } from "./messages.js";
import { pair } from "./pairing.js";
import { readField, SHAPES, type Projection } from "./projections.js";
import { copyOf } from "./subject.js";
import { Leeway, plainly, valueOf, type Expectation, type Fault, type Wanted } from "./wanted.js";

/** The protocol says when a field is unset, and not how a client writes that down. */
const UNSET = new Map<string, readonly unknown[]>([
  ["name", [null, ""]],
  ["title", [null, ""]],
  ["result", [null, ""]],
  ["kind", ["other"]],
  ["status", ["pending"]],
  ["activity", ["idle"]],
  ["content", [[], null]],
  ["locations", [[], null]],
  ["entries", [[], null]],
  ["commands", [[], null]],
  ["configOptions", [[], null]],
  ["rawInput", [null, {}]],
  ["rawOutput", [null, {}]],
  ["meta", [null, {}]],
  ["hasPendingRuns", [false]],
]);

/** Of these a client keeps what it draws, such as a step's text and status without its priority. */
const ABRIDGED = new Set(["entries", "commands", "configOptions", "options", "usage"]);

/**
 * What is wrong with a projection. `shown` are the fields to judge, in their order, or the roles of messages.
 */
export function judge(
  projection: Projection,
  actual: readonly JsonObject[],
  expected: Expectation,
  shown: ReadonlySet<string>,
): Fault[] {
  if (projection === "messages") return judgeMessages(actual, expected, shown);
  const { pairs, missing, strays } = pair(projection, actual, expected);
  const faults: Fault[] = [];
  if (missing[0] ?? strays[0]) faults.push(miscount(projection, actual, missing, strays));
  for (const [index, [wanted, item]] of pairs.entries()) {
    for (const field of shown) {
      const live = readField(projection, item, field);
      if (wanted[field] === undefined || agrees(field, live, wanted[field])) continue;
      // As JSON it may agree after all, such as without its keys that are `undefined`.
      const { found } = asSent({ found: live });
      if (agrees(field, found, wanted[field])) continue;
      const value = valueOf(wanted[field]);
      const name = nameOf(projection, wanted, index);
      const reason = `Expected ${field} of ${name} to be ${show(value)}, but it is ${show(found)}.`;
      faults.push({ field, wanted, expected: value, actual: found, reason });
    }
  }
  return faults;
}

function nameOf(projection: Projection, wanted: Wanted, index: number): string {
  const { noun, identity } = SHAPES[projection];
  return projection === "session" ? "the session" : `${noun} ${show(wanted[identity[0] ?? ""] ?? index + 1)}`;
}

function miscount(
  projection: Projection,
  actual: readonly JsonObject[],
  missing: readonly Wanted[],
  strays: readonly JsonObject[],
): Fault {
  const { noun, identity } = SHAPES[projection];
  const [wanted] = missing;
  const count = actual.length + missing.length - strays.length;
  const found = actual.map((item) => copyOf(projection, item));
  const stray = strays[0] && copyOf(projection, strays[0]);
  const expected = wanted && plainly(projection, wanted);
  const reason =
    count === actual.length
      ? `Expected the ${noun} ${show(expected)}, but ${show(stray)} is there in its place.`
      : `Expected ${count} ${noun}(s), but there are ${actual.length}: ${show(found)}.`;
  return { field: null, wanted, strayId: stray?.[identity[0] ?? ""], expected, actual: stray, reason };
}

function agrees(field: string, actual: unknown, expected: unknown): boolean {
  if (expected instanceof Leeway) return expected.accepts(actual) || agrees(field, actual, expected.value);
  const unset = UNSET.get(field) ?? [null];
  const isUnset = (value: unknown): boolean =>
    value === undefined || unset.some((form) => isEqual(form, value));
  if (isUnset(expected)) return isUnset(actual);
  return ABRIDGED.has(field) ? overlaps(actual, expected) : fieldMatches(field, actual, expected);
}

/** Whether two values agree wherever both have a key. */
export function overlaps(actual: unknown, expected: unknown): boolean {
  if (isList(expected)) {
    const isSameLength = isList(actual) && actual.length === expected.length;
    return isSameLength && expected.every((item, index) => overlaps(actual[index], item));
  }
  if (!isObject(expected)) return actual === expected;
  return (
    isObject(actual) &&
    Object.entries(expected).every(
      ([key, value]) => !Object.hasOwn(actual, key) || overlaps(actual[key], value),
    )
  );
}
