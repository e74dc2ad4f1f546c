import * as z from "zod/mini";
import type { RequestId } from "./events.js";
import { isList, isObject } from "./json.js";
import type { JsonObject } from "./values.js";

/** Schemas only check. The state holds the original values, with the keys that a schema does not list. */
export type Schema<T> = z.ZodMiniType<T, T>;

type Test = (value: unknown) => boolean;

const tests = new WeakMap<object, Test>();

/** zod's bookkeeping costs far more than a check, so a container's zod form serves only to name a fault's place. */
function quick<T extends object>(schema: T, test: Test): T {
  tests.set(schema, test);
  return schema;
}

/** A schema as a function, for code that checks many values with it. */
export function testOf<T>(schema: Schema<T>): (value: unknown) => value is T;
export function testOf(schema: Schema<unknown>): Test {
  return tests.get(schema) ?? ((value) => z.validate(schema, value));
}

/** What can be made of a value that fails its test, if anything. It adds to `lost` the keys that it leaves out. */
type Mend = (value: unknown, lost: string[]) => unknown;

const mends = new WeakMap<object, Mend>();

export function mendable<T extends object>(schema: T, repair: Mend): T {
  mends.set(schema, repair);
  return schema;
}

/** The value if it conforms, else a copy that does, else `undefined`. A bad detail must not cost the whole. */
export function mend<T>(schema: Schema<T>, value: unknown, lost?: string[]): T | undefined;
export function mend(schema: Schema<unknown>, value: unknown, lost: string[] = []): unknown {
  return conforms(schema, value) ? value : mends.get(schema)?.(value, lost);
}

/** The schema of what passes a test. */
export function passing<T>(test: Test): Schema<T> {
  return quick(z.custom<T>(test), test);
}

const isText = (value: unknown): boolean => typeof value === "string";

export const anything = passing<unknown>(() => true);
export const text = passing<string>(isText);
export const flag = passing<boolean>((value) => typeof value === "boolean");
export const number = passing<number>(Number.isFinite);
export const count = z.int().check(z.gte(0));
export const maybeText = maybe(text);
export const object = passing<JsonObject>(isObject);
export const anyList = passing<readonly unknown[]>(isList);
export const requestId = passing<RequestId>(
  (value) => value === null || typeof value === "string" || Number.isFinite(value),
);
export const protocolVersion = z.literal([1, 2]);

export function conforms<T>(schema: Schema<T>, value: unknown): value is T {
  const checked: object = schema;
  if (checked === text) return typeof value === "string";
  return testOf(schema)(value);
}

export function list<T>(item: Schema<T>): Schema<readonly T[]> {
  const test = testOf(item);
  return mendable(
    passing((value) => isList(value) && value.every(test)),
    (value, lost) =>
      isList(value)
        ? value.flatMap((sent, index) => {
            const mended = mend(item, sent, lost);
            if (mended === undefined) lost.push(String(index));
            return mended === undefined ? [] : [mended];
          })
        : undefined,
  );
}

function around<T extends object>(inner: Schema<unknown>, outer: T, test: Test): T {
  return mendable(quick(outer, test), (value, lost) => mend(inner, value, lost));
}

export function nullable<T>(schema: Schema<T>): Schema<T | null> {
  const test = testOf(schema);
  return around(schema, z.nullable(schema), (value) => value === null || test(value));
}

export function optional<T>(schema: Schema<T>): z.ZodMiniOptional<Schema<T>> {
  const test = testOf(schema);
  return around(schema, z.optional(schema), (value) => value === undefined || test(value));
}

export function maybe<T>(schema: Schema<T>): z.ZodMiniOptional<z.ZodMiniNullable<Schema<T>>> {
  const test = testOf(schema);
  return around(schema, z.nullish(schema), (value) => value === undefined || value === null || test(value));
}

/** A `z.object` that `conforms` checks without the copy that zod makes of every value. */
export function struct<Fields extends Record<string, Schema<unknown>>>(
  fields: Fields,
): ReturnType<typeof z.object<Fields>> {
  const checks = Object.entries(fields).map(([name, schema]) => ({ name, test: testOf(schema) }));
  return quick(
    z.object(fields),
    (value) => isObject(value) && checks.every(({ name, test }) => test(value[name])),
  );
}

/** Passes the commonest values by a test that names its keys, which is several times as quick as one that loops. */
export function mostly<T>(isUsual: (value: JsonObject) => boolean, schema: Schema<T>): Schema<T> {
  const test = testOf(schema);
  return around(
    schema,
    z.custom<T>(test),
    (value) => (isObject(value) && value["_meta"] === undefined && isUsual(value)) || test(value),
  );
}
