import { isObject } from "./json.js";
import { maybe, mend, mendable, object, passing, testOf, type Schema } from "./schemas.js";
import type { JsonObject, OtherKind } from "./values.js";

/** The keys that a type names, but for those which are checked for it. */
type Declared<T> = keyof {
  [Key in keyof T as string extends Key ? never : Key extends "_meta" ? never : Key]: 0;
};

/** A schema for each field, so that the compiler refuses a field whose type is not checked. */
type Checks<T, Given = never> = { readonly [Key in Exclude<Declared<T>, Given> & keyof T]: Schema<T[Key]> };

/** What stands in for a field that ACP requires, and without which the rest is still of use. */
type Fills<T> = { readonly [Key in Declared<T> & keyof T]?: (sent: JsonObject) => unknown };

const meta = maybe(object);

/** An object of ACP's. Mending fills in or leaves out the fields that are wrong. */
export function record<T, Given = never>(checks: Checks<T, Given>, fills?: Fills<T>): Schema<T>;
export function record(
  checks: Readonly<Record<string, Schema<unknown>>>,
  fills: Readonly<Record<string, (sent: JsonObject) => unknown>> = {},
): Schema<unknown> {
  const fields = Object.entries<Schema<unknown>>({ ...checks, _meta: meta }).map(([name, schema]) => ({
    name,
    schema,
    test: testOf(schema),
  }));
  return mendable(
    passing((value) => {
      if (!isObject(value)) return false;
      for (const { name, test } of fields) if (!test(value[name])) return false;
      return true;
    }),
    (sent, lost) => {
      if (!isObject(sent)) return undefined;
      const mended: Record<string, unknown> = { ...sent };
      for (const { name, schema, test } of fields) {
        if (test(sent[name])) continue;
        let value = mend(schema, sent[name], lost);
        if (value === undefined && (sent[name] ?? null) !== null) lost.push(name);
        value ??= fills[name]?.(sent);
        if (!test(value)) return undefined;
        if (value === undefined) delete mended[name];
        else mended[name] = value;
      }
      return mended;
    },
  );
}

/** One kind of a union, whose `type` is for `variants` to check. */
export function variant<T>(checks: Checks<T, "type">, fills?: Fills<T>): Schema<T> {
  return record<T, "type">(checks, fills);
}

type Kinds<T extends { readonly type?: string | undefined }> = {
  readonly [Kind in T as Exclude<Kind["type"], OtherKind | undefined>]: Schema<Kind>;
};

/** An open union. `other` checks the kinds that ACP does not list, and `usual` is that of a value without a `type`. */
export function variants<T extends { readonly type: string }>(
  kinds: Kinds<T>,
  other: Schema<Extract<T, { readonly type: OtherKind }>>,
  usual?: T["type"],
): Schema<T>;
export function variants(
  kinds: Readonly<Record<string, Schema<unknown>>>,
  other: Schema<unknown>,
  usual?: string,
): Schema<unknown> {
  const schemas = new Map(Object.entries(kinds));
  const tests = new Map([...schemas].map(([type, schema]) => [type, testOf(schema)]));
  const isOther = testOf(other);
  return mendable(
    passing((value) => {
      const type = isObject(value) && value["type"];
      return typeof type === "string" && (tests.get(type) ?? isOther)(value);
    }),
    (sent, lost) => {
      if (!isObject(sent)) return undefined;
      const type = typeof sent["type"] === "string" ? sent["type"] : usual;
      return type === undefined ? undefined : mend(schemas.get(type) ?? other, { ...sent, type }, lost);
    },
  );
}

/** An object whose keys are names of the sender's choice. */
export function byName<T>(item: Schema<T>): Schema<Readonly<Record<string, T>>> {
  const test = testOf(item);
  return mendable(
    passing((value) => isObject(value) && Object.values(value).every(test)),
    (sent, lost) =>
      isObject(sent)
        ? Object.fromEntries(
            Object.entries(sent).flatMap(([name, value]) => {
              const mended = mend(item, value, lost);
              if (mended === undefined) lost.push(name);
              return mended === undefined ? [] : [[name, mended]];
            }),
          )
        : undefined,
  );
}

/** The member of a union that has this `type`. */
export type Kind<T, Type> = Extract<T, { readonly type: Type }>;
