import * as z from "zod/mini";
import type { RequestId } from "./events.js";
import { isEqual, isObject, NONE, ownCopy } from "./json.js";
import { list, nullable, number, object, passing, requestId, testOf, text, type Schema } from "./schemas.js";
import type { JsonObject } from "./values.js";

/** What a report's `null` does. The table is in `editing/report.ts`. */
export type Nulls = "by-version" | "clear" | "keep" | "clear-in-v2";

/** Everything that is known of one field. */
export interface Field<V> {
  readonly schema: Schema<V>;
  readonly test: (value: unknown) => boolean;
  /** Its value on a new entity, and after a `null` has cleared it. */
  readonly blank: V;
  /** Its name in a report. A field without one is derived by the fold. */
  readonly wire?: string;
  readonly nulls?: Nulls;
  /** Of a list: a reported item that fails this is left out, and the rest apply. */
  readonly item?: Schema<unknown>;
  /** What to store for a reported value. */
  tidy?(this: void, sent: V): V;
  /** How a reported value joins the old one, where it does not replace it. Gives `before`, or copies what it keeps. */
  merge?(this: void, before: V, sent: V): V;
  /** For a value that is stored in pages once it has grown large. */
  readonly paging?: Paging<V>;
  /** What `compare` looks at. `false` is for an id, a time or a position, which differs between any two runs. */
  readonly compared?: false | Compared;
  /** The snapshot format that first had it. Restoring an older one gives it its blank. */
  readonly since?: number;
}

export interface Paging<V> {
  isPaged(this: void, stored: V): boolean;
  /** What users see of it, which costs its size the first time. */
  show(this: void, stored: V): unknown;
}

type Compared = (value: unknown) => unknown;
type FieldOptions<V> = Omit<Field<NoInfer<V>>, "schema" | "test" | "blank">;
export type Fields<E> = { readonly [Name in keyof E]: Field<E[Name]> };
export type FieldName<E> = Extract<keyof E, string>;

/** A record's fields, from which its type, its defaults and its checks all come. */
export interface Shape<E> {
  readonly blank: Readonly<E>;
  readonly fields: Fields<E>;
  readonly names: readonly FieldName<E>[];
  /** The fields that a report can carry, and by wire name the bit of each one's place in that list. */
  readonly reported: readonly {
    readonly name: FieldName<E>;
    readonly wire: string;
    readonly field: Field<unknown>;
  }[];
  readonly bits: ReadonlyMap<string, number>;
  readonly schema: Schema<Readonly<E>>;
}

export type ValueOf<S extends { readonly blank: unknown }> = S["blank"];

export type AnyFields = Readonly<Record<string, Field<unknown>>>;
export type ValuesOf<F extends AnyFields> = { [Name in keyof F]: F[Name]["blank"] };

/** It is typed by its fields as written, so that their comments reach the declaration files. */
export interface ShapeOf<F extends AnyFields> extends Shape<ValuesOf<F>> {}

export function defineShape<F extends AnyFields>(fields: F): ShapeOf<F>;
export function defineShape<E>(fields: Fields<E>): Shape<E> {
  const names: FieldName<E>[] = [];
  for (const name in fields) names.push(name);
  const schema = passing<E>(
    (value) => isObject(value) && names.every((name) => fits(fields[name], value[name])),
  );
  const blank = schema.parse(Object.fromEntries(names.map((name) => [name, fields[name].blank])));
  const reported = names.flatMap((name) => {
    const { wire } = fields[name];
    return wire === undefined ? [] : [{ name, wire, field: fields[name] }];
  });
  const bits = new Map(reported.map(({ wire }, index) => [wire, 1 << index]));
  return { blank, fields, names, reported, bits, schema };
}

export function fits<V>({ test }: Field<V>, value: unknown): value is V {
  return value !== undefined && test(value);
}

export function field<V>(schema: Schema<V>, blank: NoInfer<V>, options?: FieldOptions<V>): Field<V> {
  // Every field has every key, so that the code which reads them sees one shape of object.
  const { wire, nulls, item, tidy, merge, paging, compared, since } = options ?? {};
  return { schema, test: testOf(schema), blank, wire, nulls, item, tidy, merge, paging, compared, since };
}

export function orNull<V>(schema: Schema<V>, options?: FieldOptions<V | null>): Field<V | null> {
  return field(nullable(schema), null, options);
}

export function listOf<V>(item: Schema<V>, options?: FieldOptions<readonly V[]>): Field<readonly V[]> {
  return field(list(item), NONE, { item, ...options });
}

/** A closed union, whose first member is the blank. */
export function oneOf<const V extends string>(
  values: readonly [V, ...V[]],
  options?: FieldOptions<V>,
): Field<V> {
  return field(z.literal(values), values[0], options);
}

/** A generated id or key. */
export const ID: Field<string> = field(text, "", { compared: false });

export const REQUEST_ID: Field<RequestId> = field(requestId, null, { compared: false });

/** Epoch milliseconds, or `null` where the event had no time. */
export const TIME: Field<number | null> = orNull(number, { compared: false });

export const META: Field<JsonObject | null> = orNull(object, { wire: "_meta", merge: mergeMeta });

export function mergeMeta(before: JsonObject | null, sent: JsonObject | null): JsonObject | null {
  // Agents repeat their `_meta` with each report, which costs no copy, or send all of its keys, which needs no merge.
  if (sent === null || (before && changesNothing(sent, before))) return before;
  if (replacesAll(sent, before)) return ownCopy(sent);
  // Spreading defines keys and does not assign them, so `__proto__` stays a key like any other.
  const merged: Record<string, unknown> = { ...before, ...ownCopy(sent) };
  for (const key in sent) if (sent[key] === null) delete merged[key];
  return merged;
}

function changesNothing(sent: JsonObject, before: JsonObject): boolean {
  for (const key in sent) {
    const value = sent[key];
    if (Object.hasOwn(before, key) ? value === null || !isEqual(value, before[key]) : value !== null)
      return false;
  }
  return true;
}

function replacesAll(sent: JsonObject, before: JsonObject | null): boolean {
  for (const key in sent) if (sent[key] === null) return false;
  for (const key in before) if (!Object.hasOwn(sent, key)) return false;
  return true;
}

/** What `compare` looks at in a record. */
export function comparedIn({ fields }: Shape<JsonObject>, record: unknown): JsonObject {
  const compared = Object.entries(fields).flatMap(([name, { compared: read }]) => {
    const value = isObject(record) ? record[name] : undefined;
    return read === false ? [] : [[name, read ? read(value) : value]];
  });
  return Object.fromEntries(compared);
}
