import * as z from "zod/mini";
import type { RequestId } from "./events.js";
import { isList, isObject } from "./json.js";
import type {
  BackgroundWork,
  ContentBlock,
  Controls,
  Failure,
  JsonObject,
  OtherKind,
  PermissionOption,
  PlanEntry,
  ToolCallContent,
  ToolCallLocation,
} from "./values.js";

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

type Block<Type> = Kind<ContentBlock, Type>;
type Output<Type> = Kind<ToolCallContent, Type>;
type ItemOf<List> = List extends readonly (infer Item)[] ? Item : never;

const optionalText = optional(text);
/** In a kind that ACP does not list, a familiar key may mean something else, and must be kept. */
const unchecked = passing<string | undefined>(() => true);

const annotations = maybe(
  record<NonNullable<ContentBlock["annotations"]>>({
    audience: maybe(list(text)),
    priority: maybe(number),
    lastModified: maybeText,
  }),
);
const block = { text: optionalText, annotations };
const media = { ...block, data: text, mimeType: text, uri: maybeText };

const icon = record<ItemOf<Block<"resource_link">["icons"]>>({
  src: text,
  mimeType: maybeText,
  sizes: maybe(list(text)),
  theme: maybeText,
});

const resource = record<Block<"resource">["resource"]>(
  { uri: text, mimeType: maybeText, text: optionalText, blob: optionalText },
  { uri: () => "" },
);

/** Passes the commonest values by a test that names its keys, which is several times as quick as one that loops. */
function mostly<T>(isUsual: (value: JsonObject) => boolean, schema: Schema<T>): Schema<T> {
  const test = testOf(schema);
  return around(
    schema,
    z.custom<T>(test),
    (value) => (isObject(value) && value["_meta"] === undefined && isUsual(value)) || test(value),
  );
}

const isBareText = (sent: JsonObject): boolean =>
  sent["type"] === "text" && typeof sent["text"] === "string" && sent["annotations"] === undefined;

export const contentBlock = mostly(
  isBareText,
  variants<ContentBlock>(
    {
      text: variant<Block<"text">>({ text, annotations }),
      image: variant<Block<"image">>(media),
      audio: variant<Block<"audio">>(media),
      resource_link: variant<Block<"resource_link">>(
        {
          ...block,
          uri: text,
          name: text,
          title: maybeText,
          description: maybeText,
          mimeType: maybeText,
          size: maybe(number),
          icons: maybe(list(icon)),
        },
        { name: ({ uri }) => uri },
      ),
      resource: variant<Block<"resource">>({ ...block, resource }),
      skill: variant<Block<"skill">>({ ...block, name: text }, { name: () => "" }),
    },
    variant<Block<OtherKind>>({ text: unchecked, annotations }),
  ),
);

export const v1Diff = struct({ path: text, oldText: maybeText, newText: nullable(text) });
export const v2Diff = struct({ changes: anyList });

const diffFields = variant<Output<"diff">>({
  terminalId: optionalText,
  path: optionalText,
  oldText: maybeText,
  newText: maybeText,
  changes: optional(
    list(
      record<ItemOf<Output<"diff">["changes"]>>({
        operation: text,
        path: optionalText,
        oldPath: maybeText,
        fileType: maybeText,
        mimeType: maybeText,
      }),
    ),
  ),
  patch: maybe(
    record<NonNullable<Output<"diff">["patch"]>>({ format: text, text }, { format: () => "git_patch" }),
  ),
});

// A bad `oldText` is not left out, since that would turn an edit into a new file.
const isDiff = (sent: unknown): boolean => conforms(v1Diff, sent) || conforms(v2Diff, sent);
const diff = mendable(
  passing<Output<"diff">>((sent) => isDiff(sent) && conforms(diffFields, sent)),
  (sent, lost) => (isDiff(sent) ? mend(diffFields, sent, lost) : undefined),
);

const isBlock = testOf(contentBlock);

export const toolCallContent = mostly(
  (sent) => sent["type"] === "content" && sent["terminalId"] === undefined && isBlock(sent["content"]),
  variants<ToolCallContent>(
    {
      content: variant<Output<"content">>({ terminalId: optionalText, content: contentBlock }),
      diff,
      terminal: variant<Output<"terminal">>({ terminalId: text }),
      session: variant<Output<"session">>({ terminalId: optionalText, sessionId: text }),
    },
    variant<Output<OtherKind>>({ terminalId: unchecked }),
  ),
);

const WORK_IDS = new Map<unknown, string>([
  ["terminal", "terminalId"],
  ["tool_call", "toolCallId"],
  ["subagent", "sessionId"],
]);

export const backgroundWork = passing<BackgroundWork>(
  (sent) => isObject(sent) && isText(sent[WORK_IDS.get(sent["type"]) ?? "type"]),
);

export const location = mostly(
  ({ path, line }) => isText(path) && Number.isFinite(line ?? 0),
  record<ToolCallLocation>({ path: text, line: maybe(number) }),
);
export const permissionOption = record<PermissionOption>({ optionId: text, name: text, kind: text });
export const planEntry = record<PlanEntry>({ content: text, priority: optionalText, status: text });
export const controls = record<Controls>({ cancel: maybe(object) });

export const NO_REASON = "The agent gave no reason.";
export const failure = record<Failure>(
  { code: maybe(number), message: text, data: anything },
  { message: () => NO_REASON },
);

/** The checks of a `Named`. */
export const NAMED = { name: text, description: maybeText };
