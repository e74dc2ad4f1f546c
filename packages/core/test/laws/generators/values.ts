import fc from "fast-check";
import { initialState, type AcpEvent, type Options } from "../../../src/index.js";
import { acme } from "./acme.js";

export interface Stream {
  readonly options: Options;
  readonly events: readonly AcpEvent[];
}

export const pick = fc.constantFrom;

/** Few ids, so that events meet, and among them those that break an object used as a map or a key made by joining. */
const mostly = (usual: string[], odd: string[]) =>
  fc.oneof({ weight: 6, arbitrary: pick(...usual) }, { weight: 1, arbitrary: pick(...odd) });
export const sessionId = mostly(["s", "s", "s", "c"], ["g", "__proto__", ""]);
export const childId = mostly(["c", "c", "g"], ["s", "c#2", "__proto__", ""]);
export const id = mostly(["a", "a", "b"], ["a#2", "__proto__", "constructor", "", "a\nb", "0"]);
export const taskId = mostly(["T", "U"], ["c", "a", "s/a", "__proto__"]);

export const text = pick("x", "y z", "", "é😀", "\u001b[2J\n");
export const key = pick("k", "l", "__proto__", "constructor", "toString");

/** `fromEntries` defines its keys, so `__proto__` is one like any other, as after `JSON.parse`. */
const objectOf = (value: fc.Arbitrary<unknown>) =>
  fc.array(fc.tuple(key, value), { maxLength: 2 }).map((entries) => Object.fromEntries(entries));
const leaf = fc.oneof(text, pick(null, 0, 1.5, true, false));
export const object = objectOf(fc.oneof(leaf, objectOf(leaf)));
export const json = fc.oneof(leaf, object, few(object));

export function few<T>(item: fc.Arbitrary<T>, maxLength = 2) {
  return fc.array(item, { maxLength });
}

/** Mostly left out, sometimes a value. */
export function maybe<T>(value: fc.Arbitrary<T>) {
  return fc.oneof({ weight: 2, arbitrary: fc.constant(undefined) }, value);
}

/** Left out, a value, or `null`. */
export function patch<T>(value: fc.Arbitrary<T>) {
  return maybe(fc.option(value, { freq: 4 }));
}

/** An object in which anything that is not an arbitrary stands for itself. */
export function shape(fields: Record<string, unknown>): fc.Arbitrary<Record<string, unknown>> {
  const arbitraries = Object.entries(fields).map(([name, value]) => [
    name,
    value instanceof fc.Arbitrary ? value : fc.constant(value),
  ]);
  return fc.record(Object.fromEntries(arbitraries));
}

export const options: fc.Arbitrary<Options> = fc.record({
  dialect: maybe(fc.constant("t3code" as const)),
  extensions: pick(undefined, [acme], [acme]),
  without: maybe(maybe(fc.subarray([...initialState().settings.agents]))),
  replay: maybe(fc.constant("replace" as const)),
  limits: maybe(
    fc.constant({
      depth: 4,
      terminalChars: 8,
      diagnostics: 2,
      orphans: 1,
      notices: 1,
      requests: 2,
      unhandled: 1,
    }),
  ),
});
