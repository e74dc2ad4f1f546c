import { isEqual } from "../../model/json.js";
import type { JsonObject } from "../../model/values.js";
import { fieldMatches, show } from "../values.js";
import type { Checkpoint } from "./case.js";
import type { List, Observation } from "./subject.js";

/** The first thing that a reducer got wrong, once it had been given `count` events. */
export interface Fault {
  readonly count: number;
  readonly reason: string;
  readonly field: string | null;
  readonly expected: unknown;
  readonly actual: unknown;
}

/** The protocol says when a field is unset, and not how a client writes that down. */
const UNSET = new Map<string, readonly unknown[]>([
  ["name", [null, ""]],
  ["title", [null, ""]],
  ["result", [null, ""]],
  ["kind", ["other"]],
  ["status", ["pending"]],
  ["content", [[], null]],
  ["locations", [[], null]],
  ["rawInput", [null, {}]],
  ["rawOutput", [null, {}]],
  ["meta", [null, {}]],
  ["hasPendingRuns", [false]],
]);

function agrees(field: string, actual: unknown, expected: unknown): boolean {
  const unset = UNSET.get(field) ?? [null];
  const isUnset = (value: unknown): boolean =>
    value === undefined || unset.some((form) => isEqual(form, value));
  return isUnset(expected) ? isUnset(actual) : fieldMatches(field, actual, expected);
}

/** Judges `fields` in their order, and no others. */
export function findFault(
  list: List,
  checkpoints: readonly Checkpoint[],
  { views, crash }: Observation,
  fields: readonly string[],
): Fault | undefined {
  const general = { field: null, expected: undefined, actual: undefined };
  const [before = []] = views;
  if (before.length > 0) {
    const reason = `${list}() is not empty before the first event. initial() must give a fresh state each time.`;
    return { ...general, count: 0, reason, expected: [], actual: before };
  }
  for (const { count, items } of checkpoints) {
    const view = views[count];
    const fault = view && compareLists(list, view, items, fields);
    if (fault) return { ...fault, count };
  }
  return crash === undefined ? undefined : { ...general, count: views.length, reason: crash };
}

function compareLists(
  list: List,
  actual: readonly JsonObject[],
  expected: readonly JsonObject[],
  fields: readonly string[],
): Omit<Fault, "count"> | undefined {
  const noun = list === "tasks" ? "task" : "tool call";
  if (actual.length !== expected.length) {
    const reason = `Expected ${expected.length} ${noun}(s), but there are ${actual.length}: ${show(actual)}.`;
    return { reason, field: null, expected, actual };
  }
  for (const [index, wanted] of expected.entries()) {
    // A reducer may list them in any order, or give them ids of its own.
    const id = wanted["id"];
    const item = actual.find((candidate) => id !== undefined && candidate["id"] === id) ?? actual[index];
    for (const field of fields) {
      const [found, value] = [item?.[field], wanted[field]];
      if (field === "id" || value === undefined || agrees(field, found, value)) continue;
      const reason = `Expected ${field} of ${noun} ${show(id ?? index + 1)} to be ${show(value)}, but it is ${show(found)}.`;
      return { reason, field, expected: value, actual: found };
    }
  }
  return undefined;
}
